#include "bench/Bench.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTest>

namespace gimlet::bench {
namespace {

std::size_t mostBlocks(const Bench& bench)
{
    std::size_t most = 0;
    for (const Step& step : bench.workspace.navigator.links()->journey().timeline().steps())
        most = std::max(most, step.snapshot->blocks.size());
    return most - 2;
}

/// Steps through every pass that changed the function, and returns what each step took.
std::vector<double> stepThrough(Bench& bench)
{
    Navigator& navigator = bench.workspace.navigator;
    navigator.goToStep(StepId(0));
    std::vector<double> times;
    while (navigator.links()->journey().timeline().neighbour(*navigator.step(), 1, true)) {
        Bench::waitFor(pauseBetweenKeysMs);
        times.push_back(millisecondsOf([&] {
            navigator.stepBy(1, true);
            bench.waitForPanes();
        }));
    }
    return times;
}

/// Walks down the assembly, which makes the other three panes follow.
std::vector<double> followLinks(Bench& bench)
{
    std::vector<double> times;
    for (int press = 0; press < 60; ++press) {
        Bench::waitFor(20);
        times.push_back(millisecondsOf([&] {
            QTest::keyClick(bench.window.panes().assembly->currentView(),
                            press % 6 == 5 ? Qt::Key_PageDown : Qt::Key_Down);
            bench.waitForPanes();
        }));
    }
    return times;
}

/// The longest gap between two turns of the event loop.
class StallWatch {
public:
    StallWatch()
    {
        m_clock.start();
        m_pulse.setTimerType(Qt::PreciseTimer);
        m_pulse.callOnTimeout([this] { m_longest = std::max(m_longest, m_clock.restart()); });
        m_pulse.start(2);
    }

    long long during(const std::function<void()>& work)
    {
        m_longest = 0;
        m_clock.restart();
        work();
        Bench::waitFor(30);
        return m_longest;
    }

private:
    QElapsedTimer m_clock;
    QTimer m_pulse;
    qint64 m_longest = 0;
};

} // namespace

void measureSteps(const Input& input)
{
    Bench bench(input);
    bench.waitForQuiet();
    for (const auto& [symbol, size] : bench.largestFirst()) {
        if (size > 700)
            continue;
        bench.show(symbol);
        if (mostBlocks(bench) >= 60 && mostBlocks(bench) <= 100)
            break;
    }
    const std::vector<double> links = followLinks(bench);
    const std::vector<double> steps = stepThrough(bench);
    std::printf(
        "%s, up to %zu blocks: next pass %.1f ms (95%%: %.1f, slowest %.1f), link %.1f ms (95%%: %.1f, slowest %.1f)\n",
        bench.workspace.navigator.selection().function.c_str(), mostBlocks(bench), quantile(steps, 0.5),
        quantile(steps, 0.95), quantile(steps, 1), quantile(links, 0.5), quantile(links, 0.95), quantile(links, 1));
}

void measureStalls(const Input& input)
{
    Bench bench({GIMLET_BENCH_INPUTS "/search.c", input.flags});
    bench.waitForQuiet();
    StallWatch watch;
    const long long opening = watch.during([&] {
        bench.window.files().open(input.path);
        bench.waitForQuiet();
    });
    const long long choosing = watch.during([&] { bench.show(bench.largestFirst().front().first); });
    const long long following = watch.during([&] { followLinks(bench); });
    const long long stepping = watch.during([&] { stepThrough(bench); });
    const long long editing = watch.during([&] {
        for (int key = 0; key < 5; ++key) {
            bench.edit();
            Bench::waitFor(pauseBetweenKeysMs);
        }
        bench.waitForQuiet();
    });
    std::printf("%s, up to %zu blocks: longest stall in ms: opening %lld, choosing it %lld, links %lld, passes %lld, "
                "editing %lld; peak %.0f MB\n",
                bench.workspace.navigator.selection().function.c_str(), mostBlocks(bench), opening, choosing, following,
                stepping, editing, megabytes("VmHWM"));
}

} // namespace gimlet::bench
