#pragma once

#include "ir/Statement.h"

#include <memory>

namespace gimlet {

constexpr BlockIndex entryBlock{0};
constexpr BlockIndex exitBlock{1};

enum class EdgeKind { Fallthrough, True, False, Exception, Abnormal, Sibcall, Fake, Crossing };

struct Edge {
    BlockIndex to;
    /// A bit for each `EdgeKind`.
    std::uint8_t kinds = 0;
    /// Absent until GCC has estimated it.
    std::optional<std::int16_t> permille;

    [[nodiscard]] bool is(EdgeKind kind) const { return (kinds >> int(kind) & 1) != 0; }
    void add(EdgeKind kind) { kinds |= 1 << int(kind); }
};

struct Block {
    BlockIndex index;
    IdRange<StatementId> lines;
    std::vector<Edge> successors;
    int loopDepth = 0;
};

/// A statement where it stands in one snapshot.
struct Line {
    const Statement* statement = nullptr;
    OptionalBlock block;
    /// GIMPLE: the spaces before it.
    int indent = 0;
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
    std::shared_ptr<const StatementStore> store;

    const Statement& operator[](StatementId id) const { return *lines[id].statement; }
    [[nodiscard]] const Block* findBlock(BlockIndex index) const;
    [[nodiscard]] int loopDepthOf(StatementId id) const;
    [[nodiscard]] std::vector<StatementId> code() const;
    [[nodiscard]] std::optional<Location> firstLocation() const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

} // namespace gimlet
