#include "dumps/SectionReader.h"

#include "dumps/GimpleReader.h"
#include "dumps/LogReader.h"
#include "dumps/RtlReader.h"

namespace gimlet {

template <class Parse>
SnapshotPtr SectionReader::share(std::string_view text, const Parse& parse)
{
    SnapshotPtr& snapshot = m_byText[hashOf(text)];
    if (!snapshot)
        snapshot = std::make_shared<const Snapshot>(parse());
    return snapshot;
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
    return chain;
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
