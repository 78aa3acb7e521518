#include "bench/Bench.h"

namespace gimlet::bench {
namespace {

constexpr int samples = 12;

class Questions {
public:
    Questions(Bench& bench, const Input& input, const std::string& symbol)
        : m_bench(bench), m_workspace(bench.workspace), m_input(input), m_symbol(symbol)
    {
    }

    void measure(double plain)
    {
        m_bench.show(m_symbol);
        const LinksPtr links = m_workspace.navigator.links();
        const Timeline& timeline = links->journey().timeline();
        const double remarks =
            millisecondsOf([&] { std::ignore = std::pair(remarksOf(*links, {}), findVanished(*links)); });
        std::printf("%s, %d lines of assembly\n  window, ms:", m_symbol.c_str(),
                    links->journey().assemblyLines().size());
        measureDiffs(timeline);
        const int line = measureHistory(*links);
        std::printf(" remarks and dimming %.0f;", remarks);
        m_workspace.navigator.goToPass("tree:pre");
        m_bench.waitForQuiet();
        const double comparing =
            settled([&] { m_workspace.comparer.start({.flags = test::words("-O2 -fno-tree-pre " + m_input.flags)}); });
        m_workspace.comparer.stop();
        std::printf(" compare %.2f times plain\n  command, times plain:", comparing / plain);
        for (const QString& command :
             QStringList{"passes", "diff --pass optimized --against ssa", "trace --line " + QString::number(line),
                         "remarks", "compare --with=-fno-tree-pre"})
            std::printf(" %s %.2f;", qPrintable(command.section(' ', 0, 0)),
                        timeOfCommand(command, m_input, m_symbol) / plain);
        std::puts("");
    }

private:
    double settled(const std::function<void()>& gesture)
    {
        return millisecondsOf([&] {
            gesture();
            m_bench.waitUntilSettled();
        });
    }

    void measureDiffs(const Timeline& timeline)
    {
        Navigator& navigator = m_workspace.navigator;
        m_workspace.baseline.setShown(true);
        navigator.goToPass("ssa");
        std::vector<double> times;
        while (timeline.neighbour(*navigator.step(), 1, true)) {
            m_bench.waitForQuiet();
            Bench::waitFor(pauseBetweenKeysMs);
            times.push_back(millisecondsOf([&] {
                navigator.stepBy(1, true);
                m_bench.waitForPanes();
            }));
        }
        navigator.goToPass("optimized");
        m_bench.waitForQuiet();
        const double distant = settled([&] { m_workspace.baseline.choosePass("ssa"); });
        m_workspace.baseline.chooseStep({});
        m_workspace.baseline.setShown(false);
        std::printf(" next diff %.0f (slowest %.0f); ssa to optimized %.0f;", quantile(times, 0.5), quantile(times, 1),
                    distant);
    }

    /// Returns a line of the function that has code.
    int measureHistory(const Links& links)
    {
        const std::vector<PrintedLine>& printed = links.journey().printedLines();
        const SourceText& text = links.journey().source().text();
        std::vector<double> times;
        for (std::size_t index = 0; index < printed.size(); index += printed.size() / samples + 1) {
            m_bench.waitForQuiet();
            times.push_back(settled([&] { m_workspace.navigator.select(printed[index].line, Navigator::Move::Step); }));
        }
        m_workspace.navigator.select({}, Navigator::Move::Step);
        std::printf(" history %.0f (slowest %.0f);", quantile(times, 0.5), quantile(times, 1));
        int line = text.lineAt(*links.journey().source().offsetOf(*links.journey().function().location)) + 1;
        while (line < text.lineCount() && !links.hasCode(line))
            ++line;
        return line;
    }

    Bench& m_bench;
    Workspace& m_workspace;
    const Input& m_input;
    std::string m_symbol;
};

} // namespace

void measureQuestions(const Input& input)
{
    Bench bench(input);
    bench.waitForQuiet();
    const auto functions = bench.largestFirst();
    const double plain = quantile({timeOfGcc(input), timeOfGcc(input), timeOfGcc(input)}, 0.5);
    for (const std::size_t index : std::set<std::size_t, std::greater<>>{0, functions.size() / 2})
        Questions(bench, input, functions.at(index).first).measure(plain);
}

void measureBisection(const Input& input)
{
    Bench bench(input);
    bench.waitForQuiet();
    const double plain = quantile({timeOfGcc(input), timeOfGcc(input), timeOfGcc(input)}, 0.5);
    Bisector& bisector = bench.workspace.bisector;
    const double window = millisecondsOf([&] {
        bisector.start({});
        while (bisector.isBusy())
            Bench::waitFor(5);
    });
    const double command = timeOfCommand("bisect", input, {});
    std::printf("bisect: window %.2f s, command %.2f s, which is %.0f times plain. %s\n", window / 1000, command / 1000,
                command / plain, qPrintable(bisector.statusText().section('\n', 0, 0)));
}

} // namespace gimlet::bench
