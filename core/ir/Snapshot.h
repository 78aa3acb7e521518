#pragma once

#include "ir/Statement.h"

#include <memory>

namespace gimlet {

constexpr BlockIndex entryBlock{0};
constexpr BlockIndex exitBlock{1};

enum class EdgeKind { Fallthrough, True, False, Exception, Abnormal, Sibcall, Fake, Crossing };

struct Edge {
    BlockIndex to;
    std::vector<EdgeKind> kinds;
    /// From 0 to 1; absent until GCC has estimated it.
    std::optional<double> probability;

    [[nodiscard]] bool is(EdgeKind kind) const;
};

struct Block {
    BlockIndex index;
    IdRange<StatementId> lines;
    std::vector<Edge> successors;
    int loopDepth = 0;
};

/// A statement where it stands in one snapshot.
struct Line {
    std::shared_ptr<const Statement> statement;
    std::optional<BlockIndex> block;
    /// GIMPLE: the spaces before it.
    int indent = 0;
    /// RTL: the UIDs of its neighbours, and the block that GCC printed after them, if any.
    InsnUid previous;
    InsnUid next;
    BlockIndex printedBlock{-1};
};

enum class Form { Generic, Gimple, Rtl };

/// A function as one dump shows it.
struct Snapshot {
    Form form = Form::Gimple;
    std::string signature;
    Table<StatementId, Line> lines;
    /// In GCC's order. With a graph, entry is the first and exit the last. Late RTL has blocks but no edges.
    std::vector<Block> blocks;
    bool hasGraph = false;
    int notUnderstood = 0;

    const Statement& operator[](StatementId id) const { return *lines[id].statement; }
    [[nodiscard]] const Block* findBlock(BlockIndex index) const;
    [[nodiscard]] std::vector<StatementId> code() const;
    [[nodiscard]] std::optional<Location> firstLocation() const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// An insn up to its `body`: `(insn:TI 12 9 13 2`.
std::string openingOf(const Line& line);

/// An insn as GCC printed it.
std::string fullForm(const Line& line);

} // namespace gimlet
