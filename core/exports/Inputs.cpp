#include "exports/Inputs.h"

#include <QDir>

namespace gimlet {

QStringList inputsOf(const Compilation& compilation)
{
    const Build& build = compilation.build;
    QStringList files{QDir(build.input.folder).filePath(build.input.path)};
    if (compilation.dependencies)
        files += compilation.dependencies->ownFiles();
    // GCC's own graphs end in .dot too.
    for (const QFileInfo& file : build.dumps ? QDir(build.dumps->folder).entryInfoList(QDir::Files) : QFileInfoList()) {
        if (file.fileName().startsWith(build.dumps->base + u'.'))
            files << file.filePath();
    }
    return files;
}

} // namespace gimlet
