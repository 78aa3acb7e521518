#include "toolchain/Toolchain.h"

#include "process/Sentences.h"
#include "toolchain/CacheFile.h"
#include "toolchain/Stamp.h"

#include <QDir>
#include <QRegularExpression>

#include <QSet>
#include <QStandardPaths>
#include <QSysInfo>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// What a compiler says about itself, a line each in the cache.
enum ProbeField { Version, Release, Target, Host, PluginFolder, CompilerProper, CompilerProperStamp, ProbeFieldCount };

constexpr auto bundledName = "bundled"_L1;

QString bundledDriver()
{
    return helperFolder() + "/toolchain/bin/gcc"_L1;
}

QString mrmr16Driver()
{
    return helperFolder() + "/mrmr16/bin/mrmr16-elf-gcc"_L1;
}

/// The drivers on PATH whose names `languages` allows, the shortest names first.
QFileInfoList driversOnPath(const QString& languages)
{
    const QRegularExpression driverName(uR"(^(\w+-\w+(-\w+)*-)?(%1)(-\d+)?$)"_s.arg(languages));
    QFileInfoList drivers;
    for (const QString& folder : qEnvironmentVariable("PATH").split(u':')) {
        // A relative folder would make a file of whatever project is open a compiler that we "found".
        if (QDir::isAbsolutePath(folder))
            drivers +=
                QDir(folder).entryInfoList({u"*gcc*"_s, u"*g++*"_s, u"*gfortran*"_s}, QDir::Files | QDir::Executable);
    }
    drivers.removeIf([&](const QFileInfo& driver) { return !driverName.match(driver.fileName()).hasMatch(); });
    std::ranges::stable_sort(drivers, {}, [](const QFileInfo& driver) { return driver.fileName().size(); });
    return drivers;
}

Result<Toolchain> locate(const QString& name)
{
    Toolchain toolchain;
    if (name == bundledName && QFile::exists(bundledDriver())) {
        toolchain.driver = bundledDriver();
        return toolchain;
    }
    if (name == mrmr16Name) {
        toolchain.driver = mrmr16Driver();
        if (QFile::exists(toolchain.driver))
            return toolchain;
        return Failure{
            Sentences::tr("The compiler for mrmr16 is not installed. It comes with Gimlet's packages, and in "
                          "a checkout the command packaging/quickstart mrmr16 builds it.")};
    }
    toolchain.driver = QStandardPaths::findExecutable(name.contains(u'/') ? QFileInfo(name).absoluteFilePath() : name);
    if (toolchain.driver.isEmpty() && QFileInfo(name).isDir()) {
        const QDir folder(QFileInfo(name).absoluteFilePath());
        toolchain.driver = QStandardPaths::findExecutable(u"xgcc"_s, {folder.path(), folder.filePath(u"gcc"_s)});
        if (toolchain.driver.isEmpty())
            return Failure{Sentences::tr("%1 is not a GCC build folder: it has no xgcc and no gcc/xgcc.").arg(name)};
    }
    if (toolchain.driver.isEmpty()) {
        return Failure{
            Sentences::tr("The compiler %1 was not found. Install GCC (on Debian, the packages gcc and g++), "
                          "or name another compiler.")
                .arg(name)};
    }
    if (const QFileInfo driver(toolchain.driver); driver.fileName() == "xgcc"_L1 || driver.fileName() == "xg++"_L1)
        toolchain.ownArguments = {"-B"_L1 + driver.path() + u'/'};
    return toolchain;
}

QString lineAfter(const QString& text, const QString& marker)
{
    return text.section(u'\n' + marker, 1).section(u'\n', 0, 0).trimmed();
}

