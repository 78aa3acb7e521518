#pragma once

#include "links/Story.h"
#include "listings/Listing.h"

namespace gimlet {

/// The calls that a focus was inlined from, each thing that a pass did to it, and the instructions that it ended as.
class HistoryListing : public Listing {
public:
    HistoryListing(LinksPtr links, const Focus& focus);

    /// A place in one of the functions that the code passed through.
    struct Frame {
        Location location;
        std::string function;
        bool isInnermost = false;
        Focus focus;
    };

    using Entry = std::variant<Frame, Event, Link<AsmLineId>>;

    [[nodiscard]] int rowCount() const override { return int(m_entries.size()); }
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& focus) const override;
    [[nodiscard]] const Entry& entryAt(int index) const { return m_entries[std::size_t(index)]; }
    /// The text that it is about.
    [[nodiscard]] const QString& subject() const { return m_subject; }

private:
    void addFrames(StatementAt at);
    [[nodiscard]] static Focus focusOf(const Entry& entry);
    [[nodiscard]] std::pair<QString, QString> wordsOf(const Entry& entry) const;
    [[nodiscard]] std::string codeOf(const Entry& entry) const;

    LinksPtr m_links;
    Focus m_focus;
    QString m_subject;
    std::vector<Entry> m_entries;
    qsizetype m_passWidth = 0;
    qsizetype m_verbWidth = 0;
};

} // namespace gimlet
