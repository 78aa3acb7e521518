#pragma once

#include "painting/Theme.h"
#include "process/Result.h"

#include <QLocale>
#include <QSettings>

#include <memory>
#include <optional>

namespace gimlet {

/// What the window remembers between runs.
class Preferences {
public:
    /// With no file name, the user's own settings.
    explicit Preferences(const QString& file = {});

    /// Says so if the file was damaged.
    std::optional<Failure> repair();

    /// Where unsaved edits are kept.
    [[nodiscard]] const QString& draftFolder() const { return m_draftFolder; }

    struct Layout {
        QByteArray geometry;
        QByteArray docks;
        /// Each pane's options, by its name.
        QVariantMap panes;
    };

    [[nodiscard]] Layout layout() const;
    void setLayout(const Layout& layout);

    /// Absent: as the desktop is.
    [[nodiscard]] std::optional<Appearance> appearance() const;
    void setAppearance(std::optional<Appearance> appearance);

    /// Absent: as the desktop is.
    [[nodiscard]] std::optional<QLocale> language() const;
    void setLanguage(const std::optional<QLocale>& language);

    /// The desk and the projector each have their own.
    enum class Screen { Desk, Projector };
    /// Absent for the usual size.
    [[nodiscard]] std::optional<double> zoom(Screen screen) const;
    void setZoom(Screen screen, std::optional<double> factor);

    /// By their object names.
    [[nodiscard]] QStringList presentedPanes() const;
    void setPresentedPanes(const QStringList& names);

    [[nodiscard]] QStringList recentFiles() const;
    void addRecentFile(const QString& path);

    /// Paths and build folders that the user has added.
    [[nodiscard]] QStringList compilers() const;
    void addCompiler(const QString& path);

    /// Whether the user has allowed all of `items` from a project's database, or has refused just these.
    [[nodiscard]] std::optional<bool> consent(const QString& database, const QStringList& items) const;
    void setConsent(const QString& database, const QStringList& items, bool given);

private:
    std::unique_ptr<QSettings> m_settings;
    QString m_draftFolder;
};

} // namespace gimlet
