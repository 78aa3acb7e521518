#include "toolchain/Plugin.h"

#include "ir/Symbol.h"
#include "process/Sentences.h"
#include "toolchain/CacheFile.h"
#include "toolchain/Stamp.h"

#include <QDateTime>
#include <QDir>
#include <QSysInfo>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Or each pause in typing would pay for a build that fails.
constexpr int secondsBetweenTries = 60;

QString headerPackage(const Toolchain& toolchain)
{
    const QString package = u"gcc-%1-plugin-dev"_s.arg(toolchain.version.section(u'.', 0, 0));
    const bool isNative = toolchain.machine() == QSysInfo::currentCpuArchitecture().replace("arm64"_L1, "aarch64"_L1);
    return isNative ? package : package + u'-' + QString(toolchain.target).replace(u'_', u'-');
}

/// The plugin runs inside the compiler, so even for a cross compiler it is built by the host's. Loading the
/// shared C++ library would add a tenth to a small compile.
std::optional<Failure> build(const Toolchain& toolchain, const QString& source, const QString& plugin,
                             const std::stop_token& stop)
{
    const Command compile{u"g++"_s,
                          {u"-shared"_s, u"-fPIC"_s, u"-fno-rtti"_s, u"-O1"_s, u"-w"_s, u"-static-libstdc++"_s,
                           u"-static-libgcc"_s, u"-Wl,--gc-sections,--exclude-libs,ALL"_s, u"-I"_s,
                           toolchain.pluginFolder + "/include"_L1, source, u"-o"_s, plugin}};
    const QStringList trial{u"-xc"_s, u"-S"_s, u"-o"_s, plugin + ".s"_L1, u"/dev/null"_s};
    for (const Command& command :
         {compile, toolchain.command(trial + pluginArguments(plugin, {plugin + ".tsv"_L1, plugin}, {}, false))}) {
        if (const ProcessResult result = runProcess(command, stop); !result.succeeded())
            return Failure{result.firstError()};
    }
    return std::nullopt;
}

} // namespace

Result<QString> preparePlugin(const Toolchain& toolchain, const QString& cacheFolder, const std::stop_token& stop)
{
    // libgccjit loads no plugin, and a program of one function needs none.
    if (!toolchain.frontEnd.isEmpty())
        return Failure{};
    // The bundle's host need not have a g++ to build it with.
    if (QString ready = helperFolder() + "/toolchain/gimlet.so"_L1; toolchain.isBundled() && QFile::exists(ready))
        return ready;
    if (QString ready = toolchain.pluginFolder + "/gimlet.so"_L1;
        toolchain.isMrmr16() && QDir::isAbsolutePath(ready) && QFile::exists(ready))
        return ready;
    if (!QFile::exists(toolchain.pluginFolder + "/include/gcc-plugin.h"_L1)) {
        if (toolchain.isBuildFolder())
            return Failure{Sentences::tr(
                "GCC is dumping every function, which is slow, because a build folder has no plugin headers.")};
        return Failure{Sentences::tr("GCC is dumping every function, which is slow. Install the package %1 to speed "
                                     "this up.")
                           .arg(headerPackage(toolchain))};
    }
    const QDir sources(helperFolder() + "/plugin"_L1);
    QByteArray identity = toolchain.fingerprint.toLatin1();
    for (const QFileInfo& file : sources.entryInfoList(QDir::Files))
        identity += fileStamp(file.filePath());
    const QString source = sources.filePath(u"gimlet.cpp"_s);
    QString plugin = cacheFolder + "/plugins/"_L1 + digest(identity) + "/gimlet.so"_L1;
    if (isSealed(plugin))
        return plugin;
    const QFileInfo lastFailure(plugin + ".failure"_L1);
    std::optional<QByteArray> reason = readSealed(lastFailure.filePath());
    if (!reason || lastFailure.lastModified().secsTo(QDateTime::currentDateTime()) > secondsBetweenTries) {
        const std::optional<Failure> failure = makeSealed(
            plugin, cacheFolder, [&](const QString& aside) { return build(toolchain, source, aside, stop); });
        if (!failure)
            return plugin;
        reason = failure->message.toUtf8();
        if (!stop.stop_requested())
            writeSealed(lastFailure.filePath(), cacheFolder, *reason);
    }
    return Failure{Sentences::tr("GCC is dumping every function, which is slow, because Gimlet's plugin "
                                 "could not be built: %1")
                       .arg(QString::fromUtf8(*reason))};
}

QStringList pluginArguments(const QString& plugin, const PluginOutput& output, const Wanted& wanted, bool skipsOthers)
{
    QStringList arguments{"-fplugin="_L1 + plugin};
    const auto add = [&arguments](bool applies, const QString& argument) {
        if (applies)
            arguments.append("-fplugin-arg-gimlet-"_L1 + argument);
    };
    add(true, "table="_L1 + output.functionTable);
    add(true, "calls="_L1 + output.callSitesPrefix);
    add(!output.passOrder.isEmpty(), "order="_L1 + output.passOrder);
    for (const std::string& symbol : wanted.symbols)
        add(!symbol.empty(), "symbol="_L1 + QString::fromStdString(std::string(rootSymbol(symbol))));
    add(!wanted.name.empty(), "name="_L1 + QString::fromStdString(wanted.name));
    add(wanted.line > 0, "line="_L1 + QString::number(wanted.line));
    add(wanted.first, u"first"_s);
    add(wanted.file, u"file"_s);
    add(wanted.everything, u"everything"_s);
    add(wanted.unitLogs, u"logs"_s);
    add(skipsOthers, u"skip"_s);
    return arguments;
}

} // namespace gimlet
