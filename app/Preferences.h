#pragma once

#include "views/Theme.h"

#include <QSettings>

#include <memory>
#include <optional>

namespace gimlet {

/// What the window remembers between runs.
class Preferences {
public:
    /// With no file name, the user's own settings.
    explicit Preferences(const QString& file = {});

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

    [[nodiscard]] QStringList recentFiles() const;
    void addRecentFile(const QString& path);

private:
    std::unique_ptr<QSettings> m_settings;
};

} // namespace gimlet
