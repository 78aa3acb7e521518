#include "sharing/Packing.h"

#include "links/Wording.h"
#include "source/SourceFile.h"
#include "toolchain/Flags.h"
#include "toolchain/Trust.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr auto homeMark = "${HOME}"_L1;

bool isWithin(const QString& path, const QString& folder)
{
    return path == folder || path.startsWith(folder + u'/');
}

QString parentOf(const QString& path)
{
    return path.section(u'/', 0, -2);
}

QString absolute(const QString& path, const QString& folder)
{
    return QDir::cleanPath(QDir(folder).absoluteFilePath(path));
}

/// Calls `change` on each path that the preprocessor is given, which it may replace.
QStringList withIncludePaths(QStringList flags, const std::function<QString(const QString&)>& change)
{
    static const QRegularExpression naming(u"^-(I|iquote|isystem|idirafter|include|imacros)"_s);
    for (qsizetype index = 0; index < flags.size(); ++index) {
        const qsizetype length = naming.match(flags[index]).capturedLength();
        if (takesValue(flags[index])) {
            if (++index < flags.size() && length > 0)
                flags[index] = change(flags[index]);
        } else if (length > 0 && flags[index] != "-I-"_L1) {
            flags[index] = flags[index].left(length) + change(flags[index].mid(length));
        }
    }
    return flags;
}

/// The prerequisites of the one rule that `-MM` writes.
QStringList prerequisitesIn(QString rule)
{
    static const QRegularExpression word(uR"((\\[ #]|[^ \n])+)"_s);
    QStringList paths;
    for (const QRegularExpressionMatch& match : word.globalMatch(rule.replace("\\\n"_L1, " "_L1)))
        paths << match.captured().replace("\\ "_L1, " "_L1).replace("\\#"_L1, "#"_L1).replace("$$"_L1, "$"_L1);
    return paths.mid(1);
}

/// GCC knows which headers are its own and the system's. One that is missing is no reason not to save.
Result<QStringList> includedFiles(const Toolchain& toolchain, CompileInput input, const std::stop_token& stop)
{
    // Build systems hide a project's own libraries from warnings in this way.
    input.flags.replaceInStrings(QRegularExpression(u"^-(isystem|idirafter)"_s), u"-I"_s);
    const Result<WorkFolderPtr> folder = WorkFolder::make();
    Result<Invocation> invocation =
        folder ? Invocation::prepare(toolchain, input, (*folder)->path(), u"-E"_s) : folder.failure();
    if (!invocation)
        return invocation.failure();
    const QString ruleFile = (*folder)->filePath(u"rule"_s);
    invocation->addArguments({u"-MM"_s, u"-MG"_s, u"-MT"_s, u"rule"_s, u"-MF"_s, ruleFile});
    if (const ProcessResult result = runProcess(invocation->command(), stop); result.ending != Ending::Exited)
        return Failure{result.sentence};
    const Result<QByteArray> rule = readSourceFile(ruleFile);
    return rule ? prerequisitesIn(QString::fromUtf8(*rule)) : QStringList();
}

/// Where the author's files go in the exploration's tree. Its top is the deepest folder that holds the source and the
/// files near it, and never one above the home folder. Any other file goes below `elsewhere`.
class Tree {
public:
    explicit Tree(const QString& source) : m_top(parentOf(source)), m_region(regionOf(source)) {}

    [[nodiscard]] bool isNear(const QString& path) const { return regionOf(path) == m_region; }
    [[nodiscard]] bool holds(const QString& path) const { return isNear(path) && isWithin(path, m_top); }
    /// The reader has these too, or else other ones that go with their system.
    [[nodiscard]] bool leavesOut(const QString& path) const { return isWithin(path, u"/usr"_s) && !holds(path); }

    void widenTo(const QString& folder)
    {
        while (isNear(folder) && !isWithin(folder, m_top))
            m_top = parentOf(m_top);
    }

