#pragma once

#include "layout/Shape.h"
#include "links/TakenEdges.h"
#include "listings/IrListing.h"

namespace gimlet {

/// The sizes of the font in which a graph is drawn.
struct GraphMetrics {
    double characterWidth = 8;
    int rowHeight = 18;

    bool operator==(const GraphMetrics&) const = default;
};

enum class EdgeLook { Plain, True, False, Exception, Abnormal };

/// A snapshot's blocks and edges, with the shape to lay out. The lists run parallel to those of the shape.
struct Graph {
    struct Node {
        IrListing::BlockRows rows;
        /// Shown as its heading alone: entry, exit, or a block at the rim of the part that is drawn.
        bool isStub = false;
        RowChange change = RowChange::None;
        /// Where the same block was in the graph that was shown before this one.
        std::optional<Placement::Frame> earlier;
    };

    struct Arrow {
        EdgeLook look = EdgeLook::Plain;
        bool isBack = false;
        QString label;
        RowChange change = RowChange::None;
        BlockEdge ends;
    };

    std::shared_ptr<const IrListing> listing;
    std::vector<Node> nodes;
    std::vector<Arrow> arrows;
    std::vector<int> loopDepths;
    Shape shape;
    /// How many blocks are drawn whole, if that is not all.
    std::optional<int> partOfBlocks;
    std::shared_ptr<const Placement> placement;

    [[nodiscard]] const Node* nodeOfRow(int row) const;
    /// Tells each block where it was in `earlier`, if that is a graph of the same function.
    void follow(const Graph& earlier);
};

using GraphPtr = std::shared_ptr<const Graph>;

/// What the selection and the running program mean for whole blocks and for edges.
struct GraphMarks {
    OptionalBlock selected;
    /// Of the selected block, the immediate one first.
    std::vector<BlockIndex> dominators;
    /// Those two and the loop depth, in words.
    QString caption;
    std::vector<Link<BlockIndex>> running;
    std::vector<Link<BlockEdge>> taken;
};

/// The block in which all of `rows` are, with its dominators and its depth.
GraphMarks markDominators(const Graph& graph, const RowMarks& rows);

/// Space between a block's edge and its text.
constexpr int blockPadding = 10;

/// A graph too large to lay out at once is cut down to the blocks around `centreRow`.
Graph makeGraph(std::shared_ptr<const IrListing> listing, GraphMetrics metrics, int centreRow);
/// With every block, each as wide as its text.
Graph makeWholeGraph(std::shared_ptr<const IrListing> listing, GraphMetrics metrics);

} // namespace gimlet
