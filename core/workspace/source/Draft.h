#pragma once

#include "process/Result.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>
#include <optional>
#include <vector>

namespace gimlet {

/// Edits that have not been saved, as docs/formats.md describes them.
struct Draft {
    QString name;
    /// The file or the exploration that was edited; empty for a text that has neither.
    QString origin;
    /// Of the bytes that were edited.
    QString baseDigest;
    QString text;
};

/// The place of one draft. While this lives, no other Gimlet reads or writes it.
class DraftFile {
public:
    explicit DraftFile(const QString& path);

    /// False if another Gimlet that still runs has it.
    bool claim() { return m_lock.isLocked() || m_lock.tryLock(); }
    [[nodiscard]] Result<Draft> read() const;
    std::optional<Failure> write(const Draft& draft);
    void remove() const;
    [[nodiscard]] QDateTime time() const;

private:
    QString m_path;
    QLockFile m_lock;
};

/// Those that no Gimlet has, the newest first, each now claimed.
std::vector<std::shared_ptr<DraftFile>> claimAbandonedDrafts(const QString& folder);

} // namespace gimlet
