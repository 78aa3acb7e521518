#include "experiments/Trials.h"

#include "execution/Launcher.h"
#include "execution/Linker.h"
#include "execution/Simulator.h"
#include "process/Files.h"
#include "process/Sentences.h"
#include "toolchain/Stamp.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr std::chrono::minutes testTimeLimit{10};
constexpr int repeats = 2;

} // namespace

Trials::Trials(Toolchain toolchain, CompileInput input, QStringList test, std::stop_token stop)
    : m_toolchain(std::move(toolchain)), m_input(std::move(input)), m_test(std::move(test)), m_stop(std::move(stop))
{
}

Result<QByteArray> Trials::assemblyWith(const QStringList& flags)
{
    if (!m_folder)
        return m_folder.failure();
    Result<Invocation> invocation = Invocation::prepare(m_toolchain, m_input, (*m_folder)->path());
    if (!invocation)
        return invocation.failure();
    // With passes off, GCC warns of things that it would have proved harmless.
    invocation->addArguments(flags + QStringList{u"-w"_s});
    const ProcessResult result = runProcess(invocation->command(), m_stop);
    const std::optional<QByteArray> assembly = result.succeeded() ? contentsOf(invocation->outputFile()) : std::nullopt;
    if (!assembly)
        return Failure{result.firstError()};
    if (!invocation->readTheRightText())
        return Failure{Sentences::tr("This compiler cannot be given unsaved text. Save the file to compile it.")};
    return *assembly;
}

std::optional<Failure> Trials::link(const QByteArray& assembly)
{
    return linkProgram(m_toolchain, m_input, assembly, scratchFile(u"program"_s), m_stop);
}

Result<Behaviour> Trials::run() const
{
    const QString program = scratchFile(u"program"_s);
    QStringList words = m_test;
    if (words.filter("{}"_L1).isEmpty())
        words << program;
    words.replaceInStrings(u"{}"_s, program);
    // The user's own test knows how to run the program.
    const bool simulates = m_test.isEmpty() && m_toolchain.isMrmr16();
    const Result<Launcher> launcher = m_test.isEmpty() && !simulates ? findLauncher(m_toolchain, m_stop) : Launcher();
    if (!launcher)
        return launcher.failure();
    Command command = launcher->command(words.front(), words.mid(1));
    command.workingFolder = m_input.folder;
    keepProfilesIn((*m_folder)->path(), command);
    const RunLimits ofProgram;
    command.limits =
        m_test.isEmpty() ? Limits{.time = ofProgram.time, .memoryBytes = ofProgram.memoryBytes} : Limits{testTimeLimit};
    const ProcessResult result = simulates ? simulateFile(m_toolchain, program, m_stop) : runProcess(command, m_stop);
    if (result.ending == Ending::NotStarted || result.ending == Ending::Cancelled)
        return Failure{result.sentence};
    // How far a run had come when it was stopped is chance.
    const bool ended = result.ending == Ending::Exited || result.ending == Ending::Crashed;
    return ended ? Behaviour{result.ending, result.exitCode, result.output} : Behaviour{result.ending, 0, {}};
}

Result<Behaviour> Trials::behaviourOf(const QByteArray& assembly)
{
    const QByteArray key = digest(assembly).toLatin1();
    if (m_behaviours.contains(key))
        return m_behaviours[key];
    if (std::optional<Failure> failure = link(assembly))
        return *failure;
    Result<Behaviour> behaviour = run();
    if (behaviour)
        m_behaviours[key] = *behaviour;
    return behaviour;
}

bool Trials::isRepeatable(const QByteArray& assembly)
{
    const Result<Behaviour> first = behaviourOf(assembly);
    if (!first || link(assembly))
        return false;
    for (int round = 0; round < repeats; ++round) {
        if (const Result<Behaviour> again = run(); !again || *again != *first)
            return false;
    }
    return true;
}

} // namespace gimlet
