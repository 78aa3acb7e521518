#include "analysis/RtlMatcher.h"

#include "analysis/InsnIndex.h"
#include "analysis/Pairing.h"

#include <map>
#include <set>

// An insn that is edited in place keeps its UID. For the insns that a pass makes or deletes, in this order:
//   1. the log says what was split, merged or reloaded, which block was copied, and which tails were joined;
//   2. the pass and the insn's form show that GCC made it for its own ends;
//   3. it equals exactly one earlier insn, which is only a guess.

namespace gimlet {
namespace {

/// A copy of a jump gets another label, and often the opposite condition.
Hash likeness(const Statement& insn)
{
    return mix(insn.fingerprints.location, insn.kind == StatementKind::JumpInsn ? 0 : insn.fingerprints.text);
}

class RtlMatcher {
public:
    RtlMatcher(const Snapshot& before, const Snapshot& after, const PassId& pass, const LogFacts& facts)
        : m_before(before), m_after(after), m_pass(pass), m_facts(facts), m_beforeIndex(before), m_afterIndex(after),
          m_pairing(before, after)
    {
    }

    Matching run()
    {
        for (const StatementId id : m_before.code()) {
            if (const std::optional<StatementId> same = m_afterIndex.find(m_before[id].insn->uid))
                m_pairing.pair(id, *same, Evidence::Exact);
        }
        followDerivations();
        followBlockCopies();
        followTailMerges();
        explainBirths();
        return m_pairing.finish([this](StatementId a, StatementId b) { return compareInsns(m_before[a], m_after[b]); });
    }

private:
    [[nodiscard]] bool survivesUntouched(StatementId id) const
    {
        const OptionalStatement same = m_pairing.successorOf(id);
        return same && m_after[*same].fingerprints.text == m_before[id].fingerprints.text;
    }

    /// Insns can be made and replaced within one pass, so sources are handed on from one derivation to the next.
    void followDerivations()
    {
        std::map<InsnUid, std::map<StatementId, Derivation::Kind>> sources;
        for (const Derivation& derivation : m_facts.derivations) {
            std::set<StatementId> roots;
            for (const InsnUid from : derivation.from) {
                const std::optional<StatementId> id = m_beforeIndex.find(from);
                if (id && (derivation.kind == Derivation::Kind::Reload || !survivesUntouched(*id)))
                    roots.insert(*id);
                for (const auto& [root, kind] : sources[from])
                    roots.insert(root);
            }
            for (const InsnUid to : derivation.to) {
                for (const StatementId root : roots)
                    sources[to].emplace(root, derivation.kind);
            }
        }
        for (const auto& [uid, roots] : sources) {
            if (const std::optional<StatementId> after = m_afterIndex.find(uid))
                relateToSources(*after, roots);
        }
    }

    void relateToSources(StatementId after, const std::map<StatementId, Derivation::Kind>& sources)
    {
        // A peephole that rewrites three insns often emits some of them again as they were.
        const auto isReissued = [&](const auto& source) {
            return source.second == Derivation::Kind::Split &&
                   m_before[source.first].fingerprints.text == m_after[after].fingerprints.text;
        };
        const bool reissued = std::ranges::any_of(sources, isReissued);
        for (const auto& source : sources) {
            const auto [before, how] = source;
            if (m_pairing.successorOf(before) == after || (reissued && !isReissued(source)))
                continue;
            const MatchKind kind = how == Derivation::Kind::Reload ? MatchKind::Created
                                   : how == Derivation::Kind::Merge || (sources.size() > 1 && !reissued)
                                       ? MatchKind::Merged
                                       : MatchKind::Modified;
            m_pairing.relate({kind, before, after, Evidence::Log, {}});
        }
    }

    const std::vector<StatementId>& earlierLike(const Statement& insn)
    {
        if (m_earlierByLikeness.empty()) {
            for (const StatementId id : m_before.code())
                m_earlierByLikeness[likeness(m_before[id])].push_back(id);
        }
        return m_earlierByLikeness[likeness(insn)];
    }

    /// The log names the block by a number that the pass may already have changed, so the insns must agree too.
    void followBlockCopies()
    {
        for (const BlockCopy& blockCopy : m_facts.blockCopies) {
            std::vector<StatementId> copies;
            std::map<OptionalBlock, int> votes;
            for (const InsnUid uid : blockCopy.copies) {
                const std::optional<StatementId> copy = m_afterIndex.find(uid);
                if (!copy || m_beforeIndex.find(uid) || m_after[*copy].insn->traits.isPlainJump)
                    continue;
                copies.push_back(*copy);
                std::set<OptionalBlock> blocks;
                for (const StatementId original : earlierLike(m_after[*copy]))
                    blocks.insert(m_before.lines[original].block);
                for (const OptionalBlock& block : blocks)
                    votes[block] += 2;
            }
            ++votes[blockCopy.original];
            const auto best = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
            const bool tied = std::ranges::count(votes, best->second, [](const auto& vote) { return vote.second; }) > 1;
            relateCopies(copies, best->first, tied ? Evidence::Location : Evidence::Log);
        }
    }

