#include "builds/DumpImport.h"

#include "dumps/AssemblyReader.h"
#include "dumps/GraphReader.h"
#include "ir/Text.h"
#include "layout/Layouter.h"
#include "process/Sentences.h"
#include "source/SourceFile.h"
#include "toolchain/Flags.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Copying or unpacking a folder dates its files one after the other.
constexpr int secondsOfCopying = 5;
constexpr qint64 bytesSearchedForName = 1 << 20;

QString baseOf(const QString& fileName)
{
    return QString::fromStdString(baseOfDump(fileName.toStdString()));
}

/// The source's name as GCC was given it, which its positions repeat.
QString nameInDumps(const QDir& folder, const QString& base)
{
    const QRegularExpression position(
        uR"re([\["]((?:[^\["\n]*/)?%1)"?:\d+:\d+)re"_s.arg(QRegularExpression::escape(base)));
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name | QDir::Reversed)) {
        QFile dump(folder.filePath(name));
        const bool hasPositions =
            name == base + ".gkd"_L1 ||
            (baseOf(name) == base && (name.endsWith("r.final"_L1) || name.endsWith("t.optimized"_L1)));
        if (const auto found = hasPositions && dump.open(QIODevice::ReadOnly)
                                   ? position.match(QString::fromUtf8(dump.read(bytesSearchedForName)))
                                   : QRegularExpressionMatch();
            found.hasMatch())
            return found.captured(1);
    }
    return base;
}

QString describeWhatIsMissing(const Compilation& compilation)
{
    const auto hasPass = [&](PassFamily family, std::string_view name) {
        return std::ranges::any_of(compilation.dumps->files,
                                   [&](const DumpFile& file) { return file.pass.is(family, name); });
    };
    QStringList missing;
    if (compilation.build.input.bytes.isEmpty())
        missing << Sentences::tr("to the source (%1 is not here, or is newer than its dumps)")
                       .arg(compilation.build.input.path);
    if (std::ranges::none_of(compilation.dumps->functions,
                             [](const FunctionRecord& record) { return record.location.has_value(); }))
        missing << Sentences::tr("from GIMPLE to the source (no -lineno)");
    if (!hasPass(PassFamily::Rtl, "expand"))
        missing << Sentences::tr("from GIMPLE to RTL (no -fdump-rtl-all-details)");
    if (compilation.assembly->lines.empty())
        missing << Sentences::tr("to the assembly (there is no .s file)");
    else if (!hasPass(PassFamily::Rtl, "final") ||
             std::ranges::none_of(compilation.assembly->lines,
                                  [](const AsmLine& line) { return line.insn.has_value(); }))
        missing << Sentences::tr("from RTL to the assembly (that takes -dp and -fdump-rtl-final)");
    missing << Sentences::tr("from inlined code to its calls");
    return Sentences::tr("These dumps were made elsewhere, and lack the links %1.").arg(missing.join("; "_L1));
}

Edge edgeOf(const DrawnEdge& drawn)
{
    Edge edge{BlockIndex(drawn.to)};
    static constexpr std::array kinds{EdgeKind::Fallthrough, EdgeKind::True, EdgeKind::False, EdgeKind::Abnormal,
                                      EdgeKind::Fake};
    if (drawn.look != DrawnEdge::Plain)
        edge.add(kinds.at(std::size_t(drawn.look - DrawnEdge::Fallthrough)));
    if (drawn.percent >= 0)
        edge.permille = std::int16_t(drawn.percent * 10);
    return edge;
}

/// Null if the file has no graph of the function.
SnapshotPtr withEdges(Snapshot snapshot, const std::vector<DrawnEdge>& drawn, int function)
{
    std::unordered_map<BlockIndex, std::vector<Edge>> edges;
    for (const DrawnEdge& edge : drawn) {
        if (edge.function == function)
            edges[BlockIndex(edge.from)].push_back(edgeOf(edge));
    }
    if (edges.empty())
        return nullptr;
    for (Block& block : snapshot.blocks) {
        block.successors = edges[block.index];
        // The colour of a back edge hides whether it is the true or the false one.
        for (std::size_t index = 0; block.successors.size() == 2 && index < 2; ++index) {
            if (const Edge& other = block.successors[1 - index];
                block.successors[index].kinds == 0 && (other.is(EdgeKind::True) || other.is(EdgeKind::False)))
                block.successors[index].add(other.is(EdgeKind::True) ? EdgeKind::False : EdgeKind::True);
        }
    }
    completeGraph(snapshot, edges[entryBlock]);
    return std::make_shared<const Snapshot>(std::move(snapshot));
}

} // namespace

