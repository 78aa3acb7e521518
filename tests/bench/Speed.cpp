#include "bench/Bench.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cmath>

namespace gimlet::bench {

void measureSpeed(const Input& input)
{
    Bench bench(input);
    bench.waitForQuiet();

    // Each round times a plain compile beside the rest, so that a busy moment of the machine weighs on both.
    const auto functions = bench.functions();
    std::vector<double> plain;
    std::vector<double> window;
    std::vector<double> quick;
    std::vector<double> checked;
    for (int round = 0; round < input.functions; ++round) {
        const std::size_t spread = (2 * std::size_t(round) + 1) * functions.size() / (2 * std::size_t(input.functions));
        const std::string& symbol = functions.at(spread).first;
        bench.workspace.navigator.showFunction(symbol);
        bench.waitForPanes();
        window.push_back(millisecondsOf([&] {
            bench.edit();
            bench.waitForPanes();
        }));
        if (bench.workspace.navigator.selection().function != symbol)
            throw std::runtime_error("the edit left " + symbol);
        bench.waitForQuiet();
        plain.push_back(timeOfGcc(input));
        quick.push_back(timeOfCommand("passes --no-cache --quick", input, symbol));
        checked.push_back(timeOfCommand("passes --no-cache", input, symbol));
    }
    const double unit = quantile(plain, 0.5);
    const double allDumps =
        input.dumpsAll ? timeOfGcc(input, "-fdump-tree-all-lineno-blocks-details -fdump-ipa-all-lineno-blocks-details "
                                          "-fdump-rtl-all-lineno-blocks-details")
                       : NAN;
    std::printf("%-20s plain %6.0f ms | window %.2f (slowest %.2f) | --quick %.2f | checked %.2f | all dumps %.1f | "
                "peak %.0f MB | %d timings, %zu functions\n",
                qPrintable(QFileInfo(input.path).fileName()), unit, quantile(window, 0.5) / unit,
                quantile(window, 1) / unit, quantile(quick, 0.5) / unit, quantile(checked, 0.5) / unit, allDumps / unit,
                megabytes("VmHWM"), input.functions, functions.size());
}

void measureEdits(const Input& input)
{
    Bench bench(input);
    bench.waitForQuiet();
    std::printf("%-20s memory after", qPrintable(QFileInfo(input.path).fileName()));
    for (int edit = 1; edit <= 500; ++edit) {
        bench.edit();
        bench.waitForPanes();
        if (edit % 100 == 0)
            std::printf(" %d edits: %.0f MB;", edit, megabytes("VmRSS"));
    }
    std::printf(" peak %.0f MB\n", megabytes("VmHWM"));
}

void measureGrowth()
{
    const auto costOf = [](int branches) {
        QByteArray source = "int g(int);\nint f(int *p, int s) {\n";
        for (int line = 0; line < branches; ++line)
            source +=
                QString("  if (p[%1] > s) s += g(s ^ %1); else p[%1] = s * %2;\n").arg(line).arg(line + 3).toUtf8();
        const test::Scratch scratch;
        const Build build = test::buildOf(scratch.write("f.c", source + "  return s;\n}\n"), "-O2");
        const double before = ownCpuMilliseconds();
        const Links links(test::journeyOf(build));
        return std::pair(ownCpuMilliseconds() - before, double(links.journey().compilation().dumps->bytes));
    };
    costOf(1);
    const auto [small, smallDumps] = costOf(40);
    const auto [large, largeDumps] = costOf(400);
    std::printf(
        "a function ten times as large: Gimlet's own time grows %.1f times (%.0f to %.0f ms), GCC's dumps %.1f times\n",
        large / small, small, large, largeDumps / smallDumps);
}

} // namespace gimlet::bench
