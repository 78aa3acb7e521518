#include "dumps/SectionReader.h"

#include "dumps/GimpleReader.h"
#include "dumps/LogReader.h"
#include "dumps/RtlReader.h"

#include <bit>

namespace gimlet {
namespace {

/// Texts that differ only in GCC's counts and dataflow comments have the same content.
Hash contentOf(const Snapshot& snapshot)
{
    Hash hash = Hash(snapshot.notUnderstood);
    for (const Line& line : snapshot.lines) {
        hash = mix(hash, std::bit_cast<std::uintptr_t>(line.statement), Hash(line.indent),
                   Hash(line.block.value_or(exitBlock).value));
    }
    for (const Block& block : snapshot.blocks) {
        hash = mix(hash, Hash(block.index.value), Hash(block.lines.first.value), Hash(block.loopDepth));
        for (const Edge& edge : block.successors)
            hash = mix(hash, Hash(edge.to.value), Hash(edge.permille.value_or(-1)), Hash(edge.kinds));
    }
    return hash;
}

} // namespace

template <class Parse>
SnapshotPtr SectionReader::share(std::string_view text, const Parse& parse)
{
    SnapshotPtr& snapshot = m_byText[hashOf(text)];
    if (snapshot)
        return snapshot;
    const Snapshot parsed = parse();
    SnapshotPtr& twin = m_byContent[contentOf(parsed)];
    // A copy has none of the spare room that the parser's vectors grew.
    if (!twin)
        twin = std::make_shared<const Snapshot>(parsed);
    return snapshot = twin;
}

SnapshotPtr SectionReader::readBody(const DumpFile& file, const Body& body)
{
    SnapshotPtr& snapshot = m_bodies[{file.path.native(), body.range.begin, body.range.end}];
    if (!snapshot) {
        const std::string text = readRanges(file.path, {body.range});
        snapshot = share(text, [&] { return readGimple(text, m_marks, m_pool); });
    }
    return snapshot;
}

const SectionReader::Chain& SectionReader::readChain(const DumpFile& file, const Section& section)
{
    Chain& chain = m_chains[{file.path.native(), section.range.begin, section.range.end}];
    if (chain.snapshot)
        return chain;
    const std::string text = readRanges(file.path, {{*section.lastChain, section.range.end}});
    chain.snapshot = share(text, [&] { return readRtl(text, m_pool); });
    const std::string log = readRanges(file.path, {{section.range.begin, *section.lastChain}});
    chain.facts = file.pass.name == "expand" ? readExpandLog(log, m_marks) : readRtlLog(log);
    if (file.pass.name == "expand") {
        for (const std::string_view insn : splitChain(text))
            chain.facts.printed.add(std::string(insn));
    }
    return chain;
}

SnapshotPtr SectionReader::readFinalInsns(const DumpFile& file, const Section& section, const Snapshot* lastPass)
{
    const std::string text = readRanges(file.path, {section.range});
    const auto insns = lastPass ? gimlet::readFinalInsns(text, *lastPass, m_pool) : readRtl(text, m_pool);
    return insns ? std::make_shared<const Snapshot>(*insns) : nullptr;
}

void SectionReader::readAhead(const DumpFile& file)
{
    for (const Section& section : file.sections) {
        if (section.header && section.lastChain)
            readChain(file, section);
        else if (!section.bodies.empty())
            readBody(file, section.bodies.back());
    }
}

} // namespace gimlet