bool namesDumps(const QString& path)
{
    const QFileInfo file(path);
    return file.isDir() ||
           (file.isFile() && !baseOf(file.fileName()).isEmpty() && languageOf(path, {}) == Language::Other);
}

Result<Build> findDumps(const QString& path)
{
    const QFileInfo given(path);
    const QDir folder(given.isDir() ? given.absoluteFilePath() : given.absolutePath());
    QMap<QString, QFileInfo> dumpsByBase;
    for (const QFileInfo& file : given.isDir() ? folder.entryInfoList(QDir::Files) : QFileInfoList{given})
        dumpsByBase.insert(baseOf(file.fileName()), file);
    dumpsByBase.remove({});
    if (dumpsByBase.isEmpty())
        return Failure{Sentences::tr("%1 is not a source file, and has none of GCC's dumps in it.").arg(path)};
    if (dumpsByBase.size() > 1)
        return Failure{
            Sentences::tr("%1 has the dumps of several files: %2. Open any one dump of the file that you mean.")
                .arg(path, dumpsByBase.keys().join(", "_L1))};

    const QString base = dumpsByBase.firstKey();
    const QString name = nameInDumps(folder, base);
    CompileInput input{folder.absolutePath(), name, {}, {}, true};
    ForeignDumps dumps{folder.absolutePath(), base, {}};
    for (const QString& candidate : {folder.filePath(base), folder.filePath("../"_L1 + base), folder.filePath(name)}) {
        const Result<QByteArray> bytes = readSourceFile(candidate);
        if (!bytes || !dumps.source.isEmpty())
            continue;
        dumps.source = QDir::cleanPath(candidate);
        if (QFileInfo(candidate).lastModified() <= dumpsByBase.first().lastModified().addSecs(secondsOfCopying))
            input.bytes = *bytes;
    }
    // No position may lead into a text that is not there.
    const std::string linkedName = input.bytes.isEmpty() ? std::string() : name.toStdString();
    return Build{{},
                 input,
                 std::make_shared<const SourceMap>(normalizedText(input.bytes), linkedName, languageOf(name, {})),
                 dumps};
}

CompilationPtr importDumps(const Build& build, const std::stop_token& stop)
{
    auto result = std::make_shared<Compilation>();
    const QDir folder(build.dumps->folder);
    result->build = build;
    result->outcome = Outcome::Compiled;
    result->hasUnitLogs = true;
    result->dumps = std::make_shared<const DumpFolder>(DumpFolderReader(folder.path().toStdString(),
                                                                        LocationMarks({build.input.path.toStdString()}),
                                                                        build.dumps->base.toStdString())
                                                           .finish(stop));
    if (const Result<QByteArray> text =
            readSourceFile(folder.filePath(QFileInfo(build.dumps->base).completeBaseName() + ".s"_L1))) {
        const Toolchain maker{.target = text->contains(".arch armv8")   ? u"aarch64"_s
                                        : text->contains("\tmov fp sp") ? u"mrmr16"_s
                                                                        : QString()};
        result->taggedAssembly = result->assembly =
            std::make_shared<const Assembly>(readAssembly(text->toStdString(), maker.commentMarker()));
    }
    const SourceMap& source = *build.source;
    // With no source, no function is known to be a header's.
    result->catalog = Catalog(result->dumps->functions, result->dumps->inlinings, *result->assembly, false,
                              [&](const Location& location) {
                                  return build.input.bytes.isEmpty() ? location.line : source.offsetOf(location);
                              });
    result->advice = describeWhatIsMissing(*result);
    return result;
}

void addDrawnEdges(std::vector<Visit>& visits, const DumpFolder& dumps, DeclUid function, const std::stop_token& stop)
{
    std::unordered_map<SnapshotPtr, SnapshotPtr> drawn;
    for (const Visit& visit : visits) {
        if (visit.snapshot->hasGraph || visit.snapshot->blocks.empty() || drawn[visit.snapshot] ||
            stop.stop_requested())
            continue;
        const DumpFile& file = *std::ranges::find(dumps.files, visit.pass, &DumpFile::pass);
        const auto section = std::ranges::find_if(
            file.sections, [&](const Section& one) { return one.header && one.header->uid == function; });
        const Result<QByteArray> dot = readSourceFile(QString::fromStdString(file.path.native() + ".dot"));
        if (dot && section != file.sections.end() && section->header->definitionNumber)
            drawn[visit.snapshot] =
                withEdges(*visit.snapshot, edgesDrawnIn(*dot, stop), *section->header->definitionNumber);
    }
    for (Visit& visit : visits)
        visit.snapshot = drawn[visit.snapshot] ? drawn[visit.snapshot] : visit.snapshot;
}

} // namespace gimlet
