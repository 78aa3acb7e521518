#include "toolchain/Invocation.h"

#include "process/Files.h"
#include "process/Sentences.h"
#include "toolchain/Flags.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr auto dumpBase = "u"_L1;
constexpr auto textName = "/buffer"_L1;
constexpr auto logName = "/opened"_L1;

QStringList dumpFlags()
{
    return {u"-fdump-noaddr"_s, u"-fdump-tree-all-lineno-blocks-details"_s, u"-fdump-ipa-all-lineno-blocks-details"_s,
            u"-fdump-rtl-all-lineno-blocks-details"_s};
}

bool writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
}

QString prependedTo(const char* variable, const QString& entry)
{
    return qEnvironmentVariableIsEmpty(variable) ? entry : entry + u':' + qEnvironmentVariable(variable);
}

QString profileBeside(const CompileInput& input)
{
    return input.folder + u'/' + QFileInfo(input.path).completeBaseName() + ".gcda"_L1;
}

/// Where the user's own command would look for its profile; absent if the flags use none.
std::optional<QString> profileFile(const CompileInput& input)
{
    bool used = false;
    QString profileFolder;
    QString strippedPrefix;
    for (const QString& flag : input.flags) {
        const QString name = flag.section(u'=', 0, 0);
        const QString value = flag.section(u'=', 1);
        used |= name == "-fprofile-use"_L1 || name == "-fbranch-probabilities"_L1;
        if (name == "-fprofile-prefix-path"_L1)
            strippedPrefix = value;
        else if (!value.isEmpty() && (name == "-fprofile-use"_L1 || name == "-fprofile-dir"_L1))
            profileFolder = value;
    }
    if (!used)
        return std::nullopt;
    QString file = profileBeside(input);
    if (profileFolder.isEmpty())
        return file;
    // In a folder of profiles, each is named by its whole path with `#` for `/`.
    if (!strippedPrefix.isEmpty() && file.startsWith(strippedPrefix))
        file = file.mid(strippedPrefix.size()).section(u'/', 0, -1, QString::SectionSkipEmpty);
    return QDir(input.folder).filePath(profileFolder) + u'/' + file.replace(u'/', u'#');
}

} // namespace

QByteArray describeCommand(const Toolchain& toolchain, const CompileInput& input)
{
    QStringList parts{toolchain.fingerprint, input.folder, input.path};
    for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "SOURCE_DATE_EPOCH"})
        parts << qEnvironmentVariable(variable);
    return joinFlags(parts + input.flags).toUtf8() + '\n';
}

Invocation::Invocation(Command command, CompileInput input, QString workFolder)
    : m_command(std::move(command)), m_input(std::move(input)), m_workFolder(std::move(workFolder))
{
}

Result<Invocation> Invocation::prepare(const Toolchain& toolchain, const CompileInput& input, const QString& workFolder,
                                       const QString& stage)
{
    const Result<QStringList> flags = flagsForCapture(input.flags);
    if (!flags)
        return flags.failure();
    const Language language = languageOf(input.path, input.flags);
    if (language == Language::Other && explicitLanguage(input.flags).isEmpty()) {
        return Failure{
            Sentences::tr("The ending of %1 does not say what language it is in. Add -x c or -x c++ to the flags.")
                .arg(QFileInfo(input.path).fileName())};
    }

    Invocation invocation(toolchain.compileCommand(*flags + flagsForHeader(input.path, input.flags)), input,
                          workFolder);
    invocation.m_command.workingFolder = input.folder;
    invocation.m_command.outputFolder = workFolder;
    invocation.m_command.limits = input.limits;
    invocation.m_command.environment[u"PWD"_s] = input.folder;
    invocation.m_command.environment[u"TMPDIR"_s] = workFolder;
    // -dp tags each instruction with its insn, in a comment.
    invocation.addArguments({stage, input.path, u"-o"_s, invocation.outputFile(), u"-dumpdir"_s, workFolder + u'/',
                             u"-dumpbase"_s, dumpBase, u"-dp"_s, u"-fdiagnostics-plain-output"_s,
                             u"-fdiagnostics-column-unit=byte"_s, u"-fdiagnostics-column-origin=1"_s});
    if (language == Language::Fortran)
        invocation.addArguments({"-J"_L1 + workFolder});
    invocation.pointToProfile();
    if (!invocation.overlay())
        return Failure{Sentences::tr("The text could not be written to %1. Is the disk full?").arg(workFolder)};
    return invocation;
}

