// Reads a Shape from standard input, lays it out with Graphviz's dot, and writes the Placement.
// With the argument "rough" it gives up on curves and most crossings, for graphs that would take too long.
// With the argument "edges" it reads one of GCC's .dot files instead, and writes its edges.

#include "DotReader.h"
#include "Labels.h"
#include "layout/Shape.h"

#include <graphviz/gvc.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): Graphviz names it.
extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace {

using gimlet::Placement;
using gimlet::Shape;

constexpr double pointsPerInch = 72;
constexpr int roomPerSelfLoop = 10;
constexpr std::size_t boxesWorthFullEffort = 150;

void set(void* object, std::string name, std::string value)
{
    std::string fallback;
    agsafeset(object, name.data(), value.data(), fallback.data());
}

std::string inches(int pixels)
{
    return std::to_string(pixels / pointsPerInch);
}

class Dot {
public:
    Dot(const Shape& shape, bool rough)
        : m_shape(shape), m_nodes(shape.boxes.size()), m_edges(shape.arrows.size()), m_arrowsFrom(shape.boxes.size())
    {
        std::string name = "cfg";
        m_graph = agopen(name.data(), Agdirected, nullptr);
        set(m_graph, "nodesep", inches(22));
        set(m_graph, "ranksep", inches(44));
        if (rough || shape.boxes.size() > boxesWorthFullEffort) {
            set(m_graph, "nslimit", rough ? "1" : "2");
            set(m_graph, "mclimit", rough ? "0.1" : "0.3");
        }
        if (rough)
            set(m_graph, "splines", "line");
        for (std::size_t arrow = 0; arrow < shape.arrows.size(); ++arrow)
            m_arrowsFrom.at(std::size_t(shape.arrows[arrow].from)).push_back(arrow);
        addGroups();
        const std::vector<std::size_t> order = flowOrder();
        for (const std::size_t box : order)
            addBox(box);
        for (const std::size_t box : order) {
            for (const std::size_t arrow : m_arrowsFrom[box])
                addArrow(arrow);
        }
    }

    [[nodiscard]] Agraph_t* graph() const { return m_graph; }

    [[nodiscard]] Placement placement() const
    {
        Placement result;
        result.size = {GD_bb(m_graph).UR.x, GD_bb(m_graph).UR.y};
        for (Agraph_t* group : m_groups)
            result.groups.push_back(frame(GD_bb(group)));
        for (std::size_t index = 0; index < m_nodes.size(); ++index) {
            const Placement::Point centre = point(ND_coord(m_nodes[index]));
            const double halfWidth = m_shape.boxes[index].width / 2.0;
            const double halfHeight = m_shape.boxes[index].height / 2.0;
            result.boxes.push_back(
                {{centre.x - halfWidth, centre.y - halfHeight}, {centre.x + halfWidth, centre.y + halfHeight}});
        }
        for (std::size_t index = 0; index < m_edges.size(); ++index)
            result.routes.push_back(route(m_edges[index], m_shape.arrows[index]));
        placeLabels(m_shape, result);
        return result;
    }

private:
    [[nodiscard]] Agraph_t* container(int group) const
    {
        return group == gimlet::noGroup ? m_graph : m_groups.at(std::size_t(group));
    }

    void addGroups()
    {
        for (const int parent : m_shape.groups) {
            std::string name = "cluster" + std::to_string(m_groups.size());
            m_groups.push_back(agsubg(container(parent), name.data(), 1));
            set(m_groups.back(), "margin", "18");
        }
    }

    /// dot's result depends on the order of its input. This one follows the arrows, so it is the same after a pass
    /// that only listed the blocks in another order.
    [[nodiscard]] std::vector<std::size_t> flowOrder() const
    {
        std::vector<std::size_t> order;
        std::vector<bool> seen(m_shape.boxes.size());
        for (std::size_t root = 0; root < seen.size(); ++root) {
            for (std::vector<std::size_t> pending{root}; !pending.empty();) {
                const std::size_t box = pending.back();
                pending.pop_back();
                if (seen.at(box))
                    continue;
                seen[box] = true;
                order.push_back(box);
                std::transform(m_arrowsFrom[box].rbegin(), m_arrowsFrom[box].rend(), std::back_inserter(pending),
                               [this](std::size_t arrow) { return std::size_t(m_shape.arrows[arrow].to); });
            }
        }
        return order;
    }

    void addBox(std::size_t index)
    {
        const Shape::Box& box = m_shape.boxes[index];
        std::string name = std::to_string(index);
        Agnode_t* node = m_nodes[index] = agnode(container(box.group), name.data(), 1);
        set(node, "shape", "box");
        set(node, "fixedsize", "true");
        set(node, "label", "");
        set(node, "width", inches(box.width));
        set(node, "height", inches(box.height));
    }

    /// A back edge is given reversed, so that it has no say against the order of its loop.
    void addArrow(std::size_t index)
    {
        const Shape::Arrow& arrow = m_shape.arrows[index];
        const bool reversed = isReversed(arrow);
        Agnode_t* tail = m_nodes.at(std::size_t(reversed ? arrow.to : arrow.from));
        Agnode_t* head = m_nodes.at(std::size_t(reversed ? arrow.from : arrow.to));
        Agedge_t* edge = m_edges[index] = agedge(m_graph, tail, head, nullptr, 1);
        set(edge, "dir", reversed ? "back" : "forward");
        set(edge, "arrowsize", "0.9");
        set(edge, "weight", std::to_string(arrow.weight));
        if (tail == head)
            reserveBesideLoop(tail, arrow.labelWidth);
    }

    /// dot leaves room right of a box for each arrow to itself, so unseen ones make room for the label of the real one.
    void reserveBesideLoop(Agnode_t* node, int width)
    {
        for (int reserved = 0; reserved < width; reserved += roomPerSelfLoop) {
            Agedge_t* filler = agedge(m_graph, node, node, nullptr, 1);
            set(filler, "tailport", "e");
            set(filler, "headport", "e");
        }
    }

    static bool isReversed(const Shape::Arrow& arrow) { return arrow.isBack != 0 && arrow.from != arrow.to; }

    [[nodiscard]] Placement::Point point(pointf p) const { return {p.x, GD_bb(m_graph).UR.y - p.y}; }

    [[nodiscard]] Placement::Frame frame(const boxf& box) const
    {
        return {point({box.LL.x, box.UR.y}), point({box.UR.x, box.LL.y})};
    }

    [[nodiscard]] Placement::Route route(Agedge_t* edge, const Shape::Arrow& arrow) const
    {
        Placement::Route result;
        if (ED_spl(edge) && ED_spl(edge)->size > 0) {
            const bezier& curve = ED_spl(edge)->list[0];
            for (int index = 0; index < int(curve.size); ++index)
                result.curve.push_back(point(curve.list[index]));
            if (isReversed(arrow))
                std::ranges::reverse(result.curve);
            result.tip = curve.eflag ? point(curve.ep) : curve.sflag ? point(curve.sp) : result.curve.back();
        } else {
            // dot sometimes loses an edge between groups. A graph that lacked it would be untrue.
            Placement::Point from = point(ND_coord(m_nodes[std::size_t(arrow.from)]));
            Placement::Point to = point(ND_coord(m_nodes[std::size_t(arrow.to)]));
            const double down = to.y > from.y ? 0.5 : -0.5;
            from.y += down * m_shape.boxes[std::size_t(arrow.from)].height;
            to.y -= down * m_shape.boxes[std::size_t(arrow.to)].height;
            const Placement::Point base{to.x, to.y - down * 18};
            result = {{from, from, base, base}, to, {}};
        }
        return result;
    }

    const Shape& m_shape;
    Agraph_t* m_graph = nullptr;
    std::vector<Agraph_t*> m_groups;
    std::vector<Agnode_t*> m_nodes;
    std::vector<Agedge_t*> m_edges;
    std::vector<std::vector<std::size_t>> m_arrowsFrom;
};

} // namespace

int main(int argc, char** argv)
{
    if (argc > 1 && std::string_view(argv[1]) == "edges") {
        auto edges = gimlet::readDrawnEdges();
        if (edges)
            gimlet::wire::transfer(std::cout, *edges);
        return edges ? 0 : 1;
    }
    Shape shape;
    gimlet::wire::transfer(std::cin, shape);
    if (!std::cin)
        return 1;

    // With dot built in, Graphviz loads no renderer and no font library, and starts in a third of the time.
    const std::array<lt_symlist_t, 2> plugins{
        {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library}, {}}};
    GVC_t* context = gvContextPlugins(plugins.data(), 0);
    const Dot dot(shape, argc > 1 && std::string_view(argv[1]) == "rough");
    if (gvLayout(context, dot.graph(), "dot") != 0)
        return 1;
    Placement placement = dot.placement();
    std::cout.precision(8);
    gimlet::wire::transfer(std::cout, placement);
    std::cout.flush();
    // The system frees Graphviz's memory faster than Graphviz does.
    std::_Exit(std::cout ? 0 : 1);
}
