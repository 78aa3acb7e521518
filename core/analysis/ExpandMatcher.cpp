#include "analysis/ExpandMatcher.h"

#include "analysis/InsnIndex.h"
#include "analysis/Pairing.h"
#include "ir/Text.h"

#include <unordered_set>

// The log lists the insns made for each statement. A statement whose value has one user may be substituted into
// it, and then has no entry: the user's entry covers a tree of statements. Within that tree:
//   1. An insn goes to the load that it performs, or else to the statements with its location, or else to the root.
//   2. A statement that got none was folded into its user's insns, and shares them.

namespace gimlet {
namespace {

struct TreeNode {
    StatementId statement;
    std::size_t user = 0;
    std::vector<StatementId> insns;
};

/// GCC annotates a memory operand with the GIMPLE expression that it stands for: `[1 s_3->m+0 S4 A32]`.
bool readsOperandOf(std::string_view insn, const Statement& statement)
{
    const std::size_t equals = statement.text.find(" = ");
    if (equals == std::string::npos || statement.kind != StatementKind::Assignment)
        return false;
    return contains(insn, statement.text.substr(equals + 2, statement.text.size() - equals - 3) + "+");
}

class ExpandMatcher {
public:
    ExpandMatcher(const Snapshot& gimple, const Snapshot& rtl, const LogFacts& facts)
        : m_gimple(gimple), m_rtl(rtl), m_facts(facts), m_insns(rtl), m_pairing(gimple, rtl)
    {
        const std::unordered_set<std::string_view> names(facts.substitutedNames.begin(), facts.substitutedNames.end());
        for (const StatementId id : gimple.code()) {
            if (names.contains(gimple[id].definition()))
                m_substituted.emplace(gimple[id].definition(), id);
        }
        for (const Block& block : gimple.blocks)
            m_unread[block.index] = block.lines;
    }

    Matching run()
    {
        for (const Expansion& expansion : m_facts.expansions) {
            std::vector<StatementId> insns;
            for (const InsnUid uid : expansion.insns) {
                if (const std::optional<StatementId> insn = m_insns.find(uid))
                    insns.push_back(*insn);
            }
            if (const std::optional<StatementId> root = findStatement(expansion))
                distribute(*root, insns);
        }
        // Later passes move and add insns, so only those that `expand` itself printed can be told by their place.
        if (!m_facts.printed.empty())
            explainTheRest();
        return m_pairing.finish({});
    }

private:
    /// Empty if the dump of `expand` is missing, and the first RTL is a later pass's.
    [[nodiscard]] std::string_view printed(StatementId insn) const
    {
        return m_facts.printed.ids().contains(insn) ? m_facts.printed[insn] : std::string_view();
    }

    /// `expand` may swap a statement's operands, or put a comparison into an `if`, before it prints it.
    static bool isSame(const Statement& logged, const Statement& statement)
    {
        if (logged.kind != statement.kind)
            return false;
        if (!logged.definition().empty())
            return logged.definition() == statement.definition();
        return logged.location == statement.location &&
               (logged.fingerprints.shape == statement.fingerprints.shape || logged.kind == StatementKind::Condition ||
                logged.kind == StatementKind::Switch);
    }

    /// The text of a statement can repeat, so each block is read once, in order.
    std::optional<StatementId> findStatement(const Expansion& expansion)
    {
        if (!expansion.statement->isCode())
            return std::nullopt;
        IdRange<StatementId>& unread = m_unread[expansion.block];
        for (const StatementId id : unread) {
            if (isSame(*expansion.statement, m_gimple[id])) {
                unread.first = id.next();
                return id;
            }
        }
        return std::nullopt;
    }

    /// Users come before their operands.
    [[nodiscard]] std::vector<TreeNode> treeOf(StatementId root) const
    {
        std::vector<TreeNode> tree{{root, 0, {}}};
        std::unordered_set<StatementId> seen{root};
        for (std::size_t user = 0; user < tree.size(); ++user) {
            const Statement& statement = m_gimple[tree[user].statement];
            for (const Name& name : statement.names) {
                const auto operand = m_substituted.find(name.in(statement.text));
                if (operand != m_substituted.end() && seen.insert(operand->second).second)
                    tree.push_back({operand->second, user, {}});
            }
        }
        return tree;
    }