    void relateCopies(const std::vector<StatementId>& copies, OptionalBlock block, Evidence evidence)
    {
        std::set<StatementId> taken;
        for (const StatementId copy : copies) {
            const std::vector<StatementId>& alike = earlierLike(m_after[copy]);
            const auto original = std::ranges::find_if(
                alike, [&](StatementId id) { return m_before.lines[id].block == block && taken.insert(id).second; });
            // Blocks may have been joined before the copy was made.
            if (original != alike.end() || alike.size() == 1)
                m_pairing.relate({MatchKind::Copied, alike.size() == 1 ? alike[0] : *original, copy, evidence, {}});
        }
    }

    void followTailMerges()
    {
        if (m_facts.tailMerges.empty())
            return;
        std::unordered_map<BlockIndex, std::set<StatementId>> everIn;
        for (const StatementId id : m_before.code())
            everIn[m_before.lines[id].block.value_or(exitBlock)].insert(id);
        for (const auto& [uid, block] : m_facts.blockChanges) {
            if (const std::optional<StatementId> id = m_beforeIndex.find(uid))
                everIn[block].insert(*id);
        }

        std::map<StatementId, StatementId> twins;
        for (const TailMerge& merge : m_facts.tailMerges) {
            std::set<StatementId> candidates = everIn[merge.keptIn];
            std::set<StatementId, std::greater<>> removed;
            for (const InsnUid uid : merge.removed) {
                if (const std::optional<StatementId> id = m_beforeIndex.find(uid))
                    removed.insert(*id);
            }
            for (const StatementId id : removed) {
                const auto twin = std::find_if(candidates.rbegin(), candidates.rend(), [&](StatementId other) {
                    return other != id && m_before[other].fingerprints.text == m_before[id].fingerprints.text;
                });
                if (twin != candidates.rend() && !m_before[id].insn->traits.isPlainJump) {
                    twins[id] = *twin;
                    candidates.erase(*twin);
                }
            }
        }
        relateTwins(twins);
    }

    /// The twin that was kept may itself be merged away later in the pass.
    void relateTwins(const std::map<StatementId, StatementId>& twins)
    {
        for (auto [removed, kept] : twins) {
            for (std::size_t hops = 0; hops < twins.size() && twins.contains(kept); ++hops)
                kept = twins.at(kept);
            if (const OptionalStatement after = m_pairing.successorOf(kept))
                m_pairing.relate({MatchKind::Merged, removed, after, Evidence::Log, {}});
        }
    }

    [[nodiscard]] std::optional<Purpose> purposeOf(const Statement& insn) const
    {
        if (insn.insn->traits.isPlainJump)
            return Purpose::Jump;
        if (insn.insn->traits.isNop)
            return Purpose::Nop;
        if (m_pass.name == "pro_and_epilogue")
            return Purpose::Frame;
        if (m_saves.contains(insn.insn->uid))
            return Purpose::Spill;
        if (m_pass.name == "ira" && insn.insn->traits.isRegisterCopy())
            return Purpose::RegisterCopy;
        return std::nullopt;
    }

    /// The insn of the same block that computed what a save stores.
    [[nodiscard]] OptionalStatement sourceOfSaved(StatementId save) const
    {
        const Statement& store = m_after[save];
        if (!store.insn->traits.isStore || store.names.empty())
            return {};
        for (StatementId id = save.previous(); id.value >= 0 && m_after.lines[id].block == m_after.lines[save].block;
             id = id.previous()) {
            const Statement& insn = m_after[id];
            const auto writesIt = [&](const Name& name) {
                return name.role == NameRole::Definition && name.in(insn.text) == store.names.back().in(store.text);
            };
            if (std::ranges::any_of(insn.names, writesIt))
                return m_beforeIndex.find(insn.insn->uid);
            if (insn.kind == StatementKind::CallInsn)
                break;
        }
        return {};
    }

    void explainBirths()
    {
        m_saves.insert(m_facts.savesAndRestores.begin(), m_facts.savesAndRestores.end());
        for (const StatementId id : m_pairing.looseAfter()) {
            const Statement& insn = m_after[id];
            const std::vector<StatementId>& alike = earlierLike(insn);
            const bool hasDouble = alike.size() == 1 && insn.location && insn.kind != StatementKind::JumpInsn;
            if (const std::optional<Purpose> purpose = hasDouble ? std::nullopt : purposeOf(insn)) {
                m_pairing.relate({MatchKind::Created,
                                  purpose == Purpose::Spill ? sourceOfSaved(id) : OptionalStatement(), id,
                                  Evidence::Compiler, purpose});
            } else if (hasDouble) {
                const MatchKind kind = m_pairing.successorOf(alike[0]) ? MatchKind::Copied : MatchKind::Moved;
                m_pairing.relate({kind, alike[0], id, Evidence::Location, {}});
            }
        }
    }

    const Snapshot& m_before;
    const Snapshot& m_after;
    const PassId& m_pass;
    const LogFacts& m_facts;
    InsnIndex m_beforeIndex;
    InsnIndex m_afterIndex;
    Pairing m_pairing;
    std::unordered_map<Hash, std::vector<StatementId>> m_earlierByLikeness;
    std::set<InsnUid> m_saves;
};

} // namespace

MatchKind compareInsns(const Statement& before, const Statement& after)
{
    return before.fingerprints.text == after.fingerprints.text ? MatchKind::Kept : MatchKind::Modified;
}

Matching matchRtl(const Snapshot& before, const Snapshot& after, const PassId& pass, const LogFacts& facts)
{
    return RtlMatcher(before, after, pass, facts).run();
}

} // namespace gimlet
