// Checks Gimlet against GCC itself, for every function of the cases and of stb_image at -O0, -O2 and -O3:
// the instructions are those of a plain `gcc -S`, the edges are those of GCC's own .dot files, and all IR is
// understood.
//
//   sweep                    all of it
//   sweep --sample           the cases, and every eighth function of stb_image at -O2
//   sweep FILE [GCC FLAGS]   any other file

#include "support/Support.h"
#include "sweep/GraphFiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <iostream>

namespace gimlet::test {
namespace {

// Counted with Debian 12's GCC 12.2 and libstb-dev. A sweep that saw fewer would prove less than it says.
constexpr int functionsInCases = 197;
constexpr int functionsInSample = 35;
constexpr int functionsInStbImage = 756;
constexpr int sampleStride = 8;

std::string within(const std::string& whole, const std::string& part)
{
    return whole + " " + part;
}

struct Tally {
    int functions = 0;
    int graphs = 0;
    int lines = 0;
    int faults = 0;
    std::map<Evidence, int> instructions;

    void fault(const std::string& where, const std::string& what)
    {
        if (++faults <= 40)
            std::cout << "FAULT " << where << ": " << what << '\n';
    }

    [[nodiscard]] double percentUpTo(Evidence weakest) const
    {
        double part = 0;
        double all = 0;
        for (const auto& [evidence, count] : instructions) {
            part += evidence <= weakest ? count : 0;
            all += count;
        }
        return 100 * part / all;
    }
};

void checkUnderstood(const Journey& journey, const std::string& where, Tally& tally)
{
    for (const Step& step : journey.timeline().steps()) {
        tally.lines += step.snapshot->lines.size();
        if (step.snapshot->notUnderstood == 0)
            continue;
        const auto line = std::ranges::find(step.snapshot->lines, StatementKind::NotUnderstood,
                                            [](const Line& l) { return l.statement->kind; });
        tally.fault(within(where, step.pass.toString()), line == step.snapshot->lines.end()
                                                             ? "the chain of insns is broken"
                                                             : "not understood: " + line->statement->text);
        return;
    }
}

void checkGraphs(const Journey& journey, const std::map<std::string, EdgeSet>& drawn, const std::string& where,
                 Tally& tally)
{
    for (const auto& [pass, edges] : drawn) {
        const std::vector<StepId> steps = journey.timeline().named(pass);
        if (steps.size() != 1)
            tally.fault(within(where, pass), "GCC drew a graph, but the timeline lacks the pass");
        else if (edgesOf(*journey.timeline()[steps.front()].snapshot) != edges)
            tally.fault(within(where, pass), "the edges differ from GCC's");
        ++tally.graphs;
    }
    // GCC draws nothing for a function in the pass that outlines it.
    for (const Step& step : journey.timeline().steps()) {
        if (step.snapshot->hasGraph && !drawn.contains(step.pass.toString()) && &step != &journey.timeline()[StepId(0)])
            tally.fault(within(where, step.pass.toString()), "the timeline has a graph that GCC did not draw");
    }
}

void countEvidence(const Journey& journey, Tally& tally)
{
    for (const AsmLineId id : journey.assemblyLines()) {
        if (journey.compilation().assembly->lines[id].kind == AsmLineKind::Instruction)
            ++tally.instructions[journey.evidenceFor(id)];
    }
}

Tally sweep(const Build& build, int stride = 1)
{
    const CompilationPtr compilation = compile(build, {everyNthFunction(build, stride)}, cacheFolder(), {});
    const std::string title = (build.input.path + ' ' + build.input.flags.join(' ')).toStdString();
    Tally tally;
    if (compilation->outcome != Outcome::Compiled) {
        tally.fault(title, compilation->failure.toStdString());
        return tally;
    }
    auto plain = plainInstructions(build);
    auto drawn = graphsDrawnByGcc(build);
    for (const FunctionId id : compilation->catalog.functions().ids()) {
        const Function& function = compilation->catalog[id];
        const auto expected = plain.extract(function.symbol);
        if (!compilation->covers(id))
            continue;
        const Journey journey = journeyIn(compilation, id);
        const std::string where = within(title, function.symbol);
        ++tally.functions;
        if (instructionsOf(journey) != (expected ? expected.mapped() : std::vector<std::string>()))
            tally.fault(where, "the instructions differ from those of gcc -S");
        if (function.emitted && function.record && journey.timeline().steps().back().pass.name != "final-insns")
            tally.fault(where, "the timeline does not reach the final insns");
        checkUnderstood(journey, where, tally);
        if (function.record)
            checkGraphs(journey, drawn[function.record->uid], where, tally);
        countEvidence(journey, tally);
    }
    for (const auto& [symbol, instructions] : plain)
        tally.fault(within(title, symbol), "gcc -S has this function, but Gimlet does not");
    return tally;
}

void print(const std::string& title, const Tally& tally)
{
    std::cout.precision(3);
    std::cout << title << ": " << tally.functions << " functions, " << tally.graphs << " graphs, " << tally.lines
              << " lines of IR; "
              << "instructions linked: exact " << tally.percentUpTo(Evidence::Exact) << "%, with log "
              << tally.percentUpTo(Evidence::Log) << "%, with compiler " << tally.percentUpTo(Evidence::Compiler)
              << "%, with location " << tally.percentUpTo(Evidence::Location) << "%; " << tally.faults << " faults"
              << std::endl;
}

void add(Tally& sum, const Tally& part)
{
    sum.functions += part.functions;
    sum.graphs += part.graphs;
    sum.lines += part.lines;
    sum.faults += part.faults;
    for (const auto& [evidence, count] : part.instructions)
        sum.instructions[evidence] += count;
}

/// A case's first line starts with its flags. Those that are not about dumps or the level apply at every level.
Tally sweepCases()
{
    const QRegularExpression optimization(R"( (-f(openmp|tree-par|ipa-|stack-)[\w=-]*))");
    Tally sum;
    for (const QFileInfo& file : QDir(casePath({})).entryInfoList(QDir::Files)) {
        const QString firstLine =
            QString::fromStdString(buildOf(file.filePath(), {}).source->text().bytes()).section('\n', 0, 0);
        for (const QString level : {"-O0", "-O2", "-O3"})
            add(sum, sweep(buildOf(file.filePath(), level + ' ' + optimization.match(firstLine).captured(1))));
    }
    print("cases", sum);
    return sum;
}

Tally sweepStbImage(const QStringList& levels, int stride)
{
    Tally sum;
    for (const QString& level : levels) {
        Tally tally =
            sweep(buildOf("/usr/include/stb/stb_image.h", level + " -x c -DSTB_IMAGE_IMPLEMENTATION"), stride);
        if (level == "-O2" && !(tally.percentUpTo(Evidence::Log) >= 75 && tally.percentUpTo(Evidence::Compiler) >= 90))
            tally.fault("stb_image -O2", "too few instructions are linked");
        print("stb_image " + level.toStdString(), tally);
        add(sum, tally);
    }
    return sum;
}

bool passes(const Tally& tally, int expectedFunctions)
{
    if (tally.functions != expectedFunctions)
        std::cout << "FAULT: saw " << tally.functions << " functions, not " << expectedFunctions << '\n';
    return tally.faults == 0 && tally.functions == expectedFunctions && tally.graphs > tally.functions;
}

bool run(const QStringList& arguments)
{
    const bool isSample = arguments == QStringList{"--sample"};
    if (!arguments.isEmpty() && !isSample) {
        const Tally tally = sweep(buildOf(arguments.front(), arguments.mid(1).join(' ')));
        print(arguments.front().toStdString(), tally);
        return tally.faults == 0;
    }
    const bool casesPass = passes(sweepCases(), functionsInCases);
    const bool stbPasses = isSample ? passes(sweepStbImage({"-O2"}, sampleStride), functionsInSample)
                                    : passes(sweepStbImage({"-O0", "-O2", "-O3"}, 1), functionsInStbImage);
    return casesPass && stbPasses;
}

} // namespace
} // namespace gimlet::test

int main(int argc, char** argv)
{
    return gimlet::test::runProgram(argc, argv, gimlet::test::run);
}
