#include "exports/LinkTables.h"
#include "support/Support.h"

#include <gmock/gmock.h>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

using Answer = std::map<int, Evidence>;

template <class Target>
Answer answerOf(const std::vector<Link<Target>>& links)
{
    Answer answer;
    for (const auto& [target, evidence] : links)
        answer[target.value] = evidence;
    return answer;
}

/// Holds the tables against `Links`, for all that the page can look up at each step.
class TableCheck {
public:
    explicit TableCheck(const JourneyPtr& journey)
        : m_links(std::make_shared<const Links>(journey)), m_timeline(journey->timeline()), m_views(m_links)
    {
        for (int offset = 0; offset < journey->source().text().size(); ++offset)
            m_views.itemOf(m_links->focusAt(offset));
        m_tables = m_views.tables({});
    }

    void run()
    {
        for (const StepId step : m_timeline.steps().ids()) {
            const bool isRtl = m_timeline[step].snapshot->form == Form::Rtl;
            const StepId other = isRtl ? *m_timeline.lastGimple() : *m_timeline.lastRtl();
            if (step.value > 0 && m_views.viewOf(step) == m_views.viewOf(step.previous()) && step.value % 7 != 0)
                continue;
            for (const TextRange range : m_views.ranges())
                expectStatements(range, step);
            for (const PrintedLine& printed : m_links->journey().printedLines())
                expectStatements(printed.line, step);
            for (const StatementId id : m_timeline[other].snapshot->code())
                expectStatements(StatementAt{other, id}, step);
            for (const StatementId id : m_timeline[step].snapshot->code()) {
                const StatementAt at{step, id};
                expectStatements(at, other);
                expectOuterPanes(at);
                if (step.value > 0 && (m_timeline[step.previous()].snapshot->form == Form::Rtl) == isRtl &&
                    m_views.viewOf(step) != m_views.viewOf(step.previous()))
                    expectStatements(at, step.previous());
            }
        }
        for (const PrintedLine& printed : m_links->journey().printedLines())
            expectOuterPanes(printed.line);
        for (const TextRange range : m_views.ranges())
            EXPECT_EQ(lookUp(range, assemblyView), answerOf(m_links->instructions(range)));
    }

    std::map<Evidence, int> seen;

private:
    Answer lookUp(const Focus& focus, ViewId view)
    {
        const Item item = *m_views.itemOf(focus);
        const bool isTurned = !m_tables.contains({item.view, view}) && item.view != sourceView && view != sourceView;
        const auto table = m_tables.find(isTurned ? std::pair(view, item.view) : std::pair(item.view, view));
        Answer answer;
        if (table == m_tables.end())
            return answer;
        for (const auto& [from, to, evidence] : table->second) {
            if ((isTurned ? to : from) == item.index)
                ++seen[answer[isTurned ? from : to] = evidence];
        }
        return answer;
    }

    void expectStatements(const Focus& focus, StepId step)
    {
        if (!Test::HasFailure()) {
            EXPECT_EQ(lookUp(focus, m_views.viewOf(step)), answerOf(m_links->statements(focus, step)))
                << m_timeline[step].pass.toString() << ", from a focus of kind " << focus.index();
        }
    }

    void expectOuterPanes(const Focus& focus)
    {
        Answer ranges;
        for (const auto& [range, evidence] : m_links->source(focus))
            ranges[m_views.itemOf(range)->index] = evidence;
        if (!Test::HasFailure()) {
            EXPECT_EQ(lookUp(focus, sourceView), ranges);
            EXPECT_EQ(lookUp(focus, assemblyView), answerOf(m_links->instructions(focus)));
        }
    }

    LinksPtr m_links;
    const Timeline& m_timeline;
    LinkTables m_views;
    LinkTables::Tables m_tables;
};

} // namespace

TEST(LinkTables, GiveTheAnswersOfLinksWithTheirEvidence)
{
    std::map<Evidence, int> seen;
    for (const auto& [file, flags] : {std::pair("12-one-line-loop.c", "-O3"),
                                      {"17-phi-edge-copies.c", "-O2"},
                                      {"19-multiline-template.c", "-O2"},
                                      {"22-inline-order.c", "-O2"},
                                      {"13-eh-edges.cpp", "-O1"}}) {
        SCOPED_TRACE(file);
        const JourneyPtr journey = journeyOf(buildOf(casePath(file), flags));
        if (!journey->timeline().lastRtl())
            continue;
        TableCheck check(journey);
        check.run();
        for (const auto& [evidence, count] : check.seen)
            seen[evidence] += count;
    }
    EXPECT_THAT(seen, IsSupersetOf({Key(Evidence::Exact), Key(Evidence::Log), Key(Evidence::Location)}));
}
