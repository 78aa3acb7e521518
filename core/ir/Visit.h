#pragma once

#include "ir/CallSites.h"
#include "ir/PassId.h"
#include "ir/Snapshot.h"

#include <cstdint>

namespace gimlet {

struct ByteRange {
    std::int64_t begin = 0;
    std::int64_t end = 0;

    [[nodiscard]] bool empty() const { return end <= begin; }
};

/// Text that is large and seldom read, and so stays in the dump until someone asks.
struct DumpPlace {
    /// Not a `path`, which would keep each of its parts on the heap, for each of two hundred passes.
    std::string file;
    std::vector<ByteRange> ranges;
};

/// The expand log's entry for one GIMPLE statement.
struct Expansion {
    BlockIndex block;
    std::shared_ptr<const Statement> statement;
    std::vector<InsnUid> insns;
};

/// A log's word that some insns came from others.
struct Derivation {
    enum class Kind { Split, Merge, Reload };

    Kind kind = Kind::Split;
    std::vector<InsnUid> from;
    std::vector<InsnUid> to;
    /// What of the machine description did it, if the log says: `gen_split_12 (i386.md:2105)`.
    std::string rule;
};

struct BlockCopy {
    BlockIndex original;
    std::vector<InsnUid> copies;
};

/// A common tail of two blocks was kept once: `removed` came from the one, and their twins are in `keptIn`.
struct TailMerge {
    std::vector<InsnUid> removed;
    BlockIndex keptIn;
};

/// What an RTL pass's log says about where insns came from.
struct LogFacts {
    std::vector<Expansion> expansions;
    /// SSA names whose statements were expanded inside their one user.
    std::vector<std::string> substitutedNames;
    int edgeCopyCount = 0;
    /// Each line of the RTL as GCC printed it, with the GIMPLE operand that each memory reference stands for.
    Table<StatementId, std::string> printed;

    std::vector<Derivation> derivations;
    std::vector<BlockCopy> blockCopies;
    std::vector<TailMerge> tailMerges;
    std::vector<std::pair<InsnUid, BlockIndex>> blockChanges;
    std::vector<InsnUid> savesAndRestores;
};

/// One pass at work on one function.
struct Visit {
    PassId pass;
    SnapshotPtr snapshot;
    DumpPlace log;
    LogFacts facts;
    /// RTL: the snapshot as GCC printed it.
    DumpPlace printed;
    /// Null where nothing is known to be inlined.
    std::shared_ptr<const InlinedLines> inlined;
};

} // namespace gimlet
