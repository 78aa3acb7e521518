#include "toolchain/Toolchain.h"

#include "toolchain/Stamp.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSet>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(Toolchain)
};

/// What a compiler says about itself, a line each in the cache.
enum ProbeField { Version, Target, PluginFolder, CompilerProper, CompilerProperStamp, ProbeFieldCount };

QString lineAfter(const QString& text, const QString& marker)
{
    return text.section(u'\n' + marker, 1).section(u'\n', 0, 0).trimmed();
}

Result<QStringList> probe(const Toolchain& toolchain, const std::stop_token& stop)
{
    const auto ask = [&](const QString& option) {
        Command command = toolchain.command({option});
        command.timeLimit = std::chrono::seconds(20);
        return runProcess(command, stop);
    };
    const ProcessResult verbose = ask(u"-v"_s);
    if (verbose.ending != Ending::Exited)
        return Failure{verbose.sentence};
    const QString report = u'\n' + QString::fromUtf8(verbose.errors);
    const QString version = lineAfter(report, u"gcc version "_s).section(u' ', 0, 0);
    if (version.isEmpty()) {
        return Failure{
            report.contains("clang version"_L1)
                ? Sentences::tr("%1 is Clang. Gimlet reads GCC's dumps, so it needs GCC.").arg(toolchain.driver)
                : Sentences::tr("%1 is not GCC.").arg(toolchain.driver)};
    }
    if (version.section(u'.', 0, 0).toInt() < 11)
        return Failure{Sentences::tr("%1 is GCC %2. Gimlet needs GCC 11 or later.").arg(toolchain.driver, version)};
    const QString plugins = QString::fromUtf8(ask(u"-print-file-name=plugin"_s).output).trimmed();
    const QString proper = QString::fromUtf8(ask(u"-print-prog-name=cc1"_s).output).trimmed();
    if (stop.stop_requested())
        return Failure{};
    return QStringList{version, lineAfter(report, u"Target: "_s), plugins, proper,
                       QString::fromLatin1(fileStamp(proper))};
}

/// A script or ccache can stand for another compiler tomorrow without changing itself.
bool isWrapper(const QString& driver)
{
    QFile file(driver);
    return !file.open(QIODevice::ReadOnly) || file.read(2) == "#!" ||
           QFileInfo(driver).canonicalFilePath().endsWith("cache"_L1);
}

QStringList readRemembered(const QString& path)
{
    QFile file(path);
    const QStringList fields =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).split(u'\n') : QStringList();
    const bool holds =
        fields.size() == ProbeFieldCount && fields[CompilerProperStamp].toLatin1() == fileStamp(fields[CompilerProper]);
    return holds ? fields : QStringList();
}

void remember(const QString& path, const QStringList& fields)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(fields.join(u'\n').toUtf8()) > 0)
        file.commit();
}

} // namespace

bool Toolchain::isX86() const
{
    return machine() == "x86_64"_L1 || machine().endsWith("86"_L1);
}

std::string_view Toolchain::commentMarker() const
{
    if (machine().startsWith("aarch64"_L1))
        return "//";
    return machine().startsWith("arm"_L1) ? "@" : "#";
}

QString Toolchain::displayName() const
{
    return u"GCC %1 · %2"_s.arg(version.section(u'.', 0, 1), machine().replace(u'_', u'-'));
}

Command Toolchain::command(QStringList arguments) const
{
    // ccache would answer from its cache and write no dumps.
    return {driver,
            std::move(arguments),
            {},
            {{u"LC_ALL"_s, u"C.UTF-8"_s}, {u"LANGUAGE"_s, u"C"_s}, {u"CCACHE_DISABLE"_s, u"1"_s}}};
}

Result<Toolchain> findToolchain(const QString& name, const QString& cacheFolder, const std::stop_token& stop)
{
    Toolchain toolchain;
    toolchain.driver = QStandardPaths::findExecutable(name.contains(u'/') ? QFileInfo(name).absoluteFilePath() : name);
    if (toolchain.driver.isEmpty()) {
        return Failure{
            Sentences::tr("The compiler %1 was not found. Install GCC (on Debian, the packages gcc and g++), "
                          "or name another compiler.")
                .arg(name)};
    }
    const QByteArray identity = toolchain.driver.toUtf8() + fileStamp(toolchain.driver);
    const QString memory = cacheFolder + "/toolchains/"_L1 + digest(identity);
    QStringList fields = readRemembered(memory);
    if (fields.isEmpty()) {
        Result<QStringList> probed = probe(toolchain, stop);
        if (!probed)
            return probed.failure();
        fields = *probed;
        if (!isWrapper(toolchain.driver))
            remember(memory, fields);
    }
    toolchain.version = fields[Version];
    toolchain.target = fields[Target];
    toolchain.pluginFolder = fields[PluginFolder];
    toolchain.fingerprint = digest(identity + fields.join(u'\n').toUtf8());
    return toolchain;
}

QStringList installedCompilers()
{
    const QRegularExpression driverName(uR"(^(\w+-\w+(-\w+)*-)?gcc(-\d+)?$)"_s);
    QFileInfoList drivers;
    for (const QString& folder : qEnvironmentVariable("PATH").split(u':', Qt::SkipEmptyParts))
        drivers += QDir(folder).entryInfoList({u"*gcc*"_s}, QDir::Files | QDir::Executable);
    std::ranges::stable_sort(drivers, {}, [](const QFileInfo& driver) { return driver.fileName().size(); });

    QStringList names;
    QSet<QString> seen;
    for (const QFileInfo& driver : drivers) {
        const QString file = driver.canonicalFilePath();
        if (driverName.match(driver.fileName()).hasMatch() && !seen.contains(file) &&
            !names.contains(driver.fileName())) {
            seen.insert(file);
            names.append(driver.fileName());
        }
    }
    return names;
}

} // namespace gimlet
