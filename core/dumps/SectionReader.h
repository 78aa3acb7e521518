#pragma once

#include "dumps/DumpFile.h"
#include "dumps/StatementPool.h"

#include <map>

namespace gimlet {

/// Turns the parts of dumps into snapshots. A text is hashed before it is parsed, so equal bodies are parsed once and
/// share their snapshot, and a part that was read ahead is not read again.
class SectionReader {
public:
    explicit SectionReader(LocationMarks marks) : m_marks(std::move(marks)) {}

    SnapshotPtr readBody(const DumpFile& file, const Body& body);

    struct Chain {
        SnapshotPtr snapshot;
        LogFacts facts;
    };

    /// `section` must have a chain.
    const Chain& readChain(const DumpFile& file, const Section& section);

    /// Null if they do not line up with the insns of `lastPass`. Without one, they have no UIDs.
    SnapshotPtr readFinalInsns(const DumpFile& file, const Section& section, const Snapshot* lastPass);

    /// Reads the IR of each function in a dump of a run in which only the wanted functions are dumped.
    void readAhead(const DumpFile& file);

private:
    /// Dumps are only ever appended to, so a range of one always holds the same bytes.
    using Place = std::tuple<std::string, std::int64_t, std::int64_t>;

    template <class Parse>
    SnapshotPtr share(std::string_view text, const Parse& parse);

    LocationMarks m_marks;
    StatementPool m_pool;
    std::unordered_map<Hash, SnapshotPtr> m_byText;
    std::unordered_map<Hash, SnapshotPtr> m_byContent;
    std::map<Place, SnapshotPtr> m_bodies;
    std::map<Place, Chain> m_chains;
};

} // namespace gimlet
