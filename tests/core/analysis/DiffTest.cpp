#include "analysis/Overlay.h"
#include "analysis/Sequences.h"
#include "core/analysis/Sketch.h"
#include "support/Support.h"

#include <gmock/gmock.h>

#include <numeric>
#include <random>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

/// A random function in SSA form, which can be edited and printed under any numbering.
class RandomFunction {
public:
    /// With few `lines`, many statements share a source position.
    RandomFunction(unsigned seed, int lines) : m_random(seed), m_lines(lines), m_blocks(std::size_t(3 + pick(8)))
    {
        for (std::size_t index = 0; index < m_blocks.size(); ++index) {
            for (int count = 3 + pick(6); count > 0; --count)
                m_blocks[index].statements.push_back(fresh());
            m_blocks[index].successors = {int(index) + 1};
            if (const int other = pick(int(m_blocks.size()));
                index + 1 < m_blocks.size() && other != int(index) + 1 && pick(2) == 0)
                m_blocks[index].successors.push_back(other);
        }
    }

    void edit()
    {
        std::vector<Sketched>& block = anyBlock();
        const auto at = block.begin() + pick(int(block.size()));
        const int what = pick(5);
        if (what == 0) {
            at->constant += 100;
        } else if (what == 1) {
            std::swap(at->left, at->right);
        } else if (what == 2 || block.size() < 3 || (what == 3 && isUsed(at->name))) {
            block.insert(at, fresh());
        } else {
            const Sketched taken = *at;
            block.erase(at);
            if (std::vector<Sketched>& target = anyBlock(); what == 4)
                target.insert(target.begin() + pick(int(target.size())), taken);
        }
    }

    [[nodiscard]] SnapshotPtr print(bool renumbered)
    {
        const std::vector<int> names = numbers(m_names + 1, renumbered);
        const std::vector<int> blocks = numbers(int(m_blocks.size()), renumbered);
        const auto name = [&](int index) {
            return (index == 0 ? QString("a_%1(D)") : QString("_%1")).arg(names[std::size_t(index)]);
        };
        const auto block = [&](int index) {
            return QString::number(index == int(blocks.size()) ? 1 : blocks[std::size_t(index)] + 2);
        };
        std::vector<int> order = numbers(int(m_blocks.size()), renumbered);
        std::iter_swap(order.begin(), std::ranges::find(order, 0));
        QStringList lines;
        for (const int index : order) {
            lines << "bb " + block(index) + " ->";
            for (const int successor : m_blocks[std::size_t(index)].successors)
                lines.last() += ' ' + block(successor);
            for (const Sketched& one : m_blocks[std::size_t(index)].statements)
                lines << QString("%1 = op (%2, %3, %4); @%5")
                             .arg(name(one.name), name(one.left), name(one.right))
                             .arg(one.constant)
                             .arg(one.line);
        }
        return std::make_shared<const Snapshot>(gimple(lines.join('\n')));
    }

private:
    struct Sketched {
        int name, left, right, constant, line;
    };

    struct SketchedBlock {
        std::vector<Sketched> statements;
        std::vector<int> successors;
    };

    int pick(int count) { return int(m_random() % unsigned(count)); }
    std::vector<Sketched>& anyBlock() { return m_blocks[std::size_t(pick(int(m_blocks.size())))].statements; }

    /// Its operands are statements that are still there, or the parameter.
    Sketched fresh()
    {
        const auto operand = [this] {
            const std::vector<Sketched>& block = anyBlock();
            return block.empty() ? 0 : block[std::size_t(pick(int(block.size())))].name;
        };
        ++m_names;
        return {m_names, operand(), operand(), pick(3), 1 + m_names % m_lines};
    }

    [[nodiscard]] bool isUsed(int name) const
    {
        return std::ranges::any_of(m_blocks, [&](const SketchedBlock& block) {
            return std::ranges::any_of(block.statements,
                                       [&](const Sketched& one) { return one.left == name || one.right == name; });
        });
    }

