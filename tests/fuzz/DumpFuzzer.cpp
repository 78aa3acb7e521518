#include "fuzz/DumpFuzzer.h"

#include "dumps/AllocationLogs.h"
#include "dumps/AssemblyReader.h"
#include "dumps/CallSiteReader.h"
#include "dumps/CompactRtl.h"
#include "dumps/DiagnosticReader.h"
#include "dumps/DumpFile.h"
#include "dumps/FrontEndReader.h"
#include "dumps/GimpleReader.h"
#include "dumps/LogReader.h"
#include "dumps/PreprocessedReader.h"
#include "dumps/RegisterAnnotation.h"
#include "dumps/RemarkReader.h"
#include "dumps/RtlReader.h"
#include "dumps/StatementSides.h"
#include "ir/Symbol.h"
#include "ir/Text.h"

namespace gimlet::test {
namespace {

std::string brokenPromiseOf(const Snapshot& snapshot)
{
    for (const Line& line : snapshot.lines) {
        for (const Name& name : line.statement->names) {
            if (name.offset < 0 || std::size_t(name.offset) + std::size_t(name.length) > line.statement->text.size())
                return "a name lies outside its statement";
        }
        if (line.statement->kind == StatementKind::Phi)
            argumentsOf(*line.statement);
    }
    for (const Block& block : snapshot.blocks) {
        if (block.index.value < 0 || block.lines.last > snapshot.lines.endId())
            return "a block lies outside its function";
    }
    return {};
}

void readLogs(std::string_view text)
{
    readExpandLog(text, {});
    readRtlLog(text);
    readRemarks(text);
    readInlinerRemarks(text);
    readIraLog(text);
    readLraLog(text);
    readLiveSets(text);
    readDiagnostics(text);
    readPreprocessed(text);
    readFrontEndDump(text);
}

void readLine(std::string_view line)
{
    parseSectionHeader(line);
    parseLocation(line);
    sidesOf(line);
    startOfArguments(line);
    shortSignature(line);
    rootSymbol(line);
    if (const std::optional<ParsedRtx> parsed = readRtx(line, 0)) {
        compactRtl(parsed->rtx);
        readRegisterAnnotation(parsed->rtx);
    }
}

} // namespace

std::string brokenPromiseOfDumps(std::string_view text)
{
    readLogs(text);
    for (std::string_view rest = text; !rest.empty();)
        readLine(takeUntil(rest, '\n'));
    const Assembly assembly = readAssembly(text, "#");
    for (const AsmFunction& function : assembly.functions) {
        if (function.lines.last > assembly.lines.endId())
            return "a function lies outside its assembly";
    }

    StatementPool pool;
    const Snapshot gimple = readGimple(text, {}, pool);
    const Snapshot rtl = readRtl(text, pool);
    std::vector<Visit> visits{{{PassFamily::Tree, "ssa"}, std::make_shared<const Snapshot>(gimple)}};
    readCallSites(text, visits);
    return brokenPromiseOf(gimple) + brokenPromiseOf(rtl) + brokenPromiseOf(readGeneric(text, {})) +
           brokenPromiseOf(readFinalInsns(text, rtl, pool).value_or(Snapshot()));
}

} // namespace gimlet::test
