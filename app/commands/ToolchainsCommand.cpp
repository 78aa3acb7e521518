#include "commands/Commands.h"
#include "commands/Output.h"
#include "preferences/Preferences.h"
#include "toolchain/Toolchain.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace gimlet {

Result<Report> toolchainsCommand(const Subject& subject)
{
    Report report;
    QJsonArray list;
    for (const QString& name : knownCompilers(Preferences().compilers() << subject.options.compiler)) {
        const Result<Toolchain> found = findToolchain(name, cacheFolder(), subject.stop);
        if (!found) {
            printError(found.failure().message);
            continue;
        }
        list << QJsonObject{{u"name"_s, name},          {u"version"_s, found->version},
                            {u"host"_s, found->host},   {u"target"_s, found->target},
                            {u"path"_s, found->driver}, {u"bundled"_s, found->isBundled()}};
        report.text += u"%1 %2 %3 → %4 %5\n"_s.arg(name.leftJustified(24), found->version.leftJustified(7), found->host,
                                                   found->target.leftJustified(24), found->driver);
    }
    report.json["toolchains"_L1] = list;
    return report;
}

} // namespace gimlet
