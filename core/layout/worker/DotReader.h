#pragma once

#include "layout/DrawnEdge.h"

#include <cgraph.h>

#include <cstdio>
#include <optional>
#include <string>

namespace gimlet {

/// The edges of the graph on standard input, whose nodes GCC names `fn_0_basic_block_2`.
inline std::optional<std::vector<DrawnEdge>> readDrawnEdges()
{
    Agraph_t* graph = agread(stdin, nullptr);
    if (!graph)
        return std::nullopt;
    std::vector<DrawnEdge> edges;
    for (Agnode_t* node = agfstnode(graph); node; node = agnxtnode(graph, node)) {
        for (Agedge_t* drawn = agfstout(graph, node); drawn; drawn = agnxtout(graph, drawn)) {
            const auto attribute = [drawn](std::string name) {
                return std::string(agget(drawn, name.data()) ? agget(drawn, name.data()) : "");
            };
            DrawnEdge edge;
            // An invisible edge from the entry to the exit only helps the layout.
            if (attribute("style") == "invis" ||
                std::sscanf(agnameof(node), "fn_%d_basic_block_%d", &edge.function, &edge.from) != 2 ||
                std::sscanf(agnameof(aghead(drawn)), "fn_%*d_basic_block_%d", &edge.to) != 1)
                continue;
            const std::string colour = attribute("color");
            edge.look = colour == "red"                ? DrawnEdge::Abnormal
                        : colour == "green"            ? DrawnEdge::Fake
                        : colour == "forestgreen"      ? DrawnEdge::True
                        : colour == "darkorange"       ? DrawnEdge::False
                        : attribute("weight") == "100" ? DrawnEdge::Fallthrough
                                                       : DrawnEdge::Plain;
            std::sscanf(attribute("label").c_str(), "[%d", &edge.percent);
            edges.push_back(edge);
        }
    }
    return edges;
}

} // namespace gimlet
