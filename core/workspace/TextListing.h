#pragma once

#include "workspace/Listing.h"

namespace gimlet {

/// Plain text, such as a pass's log.
class TextListing : public Listing {
public:
    explicit TextListing(std::string text);

    [[nodiscard]] int rowCount() const override { return m_text.size() == 0 ? 0 : m_text.lineCount(); }
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& /*focus*/) const override { return {}; }
    [[nodiscard]] std::optional<int> jumpTarget(int /*index*/, int /*column*/) const override { return std::nullopt; }

private:
    SourceText m_text;
};

/// A pass's log, without the empty lines around it.
std::string readLog(const DumpPlace& log);

} // namespace gimlet
