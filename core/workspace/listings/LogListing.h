#pragma once

#include "listings/Listing.h"

#include <QHash>

namespace gimlet {

/// A pass's log. The SSA names, insns and blocks that it speaks of link to the IR, where it is sure which is meant.
class LogListing : public Listing {
public:
    LogListing(std::string text, const Timeline& timeline, StepId step);

    [[nodiscard]] int rowCount() const override { return m_text.size() == 0 ? 0 : m_text.lineCount(); }
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] QString text(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& /*focus*/) const override { return {}; }

    struct Reference {
        Span span;
        /// In the pass's own snapshot or, if the pass removed it, in the one before.
        StatementAt statement;
        /// The SSA name, if it is one.
        QString name;
    };

    [[nodiscard]] std::optional<Reference> referenceAt(TextPlace place) const;

private:
    [[nodiscard]] std::vector<Reference> referencesIn(const QString& line) const;

    SourceText m_text;
    /// By an SSA name, by `#` and an insn's UID, or by `bb` and a block's number.
    QHash<QString, StatementAt> m_targets;
};

} // namespace gimlet