Result<QStringList> probe(const Toolchain& toolchain, const std::stop_token& stop)
{
    const ProcessResult verbose = runProcess(toolchain.command({u"-v"_s}), stop);
    if (verbose.ending != Ending::Exited)
        return Failure{verbose.sentence};
    const QString report = u'\n' + QString::fromUtf8(verbose.errors);
    const QString release = lineAfter(report, u"gcc version "_s);
    const QString version = release.section(u' ', 0, 0);
    if (version.isEmpty()) {
        return Failure{
            report.contains("clang version"_L1)
                ? Sentences::tr("%1 is Clang. Gimlet reads GCC's dumps, so it needs GCC.").arg(toolchain.driver)
                : Sentences::tr("%1 is not GCC.").arg(toolchain.driver)};
    }
    if (version.section(u'.', 0, 0).toInt() < 11)
        return Failure{Sentences::tr("%1 is GCC %2. Gimlet needs GCC 11 or later.").arg(toolchain.driver, version)};
    const QString plugins = toolchain.pathOf(u"plugin"_s, stop);
    const QString proper = toolchain.toolCommand(u"cc1"_s, {}, stop).program;
    if (stop.stop_requested())
        return Failure{};
    const QString host = lineAfter(report, u"Configured with:"_s).section(" --host="_L1, 1).section(u' ', 0, 0);
    return QStringList{
        version, release, lineAfter(report, u"Target: "_s), host.isEmpty() ? QSysInfo::currentCpuArchitecture() : host,
        plugins, proper,  stampOfCompilers(proper)};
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
    const std::optional<QByteArray> bytes = readSealed(path);
    return bytes ? QString::fromUtf8(*bytes).split(u'\n') : QStringList();
}

} // namespace

bool Toolchain::isX86() const
{
    return machine() == "x86_64"_L1 || machine().endsWith("86"_L1);
}

bool Toolchain::isMrmr16() const
{
    return machine() == mrmr16Name;
}

bool Toolchain::isBundled() const
{
    return driver == bundledDriver();
}

std::string_view Toolchain::commentMarker() const
{
    if (machine().startsWith("aarch64"_L1) || isMrmr16())
        return "//";
    return machine().startsWith("arm"_L1) ? "@" : "#";
}

QString Toolchain::displayName() const
{
    const QString name = u"GCC %1 · %2"_s.arg(version.section(u'.', 0, 1), machine().replace(u'_', u'-'));
    if (!frontEnd.isEmpty())
        return u"%1 · %2"_s.arg(QFileInfo(frontEnd).fileName(), name);
    return isBundled()       ? Sentences::tr("%1, bundled").arg(name)
           : isBuildFolder() ? Sentences::tr("%1, build folder").arg(name)
                             : name;
}

Command Toolchain::command(const QStringList& arguments) const
{
    Command result = compileCommand(arguments);
    result.program = driver;
    // This is ghello's own option, which the driver would refuse.
    if (!frontEnd.isEmpty())
        result.arguments.removeAll("-bye"_L1);
    return result;
}

Command Toolchain::compileCommand(const QStringList& arguments) const
{
    // Left to itself, the driver would hand this folder to the compiler split at each space.
    const QStringList folder =
        pluginFolder.contains(u' ') ? QStringList{"-iplugindir="_L1 + pluginFolder} : QStringList();
    // ccache would answer from its cache and write no dumps.
    return {frontEnd.isEmpty() ? driver : frontEnd,
            ownArguments + folder + arguments,
            {},
            {{u"LC_ALL"_s, u"C.UTF-8"_s}, {u"LANGUAGE"_s, u"C"_s}, {u"CCACHE_DISABLE"_s, u"1"_s}},
            {},
            compilerLimits()};
}

Command Toolchain::toolCommand(const QString& tool, const QStringList& arguments, const std::stop_token& stop) const
{
    Command result = command({"-print-prog-name="_L1 + tool});
    result.program = QFile::decodeName(runProcess(result, stop).output.trimmed());
    result.arguments = arguments;
    return result;
}

QString Toolchain::pathOf(const QString& name, const std::stop_token& stop) const
{
    return QFile::decodeName(runProcess(command({"-print-file-name="_L1 + name}), stop).output.trimmed());
}

