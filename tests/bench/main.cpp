// Times the window and the commands. docs/performance.md has the method and the figures.
//
//   bench                            everything, on the standard inputs
//   bench MEASURE FILE [GCC FLAGS]   speed, steps, stalls, edits, questions, features, stepping or bisect, on any file
//   bench growth
//   bench front-ends

#include "app/Memory.h"
#include "bench/Bench.h"
#include "painting/WindowStyle.h"
#include "toolchain/Flags.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QProcess>

namespace {

using namespace gimlet;

constexpr qint64 largestFileDumpedWhole = 1 << 20;

/// Each measure has a process of its own, so that its peak of memory is its own.
int measureAll()
{
    const QString search = GIMLET_BENCH_INPUTS "/search.c";
    const QString words = GIMLET_BENCH_INPUTS "/words.cpp";
    const QString punning = GIMLET_BENCH_INPUTS "/punning.c";
    const QString duktape = "/usr/share/duktape/duktape.c";
    const QStringList stbImage{"/usr/include/stb/stb_image.h", "-xc", "-DSTB_IMAGE_IMPLEMENTATION"};
    int status = 0;
    for (const QStringList& measure : QList<QStringList>{{"speed", search},
                                                         {"speed", words},
                                                         QStringList{"speed"} + stbImage,
                                                         {"speed", duktape},
                                                         QStringList{"steps"} + stbImage,
                                                         QStringList{"stalls"} + stbImage,
                                                         {"stalls", duktape},
                                                         {"edits", search},
                                                         {"growth"},
                                                         {"front-ends"},
                                                         {"questions", search},
                                                         QStringList{"questions"} + stbImage,
                                                         {"features", search},
                                                         {"features", "/usr/include/stb/stb_vorbis.h", "-xc"},
                                                         {"stepping", punning},
                                                         {"stepping", punning, "-DLARGE"},
                                                         {"bisect", punning},
                                                         {"bisect", punning, "-DLARGE"}})
        status |= QProcess::execute(QCoreApplication::applicationFilePath(), measure);
    return status;
}

int measure(const QStringList& arguments)
{
    const QMap<QString, void (*)(const bench::Input&)> measures{
        {"speed", bench::measureSpeed},         {"steps", bench::measureSteps},
        {"stalls", bench::measureStalls},       {"edits", bench::measureEdits},
        {"questions", bench::measureQuestions}, {"bisect", bench::measureBisection},
        {"features", bench::measureFeatures},   {"stepping", bench::measureStepping}};
    if (arguments == QStringList{"growth"}) {
        bench::measureGrowth();
    } else if (arguments == QStringList{"front-ends"}) {
        bench::measureFrontEnds();
    } else if (arguments.size() >= 2 && measures.contains(arguments[0])) {
        const bool isHuge = QFileInfo(arguments[1]).size() > largestFileDumpedWhole;
        measures[arguments[0]]({arguments[1], joinFlags(arguments.mid(2)), isHuge ? 7 : 15, !isHuge});
    } else {
        std::printf("usage: bench [growth | front-ends | %s FILE [GCC FLAGS]]\n",
                    qPrintable(measures.keys().join('|')));
        return 2;
    }
    return 0;
}

} // namespace

int main(int argc, char** argv)
try {
    returnFreedMemoryPromptly();
    const QStringList arguments(argv + 1, argv + argc);
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("GIMLET_TEST_PLATFORM", "offscreen").toUtf8());
    QLoggingCategory::setFilterRules("default.warning=false");
    argc = 1;
    const QApplication application(argc, argv);
    QApplication::setStyle(new WindowStyle);
    return arguments.isEmpty() ? measureAll() : measure(arguments);
} catch (const std::exception& error) {
    std::printf("the benchmark failed: %s\n", error.what());
    return 1;
}