void Invocation::addDumps(const QString& finalInsnsFile)
{
    m_command.environment[u"GIMLET_OVERLAY_DUMPS"_s] = m_workFolder + u'/' + dumpBase + u'.';
    addArguments(dumpFlags() << "-fdump-final-insns="_L1 + finalInsnsFile);
}

QStringList Invocation::ownFlags()
{
    return QStringList{u"-dp"_s} + dumpFlags() << u"-fdump-final-insns"_s;
}

QString Invocation::outputFile() const
{
    return m_workFolder + "/out.s"_L1;
}

std::string Invocation::withUsersPaths(std::string assembly) const
{
    const QString ours = m_workFolder + u'/' + dumpBase + ".gcda"_L1;
    // In a folder of profiles, each is named by its whole path with `#` for `/`.
    for (const QChar slash : {u'/', u'#'}) {
        const std::string written = QString(ours).replace(u'/', slash).toStdString();
        if (const std::size_t at = assembly.rfind(written); at != std::string::npos) {
            QString theirs = profileBeside(m_input).replace(u'/', slash);
            assembly.replace(at, written.size(),
                             theirs.replace(u'\\', R"(\\)"_L1).replace(u'"', R"(\")"_L1).toStdString());
        }
    }
    return assembly;
}

QStringList Invocation::filesOpened() const
{
    return QString::fromUtf8(contentsOf(m_workFolder + logName).value_or(QByteArray()))
        .split(QChar::Null, Qt::SkipEmptyParts);
}

/// A compiler that is linked statically does not load the overlay.
bool Invocation::readTheRightText() const
{
    return m_input.isOnDisk || filesOpened().contains(m_workFolder + textName);
}

std::optional<Dependencies> Invocation::dependencies() const
{
    const QStringList opened = filesOpened();
    if (!opened.contains(m_workFolder + textName))
        return std::nullopt;
    QStringList paths;
    for (const QString& path : opened) {
        if (!path.startsWith(m_workFolder) && !path.startsWith("/proc/"_L1) && !path.startsWith("/dev/"_L1))
            paths << (path.startsWith(u'/') ? path : m_input.folder + u'/' + path);
    }
    // The profile is read through a link in the work folder, and a plugin by the loader.
    if (const std::optional<QString> profile = profileFile(m_input))
        paths << *profile;
    for (const QString& flag : m_input.flags.filter("-fplugin="_L1))
        paths << QDir(m_input.folder).filePath(flag.section(u'=', 1));
    return Dependencies::of(paths, m_start);
}

bool Invocation::overlay()
{
    QMap<QString, QString>& environment = m_command.environment;
    environment[u"GIMLET_OVERLAY_NAME"_s] = m_input.path;
    environment[u"GIMLET_OVERLAY_TEXT"_s] = m_workFolder + textName;
    environment[u"GIMLET_OVERLAY_LOG"_s] = m_workFolder + logName;
    // LD_PRELOAD cannot hold a path with a space in it, but the search path can.
    environment[u"LD_LIBRARY_PATH"_s] = prependedTo("LD_LIBRARY_PATH", helperFolder());
    environment[u"LD_PRELOAD"_s] = prependedTo("LD_PRELOAD", u"libgimlet-overlay.so"_s);
    return writeFile(m_workFolder + textName, m_input.bytes) && writeFile(m_workFolder + logName, {});
}

/// GCC derives the profile's name from that of its dumps, so moving the dumps would make it miss the profile.
void Invocation::pointToProfile()
{
    const std::optional<QString> profile = profileFile(m_input);
    if (!profile)
        return;
    QFile::link(*profile, m_workFolder + u'/' + dumpBase + ".gcda"_L1);
    addArguments({u"-fprofile-dir=/"_s});
}

} // namespace gimlet
