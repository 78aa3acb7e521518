#pragma once

#include <QMap>
#include <QStringList>

#include <ctime>
#include <optional>

namespace gimlet {

/// Every file that a run of GCC read, or looked for and did not find, and the state that it was in. A new header
/// that would now be found first changes a result just as an edited one does.
class Dependencies {
public:
    /// The clock by which the system dates files.
    static timespec now();

    /// Absent if any of the files has changed since `start`, when it cannot be told which version GCC saw.
    static std::optional<Dependencies> of(const QStringList& paths, timespec start);

    static std::optional<Dependencies> load(const QString& file);
    [[nodiscard]] bool save(const QString& file, const QString& cacheFolder) const;

    void add(const Dependencies& other) { m_stamps.insert(other.m_stamps); }
    [[nodiscard]] bool areUnchanged() const;

    /// The files that exist and are not the system's: those that the user may edit.
    [[nodiscard]] QStringList ownFiles() const;

private:
    QMap<QString, QByteArray> m_stamps;
};

} // namespace gimlet
