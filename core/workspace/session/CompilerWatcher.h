#pragma once

#include "toolchain/Toolchain.h"

#include <QTimer>

namespace gimlet {

/// Notices when the compiler in a build folder has been built again.
class CompilerWatcher : public QObject {
    Q_OBJECT

public:
    CompilerWatcher();

    /// Any other kind of compiler, or none, ends the watch.
    void watch(const std::optional<Toolchain>& toolchain);

Q_SIGNALS:
    void rebuilt();

private:
    void look();

    std::optional<Toolchain> m_toolchain;
    QString m_seen;
    /// A linker removes the file and writes a new one, which would end a watch on it.
    QTimer m_poll;
};

} // namespace gimlet
