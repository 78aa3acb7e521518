#include "workspace/TextListing.h"

#include "ir/Text.h"

namespace gimlet {

TextListing::TextListing(std::string text) : m_text(std::move(text))
{
    for (int line = 1; line <= m_text.lineCount(); ++line)
        widenText(std::size_t(m_text.line(line).size()));
}

Row TextListing::row(int index) const
{
    Row row;
    setText(row, m_text.text(m_text.line(index + 1)), {});
    return row;
}

std::string readLog(const DumpPlace& log)
{
    return std::string(trimmed(readRanges(log.file, log.ranges)));
}

} // namespace gimlet
