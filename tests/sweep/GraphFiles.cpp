#include "sweep/GraphFiles.h"

#include "support/Support.h"

#include <QDir>
#include <QRegularExpression>

#include <fstream>

namespace gimlet::test {
namespace {

/// A .dot file names a function by its funcdef_no, which the text dumps' headers tie to its decl_uid.
std::map<int, DeclUid> readFunctionNumbers(const QDir& folder)
{
    const QRegularExpression header(R"(^;; Function .*funcdef_no=(\d+), decl_uid=(\d+))");
    std::map<int, DeclUid> uids;
    for (const QFileInfo& dump : folder.entryInfoList({"*t.cfg", "*t.fixup_cfg?", "*t.optimized"})) {
        std::ifstream file(dump.filePath().toStdString());
        for (std::string line; std::getline(file, line);) {
            if (const auto match = line.starts_with(";; F") ? header.match(line.c_str()) : QRegularExpressionMatch();
                match.hasMatch())
                uids[match.captured(1).toInt()] = DeclUid(match.captured(2).toInt());
        }
    }
    return uids;
}

} // namespace

std::map<DeclUid, std::map<std::string, EdgeSet>> graphsDrawnByGcc(const Build& build)
{
    const Scratch scratch;
    QStringList arguments =
        build.input.flags + words("-S -fdump-tree-all-graph -fdump-ipa-all-graph -fdump-rtl-all-graph-slim");
    arguments << build.input.path << "-o" << scratch.path("u.s");
    if (build.source->language() == Language::Fortran)
        arguments << "-J" + scratch.path();
    if (const ProcessResult result = runProcess({build.compiler, arguments, build.input.folder}); !result.succeeded())
        throw std::runtime_error(result.errors.toStdString());

    const QDir folder(scratch.path());
    const std::map<int, DeclUid> uids = readFunctionNumbers(folder);
    const QRegularExpression fileName(R"(\.\d+([tir])\.([^.]+)\.dot$)");
    const QRegularExpression edge(R"(^\tfn_(\d+)_basic_block_(\d+):s -> fn_\d+_basic_block_(\d+):n)");
    const QMap<QString, std::string> families{{"t", "tree:"}, {"i", "ipa:"}, {"r", "rtl:"}};
    std::map<DeclUid, std::map<std::string, EdgeSet>> graphs;
    for (const QFileInfo& dot : folder.entryInfoList({"*.dot"})) {
        const QRegularExpressionMatch name = fileName.match(dot.fileName());
        const std::string pass = families[name.captured(1)] + name.captured(2).toStdString();
        std::ifstream file(dot.filePath().toStdString());
        for (std::string line; std::getline(file, line);) {
            if (!line.starts_with("\tfn_") || line.find("invis") != std::string::npos)
                continue;
            const QRegularExpressionMatch match = edge.match(line.c_str());
            if (const auto uid = match.hasMatch() ? uids.find(match.captured(1).toInt()) : uids.end();
                uid != uids.end())
                graphs[uid->second][pass].emplace(match.captured(2).toInt(), match.captured(3).toInt(),
                                                  line.find("red") != std::string::npos);
        }
    }
    return graphs;
}

EdgeSet edgesOf(const Snapshot& snapshot)
{
    EdgeSet edges;
    for (const Block& block : snapshot.blocks) {
        for (const Edge& edge : block.successors)
            edges.emplace(block.index.value, edge.to.value, edge.is(EdgeKind::Abnormal));
    }
    return edges;
}

} // namespace gimlet::test
