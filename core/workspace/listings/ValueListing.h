#pragma once

#include "listings/Listing.h"
#include "process/Sentences.h"

namespace gimlet {

/// Rows of names and their values: registers, or the slots of a stack frame.
class ValueListing : public Listing {
public:
    void add(Row row)
    {
        // Room for the sign of a change.
        widenGutter(std::size_t(row.gutter.size()) + 2);
        widenText(std::size_t(row.text.size()));
        m_rows.push_back(std::move(row));
    }

    /// `before` is the value at the halt before, if that is known.
    void addValue(const QString& name, const QString& value, const QString& reading,
                  const std::optional<QString>& before)
    {
        Row row{.text = (value + QStringLiteral("  ") + reading).trimmed(), .gutter = name};
        if (!reading.isEmpty())
            row.colours = {{{int(value.size()) + 2, int(reading.size())}, TokenKind::Comment}};
        if (before && *before != value) {
            row.change = RowChange::Modified;
            row.changedParts = {{0, int(value.size())}};
            row.tip = Sentences::tr("It was %1.").arg(*before);
        }
        add(std::move(row));
    }

    [[nodiscard]] int rowCount() const override { return int(m_rows.size()); }
    [[nodiscard]] Row row(int index) const override { return m_rows[std::size_t(index)]; }
    [[nodiscard]] RowMarks marks(const Focus& /*focus*/) const override { return {}; }
    [[nodiscard]] bool isChanged(int index) const override { return row(index).change != RowChange::None; }

private:
    std::vector<Row> m_rows;
};

inline QString whileNotPaused()
{
    return Sentences::tr("The program is not paused.").toHtmlEscaped();
}

} // namespace gimlet