    void assign(StatementId id, std::vector<TreeNode>& tree) const
    {
        const Statement& insn = m_rtl[id];
        const Statement& root = m_gimple[tree.front().statement];
        const auto giveTo = [&](const auto& owns) {
            bool given = false;
            for (TreeNode& node : tree) {
                if (owns(m_gimple[node.statement])) {
                    node.insns.push_back(id);
                    given = true;
                }
            }
            return given;
        };
        if (insn.insn->traits.isLoad && giveTo([&](const Statement& s) { return readsOperandOf(printed(id), s); }))
            return;
        // A store shares its position with the operation whose value it stores, but not its insns.
        const bool rootIsStore = root.kind == StatementKind::Assignment && root.definition().empty();
        const auto isHere = [&](const Statement& s) { return s.location == insn.location; };
        if (rootIsStore && !insn.insn->traits.isStore &&
            giveTo([&](const Statement& s) { return &s != &root && isHere(s); }))
            return;
        if ((rootIsStore && insn.insn->traits.isStore && insn.insn->traits.isMoveOrConstant()) || !giveTo(isHere))
            tree.front().insns.push_back(id);
    }

    void distribute(StatementId root, const std::vector<StatementId>& insns)
    {
        std::vector<TreeNode> tree = treeOf(root);
        for (const StatementId id : insns)
            assign(id, tree);
        if (tree.front().insns.empty() && !insns.empty())
            tree.front().insns.push_back(insns.back());

        for (TreeNode& node : tree) {
            if (node.insns.empty() && node.statement != root)
                node.insns = sharedWithUser(m_gimple[node.statement], tree[node.user].insns);
            for (const StatementId insn : node.insns)
                m_pairing.relate({MatchKind::Modified, node.statement, insn, Evidence::Exact, {}});
        }
    }

    [[nodiscard]] std::vector<StatementId> sharedWithUser(const Statement& statement,
                                                          std::vector<StatementId> insns) const
    {
        const auto ignoresIt = [&](StatementId insn) { return !readsOperandOf(printed(insn), statement); };
        if (!std::ranges::all_of(insns, ignoresIt))
            std::erase_if(insns, ignoresIt);
        return insns;
    }

    [[nodiscard]] std::optional<Purpose> purposeOf(StatementId id, StatementId functionBegin) const
    {
        const Statement& insn = m_rtl[id];
        if (id < functionBegin)
            return Purpose::Entry;
        if (insn.insn->traits.isPlainJump)
            return Purpose::Jump;
        if (insn.insn->traits.isNop)
            return Purpose::Nop;
        // GCC flags the register that carries a function's result with `/i`.
        if (contains(printed(id), "(reg/i") && (insn.insn->traits.isMarker || insn.insn->traits.isMoveOrConstant()))
            return Purpose::ReturnValue;
        if (m_facts.edgeCopyCount > 0 && insn.insn->traits.isMoveOrConstant())
            return Purpose::PhiCopy;
        return std::nullopt;
    }

    void explainTheRest()
    {
        const auto note = std::ranges::find_if(
            m_rtl.lines, [](const Line& line) { return line.statement->text.ends_with("NOTE_INSN_FUNCTION_BEG"); });
        const StatementId functionBegin(note == m_rtl.lines.end() ? 0 : int(note - m_rtl.lines.begin()));
        std::vector<StatementId> returns = m_gimple.code();
        std::erase_if(returns, [this](StatementId id) { return m_gimple[id].kind != StatementKind::Return; });
        for (const StatementId id : m_pairing.looseAfter()) {
            const std::optional<Purpose> purpose = purposeOf(id, functionBegin);
            // The result is moved into place once, after the last block, for whichever `return` led there.
            const bool servesReturn =
                purpose == Purpose::ReturnValue && returns.size() == 1 && !m_rtl[id].insn->traits.isMarker;
            if (purpose)
                m_pairing.relate({MatchKind::Created, servesReturn ? std::optional(returns.front()) : std::nullopt, id,
                                  Evidence::Compiler, purpose});
        }
    }

    const Snapshot& m_gimple;
    const Snapshot& m_rtl;
    const LogFacts& m_facts;
    InsnIndex m_insns;
    Pairing m_pairing;
    std::unordered_map<std::string_view, StatementId> m_substituted;
    std::unordered_map<BlockIndex, IdRange<StatementId>> m_unread;
};

} // namespace

Matching matchExpansion(const Snapshot& gimple, const Snapshot& rtl, const LogFacts& facts)
{
    return ExpandMatcher(gimple, rtl, facts).run();
}

} // namespace gimlet
