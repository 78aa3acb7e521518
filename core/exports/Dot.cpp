#include "exports/Dot.h"

#include "exports/Printable.h"
#include "listings/Graph.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// Graphviz reads at most 16 KB between two quotes, and a character can take five bytes.
constexpr qsizetype longestPiece = 3000;

/// For a plain label, in which `{`, `|` and `<` mean nothing. `ending` is written as it is.
QString quoted(const QString& raw, QLatin1StringView ending = {})
{
    QString result(u'"');
    qsizetype length = 0;
    for (const QChar c : printable(raw)) {
        if (++length > longestPiece && !c.isLowSurrogate()) {
            result += "\" + \""_L1;
            length = 0;
        }
        if (c == u'"' || c == u'\\')
            result += u'\\';
        c == u'&' ? result.append("&amp;"_L1) : result.append(c);
    }
    return result + ending + u'"';
}

QString labelOf(const Listing& listing, int first, int count)
{
    QStringList lines;
    for (int index = first; index < first + count; ++index) {
        const Row row = listing.row(index);
        QString gutter;
        if (listing.gutterWidth() > 0 && row.style != RowStyle::Heading) {
            gutter = row.gutter.rightJustified(listing.gutterWidth()) + u' ';
            if (signOf(row.change) != u' ')
                gutter[0] = signOf(row.change);
        }
        lines << quoted(gutter + row.text, "\\l"_L1);
    }
    return lines.isEmpty() ? quoted({}) : lines.join("\n      + "_L1);
}

QString nameOf(const Graph& graph, int node)
{
    return u"bb%1"_s.arg(graph.nodes[std::size_t(node)].rows.block->index.value);
}

QString groupOf(const Graph& graph, int group)
{
    QString text;
    for (int index = 0; index < int(graph.nodes.size()); ++index) {
        const Graph::Node& node = graph.nodes[std::size_t(index)];
        if (graph.shape.boxes[std::size_t(index)].group != group)
            continue;
        text += "  "_L1 + nameOf(graph, index) +
                (node.isStub ? " [shape=oval, label="_L1 + quoted(graph.listing->text(node.rows.first))
                             : " [label="_L1 + labelOf(*graph.listing, node.rows.first, node.rows.count)) +
                (node.change == RowChange::Removed ? ", style=dashed];\n"_L1 : "];\n"_L1);
    }
    for (int inner = 0; inner < int(graph.shape.groups.size()); ++inner) {
        if (graph.shape.groups[std::size_t(inner)] == group)
            text += u"  subgraph cluster_loop%1 {\n  label=\"\"; style=rounded;\n"_s.arg(inner) +
                    groupOf(graph, inner) + "  }\n"_L1;
    }
    return text;
}

QString edgesOf(const Graph& graph)
{
    QString text;
    for (std::size_t index = 0; index < graph.arrows.size(); ++index) {
        const Graph::Arrow& arrow = graph.arrows[index];
        const Shape::Arrow& ends = graph.shape.arrows[index];
        QStringList attributes;
        if (!arrow.label.isEmpty())
            attributes << "label="_L1 + quoted(u' ' + arrow.label);
        if (arrow.look == EdgeLook::Exception || arrow.change == RowChange::Removed)
            attributes << u"style=dashed"_s;
        else if (arrow.look == EdgeLook::Abnormal)
            attributes << u"style=dotted"_s;
        if (arrow.isBack)
            attributes << u"penwidth=2.5, constraint=false"_s;
        text += u"  %1 -> %2 [%3];\n"_s.arg(nameOf(graph, ends.from), nameOf(graph, ends.to), attributes.join(", "_L1));
    }
    return text;
}

} // namespace

QByteArray dotOf(const Sheet& sheet)
{
    QString text = "digraph gimlet {\n  label="_L1 + quoted(sheet.heading) +
                   ";\n  labelloc=t; fontname=\"sans-serif\";\n  node [shape=box, fontname=monospace];\n"
                   "  edge [fontname=\"sans-serif\"];\n"_L1;
    if (sheet.graph) {
        const Graph graph = makeWholeGraph(sheet.graph, {});
        text += groupOf(graph, noGroup) + edgesOf(graph);
    } else {
        for (int number = 0; const Sheet::Column& column : sheet.columns)
            text += u"  column%1 [label="_s.arg(++number) + labelOf(*column.listing, 0, column.listing->rowCount()) +
                    "];\n"_L1;
    }
    return (text + "}\n"_L1).toUtf8();
}

} // namespace gimlet
