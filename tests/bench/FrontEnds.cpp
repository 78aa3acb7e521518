#include "bench/Bench.h"
#include "core/languages/RandomProgram.h"

#include <QCoreApplication>
#include <QFile>

#include <sys/resource.h>

namespace gimlet::bench {
namespace {

struct Program {
    const char* name;
    QByteArray tiny;
    QByteArray c;
    QByteArray input;
    int samples;
};

double childMilliseconds()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/// Runs the two in turn, so that a busy machine slows both alike, and prints the median of the ratios of their CPU
/// time.
void compare(const char* what, const Command& inTiny, const Command& inC, int samples)
{
    std::vector<double> ratios;
    std::vector<double> timesInC;
    for (int sample = 0; sample < samples; ++sample) {
        const double start = childMilliseconds();
        const ProcessResult first = runProcess(inTiny);
        const double middle = childMilliseconds();
        const ProcessResult second = runProcess(inC);
        timesInC.push_back(childMilliseconds() - middle);
        ratios.push_back((middle - start) / timesInC.back());
        if (!first.succeeded() || !second.succeeded() || first.output != second.output)
            throw std::runtime_error("tiny and C disagree. " + (first.errors + second.errors).toStdString());
    }
    std::printf("  %s %.2f (C: %.0f ms)", what, quantile(ratios, 0.5), quantile(timesInC, 0.5));
}

void measure(const Program& program)
{
    const test::Scratch scratch;
    scratch.write("t.tiny", program.tiny);
    scratch.write("c.c", program.c);
    const QString gcctiny = QCoreApplication::applicationDirPath() + "/gcctiny";
    for (const QString level : {"-O0", "-O2"}) {
        const auto compile = [&](const QString& compiler, const QString& arguments) {
            return Command{compiler, test::words(level + " -w -ffp-contract=off " + arguments), scratch.path()};
        };
        std::printf("%s, %d lines, %s:", program.name, int(program.tiny.count('\n')), qPrintable(level));
        compare("to assembly", compile(gcctiny, "-S t.tiny"), compile("gcc", "-S c.c"), program.samples);
        compare("to a program", compile(gcctiny, "t.tiny -o t"), compile("gcc", "c.c -o c"), program.samples);
        compare("running", {scratch.path("t"), {}, {}, {}, program.input},
                {scratch.path("c"), {}, {}, {}, program.input}, 7);
        std::puts("");
        std::fflush(stdout);
    }
}

QByteArray inputFile(const QString& name)
{
    QFile file(GIMLET_BENCH_INPUTS "/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error(file.errorString().toStdString());
    return file.readAll();
}

} // namespace

void measureFrontEnds()
{
    std::puts("gcctiny's CPU time over gcc's, on the same program in C");
    measure({"kernels", inputFile("kernels.tiny"), inputFile("kernels.c"), "300", 21});
    const test::RandomProgram small(1, 50, true);
    measure({"random", small.tiny, small.c, "2000000 3", 21});
    const test::RandomProgram large(1, 5000, true);
    measure({"random", large.tiny, large.c, "10000 3", 5});
}

} // namespace gimlet::bench
