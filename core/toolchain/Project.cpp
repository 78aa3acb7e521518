#include "toolchain/Project.h"

#include "process/Sentences.h"
#include "toolchain/Flags.h"
#include "toolchain/Toolchain.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr qint64 largestDatabase = qint64{256} << 20;
constexpr auto databaseName = "compile_commands.json"_L1;

using Found = Result<std::optional<Project>>;

bool isSameFile(const QDir& folder, const QString& path, const QFileInfo& source)
{
    return QFileInfo(folder, path).canonicalFilePath() == source.canonicalFilePath();
}

bool isLauncher(const QString& program)
{
    return QStringList{u"ccache"_s, u"sccache"_s, u"distcc"_s, u"icecc"_s}.contains(QFileInfo(program).fileName());
}

Found projectOf(const QJsonObject& entry, const QDir& folder, const QFileInfo& source, const QString& database)
{
    const Result<QStringList> command = splitFlags(entry["command"_L1].toString());
    QStringList words = entry.contains("arguments"_L1) ? entry["arguments"_L1].toVariant().toStringList()
                        : command                      ? *command
                                                       : QStringList();
    if (words.isEmpty())
        return Failure{
            Sentences::tr("The entry for %1 in %2 has no command that can be read.").arg(source.fileName(), database)};
    if (!folder.exists())
        return Failure{Sentences::tr("%1 compiles %2 in the folder %3, which does not exist.")
                           .arg(database, source.fileName(), folder.path())};
    Project project{database, QDir::cleanPath(folder.absolutePath()), entry["file"_L1].toString()};
    while (words.size() > 1 && isLauncher(words.front()))
        words.removeFirst();
    project.nameCompiler(words.takeFirst());
    const bool isCppDriver = project.compiler.contains("++"_L1);

    QStringList flags;
    for (const QString& word : words) {
        const bool isValue =
            !flags.isEmpty() && (takesValue(flags.last()) || flags.last() == "-o"_L1 || flags.last() == "-MT"_L1);
        if (!isValue && !word.startsWith(u'-') && isSameFile(folder, word, source))
            project.path = word;
        // A warning changes no code, and half-typed code is full of them.
        else if (isValue || (!word.startsWith("-Werror"_L1) && word != "--"_L1))
            flags << word;
    }
    if (isCppDriver && languageOf(project.path, flags) == Language::C && explicitLanguage(flags).isEmpty())
        flags << u"-xc++"_s;
    // GCC would put off making code until it links.
    if (!flags.filter("-flto"_L1).isEmpty())
        flags << u"-fno-lto"_s;
    project.flags = vetFlags(flags, project.folder);
    return std::optional(project);
}

enum class Chosen { ByUser, ByPlace };

Found lookIn(const QString& database, Chosen chosen, const QFileInfo& source)
{
    QFile file(database);
    if (!QFileInfo(database).isFile() || !file.open(QIODevice::ReadOnly))
        return Failure{Sentences::tr("%1 could not be read.").arg(database)};
    if (file.size() > largestDatabase)
        return Failure{Sentences::tr("%1 is larger than %2 MB.").arg(database).arg(largestDatabase >> 20)};
    const QByteArray bytes = file.readAll();
    const QStringList names{source.fileName(), QFileInfo(source.canonicalFilePath()).fileName()};
    // A database that does not even mention the file is another project's, whatever state it is in.
    const auto mayBeIn = [&](const QString& name) { return bytes.contains(name.toUtf8()) || bytes.contains("\\u"); };
    if (chosen == Chosen::ByPlace && std::ranges::none_of(names, mayBeIn))
        return std::optional<Project>();
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        return Failure{Sentences::tr("%1 is not valid JSON, at line %2: %3.")
                           .arg(database)
                           .arg(bytes.left(error.offset).count('\n') + 1)
                           .arg(error.errorString())};
    if (!json.isArray())
        return Failure{Sentences::tr("%1 is not a list of compile commands.").arg(database)};

    for (const QJsonValue value : json.array()) {
        const QString path = value["file"_L1].toString();
        if (!names.contains(path.section(u'/', -1)))
            continue;
        const QDir folder(QFileInfo(database).absoluteDir().absoluteFilePath(value["directory"_L1].toString()));
        if (isSameFile(folder, path, source))
            return projectOf(value.toObject(), folder, source, QFileInfo(database).absoluteFilePath());
    }
    return std::optional<Project>();
}

} // namespace

void Project::nameCompiler(const QString& written)
{
    QString program =
        written.contains(u'/') ? QDir(folder).absoluteFilePath(written) : QStandardPaths::findExecutable(written);
    // A link to ccache stands for the next compiler of its name.
    if (isLauncher(QFileInfo(program).canonicalFilePath())) {
        QStringList folders = qEnvironmentVariable("PATH").split(u':', Qt::SkipEmptyParts);
        folders.removeIf([](const QString& entry) { return entry.contains("cache"_L1); });
        program = QStandardPaths::findExecutable(QFileInfo(written).fileName(), folders);
    }
    const QString known = program.isEmpty() ? QString() : installedDriverFor(program);
    knowsCompiler = !known.isEmpty();
    compiler = knowsCompiler ? known : program.isEmpty() ? written : program;
}

Project Project::withoutConsent() const
{
    return {database, folder,
            path,     knowsCompiler ? compiler : defaultCompiler(),
            true,     {flags.harmless, flags.harmless, {}}};
}

Found findProject(const QString& source, const QString& database)
{
    const QFileInfo file(source);
    if (!file.isFile())
        return std::optional<Project>();
    if (!database.isEmpty()) {
        Found found = lookIn(QFileInfo(database).isDir() ? QDir(database).filePath(databaseName) : database,
                             Chosen::ByUser, file);
        return found && !*found ? Failure{Sentences::tr("%1 has no entry for %2.").arg(database, source)} : found;
    }
    QDir folder = file.absoluteDir();
    do {
        for (const QString& candidate : {folder.filePath(databaseName), folder.filePath("build/"_L1 + databaseName)}) {
            if (!QFile::exists(candidate))
                continue;
            if (Found found = lookIn(candidate, Chosen::ByPlace, file); !found || *found)
                return found;
        }
    } while (folder.cdUp());
    return std::optional<Project>();
}

} // namespace gimlet