Result<Toolchain> findToolchain(const QString& name, const QString& cacheFolder, const std::stop_token& stop)
{
    Result<Toolchain> located = locate(name);
    if (!located)
        return located;
    Toolchain& toolchain = *located;
    const QByteArray identity = toolchain.driver.toUtf8() + fileStamp(toolchain.driver);
    const QString memory = cacheFolder + "/toolchains/"_L1 + digest(identity);
    QStringList fields = readRemembered(memory);
    if (fields.size() != ProbeFieldCount || fields[CompilerProperStamp] != stampOfCompilers(fields[CompilerProper])) {
        Result<QStringList> probed = probe(toolchain, stop);
        if (!probed)
            return probed.failure();
        fields = *probed;
        if (!isWrapper(toolchain.driver))
            writeSealed(memory, cacheFolder, fields.join(u'\n').toUtf8());
    }
    toolchain.version = fields[Version];
    toolchain.release = fields[Release];
    toolchain.compilerProper = fields[CompilerProper];
    toolchain.compilerProperStamp = fields[CompilerProperStamp];
    toolchain.target = fields[Target];
    toolchain.host = fields[Host];
    toolchain.pluginFolder = fields[PluginFolder];
    toolchain.fingerprint = digest(identity + fields.join(u'\n').toUtf8());
    return toolchain;
}

Result<Toolchain> findToolchainFor(Language language, const QString& name, const QString& cacheFolder,
                                   const std::stop_token& stop)
{
    if (!hasOwnFrontEnd(language))
        return findToolchain(name, cacheFolder, stop);
    const QString program = frontEndName(language);
    if (name != defaultCompiler() && name != program)
        return Failure{Sentences::tr("%1 cannot compile this language. Only %2 can, and only for this machine.")
                           .arg(name, program)};
    Result<Toolchain> toolchain = findToolchain(defaultCompiler(), cacheFolder, stop);
    if (!toolchain)
        return toolchain;
    toolchain->frontEnd = QDir::cleanPath(helperFolder() + "/../../bin/"_L1 + program);
    toolchain->fingerprint =
        digest(toolchain->fingerprint.toLatin1() + program.toLatin1() + fileStamp(toolchain->frontEnd));
    // The version is that of libgccjit, which need not be the driver's.
    const QString memory = cacheFolder + "/toolchains/"_L1 + toolchain->fingerprint;
    QStringList fields = readRemembered(memory);
    if (fields.size() != 1) {
        const ProcessResult answer = runProcess(toolchain->compileCommand({u"-dumpfullversion"_s}), stop);
        if (!answer.succeeded())
            return Failure{(answer.sentence + u' ' + QString::fromUtf8(answer.errors)).trimmed()};
        fields = {QString::fromUtf8(answer.output).trimmed()};
        writeSealed(memory, cacheFolder, fields.join(u'\n').toUtf8());
    }
    toolchain->version = fields.front();
    return toolchain;
}

QString stampOfCompilers(const QString& cc1)
{
    return QString::fromLatin1(fileStamp(cc1) + fileStamp(cc1 + "plus"_L1));
}

QString frontEndName(Language language)
{
    return language == Language::Tiny ? u"gcctiny"_s : u"ghello"_s;
}

QString defaultCompiler()
{
    return QFile::exists(bundledDriver()) ? bundledName : "gcc"_L1;
}

QStringList knownCompilers(const QStringList& added)
{
    QStringList names;
    if (defaultCompiler() == bundledName)
        names << bundledName;
    QSet<QString> seen;
    for (const QFileInfo& driver : driversOnPath(u"gcc"_s)) {
        if (const QString file = driver.canonicalFilePath();
            !seen.contains(file) && !names.contains(driver.fileName())) {
            seen.insert(file);
            names.append(driver.fileName());
        }
    }
    if (QFile::exists(mrmr16Driver()))
        names << mrmr16Name;
    names << added;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QString installedDriverFor(const QString& program)
{
    const QString file = QFileInfo(program).canonicalFilePath();
    for (const QFileInfo& driver : driversOnPath(uR"(gcc|g\+\+|gfortran)"_s)) {
        if (driver.canonicalFilePath() == file && !file.endsWith("cache"_L1))
            return QStandardPaths::findExecutable(driver.fileName()) == driver.filePath() ? driver.fileName()
                                                                                          : driver.filePath();
    }
    return {};
}

} // namespace gimlet
