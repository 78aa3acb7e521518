#pragma once

#include "analysis/Loops.h"
#include "analysis/Names.h"
#include "dumps/PrintedInsns.h"
#include "listings/Changes.h"

namespace gimlet {

enum class IrStyle {
    /// Only what does something, in blocks.
    Graph,
    /// GIMPLE with its declarations and jumps; RTL in the compact form.
    Text,
    /// RTL as GCC prints it.
    Full,
    /// The two columns of a diff, which have the same number of rows.
    Before,
    After,
};

/// `bb 3`, `ENTRY` or `EXIT`
QString nameOf(BlockIndex block);

/// One snapshot as rows, with its changes if they are given.
class IrListing : public Listing {
public:
    IrListing(LinksPtr links, StepId step, IrStyle style, ChangesPtr changes = {});

    [[nodiscard]] int rowCount() const override { return int(m_entries.size()); }
    [[nodiscard]] Row row(int index) const override;
    [[nodiscard]] RowMarks marks(const Focus& focus) const override;
    [[nodiscard]] std::optional<int> jumpTarget(int index, int column) const override;

    [[nodiscard]] bool isChanged(int index) const override;

    /// A block's heading and then its lines.
    struct BlockRows {
        const Block* block = nullptr;
        int first = 0;
        int count = 0;
        /// Of its longest row, in characters.
        int width = 0;
    };

    [[nodiscard]] bool shows(const LinksPtr& links, StepId step, IrStyle style, const ChangesPtr& changes) const
    {
        return links == m_links && step == m_step && style == m_style && changes == m_changes;
    }

    [[nodiscard]] const Journey& journey() const { return m_links->journey(); }
    [[nodiscard]] StepId step() const { return m_step; }
    [[nodiscard]] const ChangesPtr& changes() const { return m_changes; }
    /// The step's own, or with changes, their overlay.
    [[nodiscard]] const Snapshot& snapshot() const { return m_snapshot; }
    [[nodiscard]] const Loops& loops() const { return m_loops; }
    [[nodiscard]] const std::vector<BlockRows>& blocks() const { return m_blocks; }

private:
    struct Entry {
        /// Null for a line of a statement.
        const Block* heading = nullptr;
        StatementId statement;
        /// The part of its text that this row shows, since a statement can have several lines.
        TextRange part;
        /// In two columns, the earlier snapshot's block that starts here. Lines of several may have been joined.
        OptionalBlock oldBlock;
    };

    using RowsOfStatements = Table<StatementId, std::pair<int, int>>;

    [[nodiscard]] Side side() const;
    [[nodiscard]] bool isShown(StatementId line) const;
    [[nodiscard]] ChangedLine lineAt(StatementId line) const;
    [[nodiscard]] const Line& lineOf(const ChangedLine& shown) const;
    [[nodiscard]] std::string_view textOf(const ChangedLine& shown) const;
    [[nodiscard]] int indentOf(const ChangedLine& shown) const;
    [[nodiscard]] std::pair<BlockIndex, RowChange> blockAt(BlockIndex block) const;
    [[nodiscard]] QString headingOf(const Block& block) const;
    [[nodiscard]] Row headingRow(const Entry& entry) const;
    [[nodiscard]] std::vector<Name> namesOf(const ChangedLine& shown, TextRange part) const;
    [[nodiscard]] std::optional<int> rowOfBlock(BlockIndex block) const;
    [[nodiscard]] std::optional<int> rowOfLabel(const std::string& label) const;
    void addHeading(const Block& block);
    void followOldBlock(StatementId id);
    void addLine(StatementId id);

    LinksPtr m_links;
    StepId m_step;
    IrStyle m_style;
    ChangesPtr m_changes;
    const Snapshot& m_own;
    const Snapshot& m_snapshot;
    /// Only for the full style.
    std::optional<PrintedInsns> m_printed;
    Loops m_loops;
    Names m_names;
    std::vector<Entry> m_entries;
    std::vector<BlockRows> m_blocks;
    /// From a statement's first row to just after its last.
    RowsOfStatements m_rowsOf;
    RowsOfStatements m_rowsOfOld;
    /// The heading that the left column is under while rows are added, and whether it has a line yet.
    std::size_t m_oldHeading = 0;
    bool m_oldHeadingHasLines = false;
};

} // namespace gimlet