    [[nodiscard]] QString placeOf(const QString& path) const
    {
        if (holds(path))
            return path.mid(m_top.size() + 1);
        return "elsewhere"_L1 + (isWithin(path, QDir::homePath()) ? path.mid(QDir::homePath().size()) : path);
    }

private:
    static QString regionOf(const QString& path)
    {
        if (isWithin(path, QDir::homePath()))
            return QDir::homePath();
        // Not every file in the folder of all homes is near, or a name would be in the tree.
        const QString homes = parentOf(QDir::homePath());
        return isWithin(homes, path) || !isWithin(path, homes) ? path.section(u'/', 0, 1)
                                                               : path.section(u'/', 0, homes.count(u'/') + 1);
    }

    QString m_top;
    QString m_region;
};

QString relativeTo(const QString& folder, const QString& place)
{
    return QDir(u'/' + folder).relativeFilePath(u'/' + place);
}

} // namespace

QString withoutHome(QString text)
{
    // It starts a path, which may follow a flag with no gap.
    const QRegularExpression home(
        uR"((?:(?<![\w.-])|(?<=^-.|^-isysroot))%1(?![\w.-]))"_s.arg(QRegularExpression::escape(QDir::homePath())));
    return QDir::home().isRoot() ? text : text.replace(home, homeMark);
}

QString withHome(QString text)
{
    return text.replace(homeMark, QDir::homePath());
}

Result<PackedBuild> pack(const Build& build, const QString& cacheFolder, const std::stop_token& stop)
{
    if (build.dumps)
        return needsSource();
    // The file's ending says which front end it needs, and that runs with the default compiler.
    const QString compiler = hasOwnFrontEnd(build.source->language()) ? defaultCompiler() : build.compiler;
    const Result<Toolchain> toolchain = findToolchain(compiler, cacheFolder, stop);
    if (!toolchain)
        return toolchain.failure();
    CompileInput input = build.input;
    input.flags = vetFlags(input.flags, input.folder).all;
    Result<QStringList> included = includedFiles(*toolchain, input, stop);
    if (!included)
        return included.failure();

    const QString source = absolute(input.path, input.folder);
    Tree tree(source);
    // With the same folder and the same name, `__FILE__` is the same.
    const bool keepsName = QDir::isRelativePath(input.path) && tree.isNear(input.folder);
    const QString folder = keepsName ? input.folder : parentOf(source);
    QMap<QString, QByteArray> headers;
    for (const QString& name : *included) {
        const QString path = absolute(name, input.folder);
        const Result<QByteArray> bytes = readSourceFile(QDir(input.folder).filePath(name));
        if (bytes && path != source && !tree.leavesOut(path))
            headers[path] = *bytes;
    }
    tree.widenTo(folder);
    for (const QString& path : headers.keys())
        tree.widenTo(parentOf(path));
    withIncludePaths(input.flags, [&](const QString& written) {
        const QString path = absolute(written, input.folder);
        if (std::any_of(headers.keyBegin(), headers.keyEnd(),
                        [&](const QString& file) { return isWithin(file, path); }))
            tree.widenTo(headers.contains(path) ? parentOf(path) : path);
        return written;
    });

    PackedBuild packed{tree.placeOf(folder),
                       {keepsName ? input.path : QFileInfo(source).fileName(), input.bytes},
                       {},
                       {},
                       withoutHome(compiler.contains(u'/') ? absolute(compiler, {}) : compiler),
                       toolchain->version,
                       toolchain->target};
    for (const auto& [path, bytes] : headers.asKeyValueRange())
        packed.headers.append({tree.placeOf(path), bytes});
    std::ranges::sort(packed.headers, {}, &PackedFile::name);
    const QStringList flags = withIncludePaths(input.flags, [&](const QString& written) {
        QString path = absolute(written, input.folder);
        if (tree.leavesOut(path))
            return path;
        // GCC looks for the file of an `-include` in all folders, and so it need not be where it seems to be.
        const bool stays = QDir::isRelativePath(written) && ((keepsName && tree.holds(path)) || !QFile::exists(path));
        return stays ? written : relativeTo(packed.folder, tree.placeOf(path));
    });
    std::ranges::transform(flags, std::back_inserter(packed.flags), withoutHome);
    return packed;
}

} // namespace gimlet
