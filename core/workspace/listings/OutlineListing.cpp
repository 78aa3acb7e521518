#include "listings/OutlineListing.h"

#include "ir/Text.h"

namespace gimlet {
namespace {

/// A long chain of `else if` is as deep as it is long.
constexpr int deepestIndentation = 60;

std::string indentationOf(const OutlineNode& node)
{
    std::string guides;
    for (int level = 0; level < std::min(node.depth, deepestIndentation); ++level)
        guides += "¦ ";
    return guides;
}

} // namespace

OutlineListing::OutlineListing(Outline outline, LinksPtr links)
    : m_outline(std::move(outline)), m_links(std::move(links))
{
    for (const OutlineNode& node : m_outline)
        widenText(node.text.size() + 2 * std::size_t(std::min(node.depth, deepestIndentation)));
    widenGutter(std::to_string(m_links->journey().source().text().lineCount()).size());
}

Row OutlineListing::row(int index) const
{
    const OutlineNode& node = m_outline[std::size_t(index)];
    const std::string guides = indentationOf(node);
    Row row;
    setText(row, guides + node.text, {{{0, int(guides.size())}, TokenKind::Annotation}});
    if (node.range) {
        const int line = m_links->journey().source().text().lineAt(node.range->begin);
        row.focus = *node.range;
        row.gutter = QString::number(line);
        row.sourceLine = m_links->hasCode(line) ? line : 0;
    }
    return row;
}

/// All that lies within the source in focus or, if nothing does, the smallest that holds it.
RowMarks OutlineListing::marks(const Focus& focus) const
{
    RowMarks marks;
    for (const auto& [wanted, evidence] : m_links->source(focus)) {
        if (wanted.size() == 0)
            continue;
        std::vector<int> parts;
        std::map<int, std::vector<int>> holdersBySize;
        for (int index = 0; index < rowCount(); ++index) {
            const std::optional<TextRange>& range = m_outline[std::size_t(index)].range;
            if (range && wanted.contains(*range))
                parts.push_back(index);
            else if (range && range->contains(wanted))
                holdersBySize[range->size()].push_back(index);
        }
        for (const int index : parts.empty() && !holdersBySize.empty() ? holdersBySize.begin()->second : parts) {
            Evidence& known = marks.emplace(index, evidence).first->second;
            known = stronger(known, evidence);
        }
    }
    return marks;
}

} // namespace gimlet