    std::vector<int> numbers(int count, bool shuffled)
    {
        std::vector<int> all(std::size_t(count), 0);
        std::iota(all.begin(), all.end(), 0);
        if (shuffled)
            std::ranges::shuffle(all, m_random);
        return all;
    }

    std::mt19937 m_random;
    int m_lines;
    int m_names = 0;
    std::vector<SketchedBlock> m_blocks;
};

using Code = std::map<BlockIndex, std::vector<std::string>>;

Code codeByBlock(const Snapshot& snapshot)
{
    Code code;
    for (const StatementId id : snapshot.code())
        code[*snapshot.lines[id].block].push_back(snapshot[id].text);
    return code;
}

/// Renames the first snapshot, takes out what the changes take, and puts in what they bring.
Code applied(const Diff& diff)
{
    const std::vector<Match> changes = diff.changes();
    Code code;
    for (const StatementId id : diff.before->code()) {
        const auto takesIt = [&](const Match& match) { return match.before == id && match.kind != MatchKind::Copied; };
        const Statement& statement = (*diff.before)[id];
        std::string text = statement.text;
        for (auto name = statement.names.rbegin(); name != statement.names.rend(); ++name)
            text.replace(std::size_t(name->offset), std::size_t(name->length), diff.renaming(name->in(statement.text)));
        if (std::ranges::none_of(changes, takesIt))
            code[*diff.blocks.heir(diff.before->lines[id].block)].push_back(text);
    }
    for (const Match& match : changes) {
        if (!match.after || match.kind == MatchKind::Merged)
            continue;
        const Block& block = *diff.after->findBlock(*diff.after->lines[*match.after].block);
        std::vector<std::string>& lines = code[block.index];
        const std::ptrdiff_t place =
            std::min<std::ptrdiff_t>(match.after->value - block.lines.first.value, std::ssize(lines));
        lines.insert(lines.begin() + place, (*diff.after)[*match.after].text);
    }
    return code;
}

Diff diffOf(const SnapshotPtr& before, const SnapshotPtr& after)
{
    std::vector<Visit> visits{{{}, before}, {{}, after}};
    return diffOfSteps(Timeline(std::move(visits), {}), StepId(0), StepId(1));
}

Diff diffOf(const QString& before, const QString& after)
{
    return diffOf(std::make_shared<const Snapshot>(gimple(before)), std::make_shared<const Snapshot>(gimple(after)));
}

constexpr unsigned seeds = 300;
constexpr int manyLines = 1000;

} // namespace

TEST(Diff, OfAFunctionAndItselfRenumberedIsEmpty)
{
    for (unsigned seed = 0; seed < seeds; ++seed) {
        RandomFunction function(seed, seed % 2 == 0 ? manyLines : 12);
        const SnapshotPtr before = function.print(false);
        const SnapshotPtr after = function.print(true);
        EXPECT_FALSE(diffOf(before, after).matching.changed()) << "seed " << seed;
        EXPECT_FALSE(diffOfBuilds(before, after, {}).matching.changed()) << "seed " << seed;
    }
}

TEST(Diff, OfSomeEditsHasNoMoreChangesAndTurnsTheFirstIntoTheSecond)
{
    std::size_t seen = 0;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        const bool renumbers = seed % 2 == 0;
        RandomFunction function(seed, renumbers ? manyLines : 5);
        const SnapshotPtr before = function.print(false);
        const std::size_t edits = 1 + seed % 6;
        for (std::size_t edit = 0; edit < edits; ++edit)
            function.edit();
        const Diff diff = diffOf(before, function.print(renumbers));
        seen += diff.changes().size();
        EXPECT_LE(diff.changes().size(), edits) << "seed " << seed;
        EXPECT_EQ(applied(diff), codeByBlock(*diff.after)) << "seed " << seed;
    }
    EXPECT_GT(seen, 2 * seeds);
}

TEST(Diff, SeesASwapThatRenumberingHides)
{
    const Diff diff = diffOf("bb 2 -> 1\n_1 = f (); @1\n_2 = g (); @2\n_3 = _1 - _2; @3",
                             "bb 2 -> 1\n_2 = f (); @1\n_1 = g (); @2\n_3 = _1 - _2; @3");
    EXPECT_THAT(diff.changes(), ElementsAre(Field(&Match::kind, MatchKind::Modified)));
}

