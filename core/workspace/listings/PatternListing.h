#pragma once

#include "explain/PatternMatch.h"
#include "listings/Listing.h"

namespace gimlet {

/// A definition of the machine description, alone or set against an insn that matches it.
class PatternListing : public Listing {
public:
    /// They are all of one place.
    explicit PatternListing(const std::vector<Definition>& definitions);
    PatternListing(const PatternMatch& match, const Journey& journey, StatementAt insn);

    /// `*addsi_1 · i386.md:5710`
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] int rowCount() const override { return int(m_rows.size()); }
    [[nodiscard]] Row row(int index) const override { return m_rows[std::size_t(index)]; }
    [[nodiscard]] RowMarks marks(const Focus& /*focus*/) const override { return {}; }

private:
    void addHeading(const QString& text);
    Row& addRow(std::string_view text, const QString& gutter = {}, bool isRtl = true);
    void addLines(std::string_view text, std::optional<int> firstNumber = {}, bool isRtl = true);
    void addOperands(const PatternMatch& match, std::optional<int> alternative);
    void addTemplate(const Definition& definition, std::optional<int> alternative);
    void addResolved(const Definition& definition);
    void addWritten(const Definition& definition);

    QString m_title;
    std::vector<Row> m_rows;
};

/// The insn that a focus stands for. Source text or a GIMPLE statement stands for its last instruction, since
/// those before it work out the operands.
std::optional<StatementAt> insnOfFocus(const Links& links, const Focus& focus);

/// It reads files, and may have to index a build folder, so the window calls it from a job.
Result<std::shared_ptr<const PatternListing>> patternOf(const Journey& journey, StatementAt insn,
                                                        const QString& cacheFolder, const std::stop_token& stop);

} // namespace gimlet
