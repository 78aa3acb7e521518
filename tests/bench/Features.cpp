// What no other measure times: start-up, each pane, searching, exports and stepping.

#include "bench/Bench.h"
#include "session/Search.h"

#include <QApplication>

namespace gimlet::bench {
namespace {

double settled(Bench& bench, const std::function<void()>& gesture)
{
    return millisecondsOf([&] {
        gesture();
        QApplication::processEvents();
        bench.waitUntilSettled();
    });
}

void measurePanes(Bench& bench)
{
    const std::vector<PrintedLine>& printed = bench.workspace.navigator.links()->journey().printedLines();
    bench.workspace.navigator.select(printed.at(printed.size() / 2).line, Navigator::Move::Step);
    std::printf("  opening a pane, ms:");
    for (Pane* pane : bench.window.panes().all()) {
        const bool wasClosed = pane->isHidden();
        pane->hide();
        bench.waitForQuiet();
        std::printf(" %s %.0f;", qPrintable(pane->objectName()), settled(bench, [&] { pane->takeFocus(); }));
        pane->setHidden(wasClosed);
    }
    std::puts("");
}

void measureSearches(Bench& bench)
{
    const Panes& panes = bench.window.panes();
    const QString absent = "nothing is called this";
    std::printf("  searching in vain, ms: source %.1f;",
                millisecondsOf([&] { panes.source->editor().document()->find(absent); }));
    for (const ListingPane* pane : std::initializer_list<ListingPane*>{panes.gimple, panes.rtl, panes.assembly})
        std::printf(" %s %.1f;", qPrintable(pane->objectName()),
                    millisecondsOf([&] { pane->currentView()->find(absent, 1, false); }));
    std::printf(" anything %.1f\n", millisecondsOf([&] { search(placesToGo(bench.workspace.navigator), absent); }));
}

void measureCommands(const Input& input, const std::string& symbol, double plain)
{
    const test::Scratch output;
    std::printf("  command, times plain: start-up to the last pane %.1f;",
                timeOfCommand("--screenshot " + output.path("window.png"), input, symbol) / plain);
    for (const char* command : {"functions", "asm --explain", "stages"})
        std::printf(" %s %.1f;", command, timeOfCommand(command, input, symbol) / plain);
    for (const char* ending : {"svg", "gimlet", "html"})
        std::printf(" export %s %.1f;", ending,
                    timeOfCommand("export -o " + output.path("out.") + ending, input, symbol) / plain);
    std::puts("");
}

} // namespace

void measureFeatures(const Input& input)
{
    Bench bench(input);
    bench.waitForQuiet();
    const auto functions = bench.largestFirst();
    const double plain = quantile({timeOfGcc(input), timeOfGcc(input), timeOfGcc(input)}, 0.5);
    for (const std::size_t index : std::set<std::size_t, std::greater<>>{0, functions.size() / 2}) {
        const auto& [symbol, size] = functions.at(index);
        bench.show(symbol);
        std::printf("%s, %d lines of assembly; plain %.0f ms\n", symbol.c_str(), size, plain);
        measureSearches(bench);
        measurePanes(bench);
        measureCommands(input, symbol, plain);
    }
}

void measureStepping(const Input& input)
{
    Bench bench(input);
    bench.waitForQuiet();
    Runner& runner = bench.workspace.runner;
    const auto step = [&] {
        return millisecondsOf([&] {
            runner.go(Stride::Kind::Step);
            while (runner.isBusy())
                Bench::waitFor(1);
            bench.waitForPanes();
        });
    };
    runner.setUnit(StepUnit::Instruction);
    const double first = step();
    std::vector<double> times;
    while (runner.isAlive() && times.size() < 40)
        times.push_back(step());
    std::printf(
        "stepping: to the first halt %.0f ms, which is %.1f times plain; a step %.1f ms (slowest of %zu: %.1f)\n",
        first, first / timeOfGcc(input), quantile(times, 0.5), times.size(), quantile(times, 1));
}

} // namespace gimlet::bench