TEST(Diff, MarksTheOperandThatChangedAndNotOneThatWasRenamed)
{
    const Diff diff =
        diffOf("bb 2 -> 1\n_1 = f (); @1\n_2 = _1 + 10; @2", "bb 2 -> 1\n_7 = f (); @1\n_8 = _7 + 200; @2");
    const Match change = diff.changes().at(0);
    const auto [fresh, gone] = diff.changedParts(*change.before, *change.after);
    EXPECT_THAT(fresh, ElementsAre(FieldsAre(10, 3)));
    EXPECT_THAT(gone, ElementsAre(FieldsAre(10, 2)));
}

TEST(Overlay, PutsARemovedBlockBackWithItsEdges)
{
    const Diff diff = diffOf("bb 2 -> 3 4\nf (); @1\nif (a_1(D) > 0) @2\nbb 3 -> 4\ng (); @3\nbb 4 -> 4 1\nh (); @4",
                             "bb 2 -> 3\nf (); @1\nbb 3 -> 3 1\nh (); @4");
    EXPECT_THAT(diff.removedBlocks(), ElementsAre(BlockIndex(3)));
    EXPECT_THAT(diff.removedEdges(), SizeIs(2));
    EXPECT_THAT(diff.addedEdges(), IsEmpty());
    const Overlay overlay = overlayOf(diff);
    EXPECT_THAT(codeByBlock(overlay.snapshot),
                ElementsAre(Pair(BlockIndex(2), ElementsAre("f ();", "if (a_1(D) > 0)")),
                            Pair(BlockIndex(3), ElementsAre("h ();")), Pair(BlockIndex(4), ElementsAre("g ();"))));
    EXPECT_THAT(overlay.removedBlocks, ElementsAre(Pair(BlockIndex(4), BlockIndex(3))));
    EXPECT_THAT(overlay.snapshot.findBlock(BlockIndex(4))->successors, ElementsAre(Field(&Edge::to, BlockIndex(3))));
}

/// Whatever two passes are chosen, each statement of both is shown, and a pass that is marked unchanged has no diff.
TEST(Overlay, LosesNothingBetweenAnyTwoPassesOfRealFunctions)
{
    std::mt19937 random(1);
    for (const char* file : {"13-eh-edges.cpp", "15-switch-table.c", "21-vect-log-copies.c", "14-abnormal-edges.c"}) {
        const JourneyPtr journey = journeyOf(buildOf(casePath(file), "-O3"));
        const Timeline& timeline = journey->timeline();
        for (const StepId step : timeline.steps().ids()) {
            for (const StepId base :
                 {std::max(step.previous(), StepId(0)), StepId(int(random() % unsigned(timeline.steps().size())))}) {
                SCOPED_TRACE(std::string(file) + " " + timeline[base].pass.name + " to " + timeline[step].pass.name);
                const Diff diff = diffOfSteps(timeline, base, step);
                if (base.next() == step)
                    EXPECT_EQ(diff.matching.changed(), timeline[step].changed);
                std::set<StatementId> before;
                std::set<StatementId> after;
                for (const Overlay::Mark& mark : overlayOf(diff).marks) {
                    before.insert(mark.isOld || mark.kind <= MatchKind::Renamed ? *mark.before : StatementId(-1));
                    after.insert(mark.isOld ? StatementId(-1) : *mark.after);
                }
                EXPECT_TRUE(std::ranges::includes(before, diff.before->code()));
                EXPECT_TRUE(std::ranges::includes(after, diff.after->code()));
            }
        }
    }
}

TEST(Sequences, AreAlignedWithAsMuchInCommonAsCanBe)
{
    EXPECT_THAT(align({1, 2, 3, 2}, {2, 4, 3, 2, 2}), ElementsAre(FieldsAre(0, -1), FieldsAre(1, 0), FieldsAre(-1, 1),
                                                                  FieldsAre(2, 2), FieldsAre(-1, 3), FieldsAre(3, 4)));
}
