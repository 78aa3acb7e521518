#pragma once

#include "ir/Snapshot.h"

#include <set>

namespace gimlet {

/// Reads the `;;` lines that `-blocks-details` puts around each block, which are the same in GIMPLE and RTL.
class GraphReader {
public:
    explicit GraphReader(Snapshot& snapshot) : m_snapshot(snapshot) {}

    void readComment(std::string_view line);

    /// For dumps that name blocks but print no edges.
    void startBlock(BlockIndex index, StatementId first);
    void endBlock();

    /// Appends a line to the snapshot, in the block that is open.
    void add(Line line);

    void finish();

private:
    enum class EdgeList { None, Predecessors, Successors };

    void readEdge(std::string_view text);

    Snapshot& m_snapshot;
    std::vector<Edge> m_entryEdges;
    std::set<BlockIndex> m_started;
    EdgeList m_list = EdgeList::None;
    bool m_blockIsOpen = false;
};

/// Adds the entry and the exit to blocks that have their edges. An edge to no block is not understood.
void completeGraph(Snapshot& snapshot, std::vector<Edge> entryEdges);

} // namespace gimlet
