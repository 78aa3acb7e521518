#include "toolchain/Stages.h"

#include "process/Files.h"
#include "process/Sentences.h"
#include "toolchain/Flags.h"

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr auto objectName = "object.o"_L1;
constexpr auto programName = "program"_L1;

std::optional<Stage> stageOf(const QStringList& words)
{
    const QString program = QFileInfo(words.value(0)).fileName().section(u'-', -1);
    if (program == "collect2"_L1 || program.startsWith("ld"_L1))
        return Stage::Link;
    if (program == "as"_L1)
        return Stage::Assemble;
    if (!program.startsWith("cc1"_L1) && program != "f951"_L1)
        return std::nullopt;
    return words.contains("-E"_L1) ? Stage::Preprocess : Stage::Compile;
}

Result<QByteArray> productOf(const ProcessResult& result, const QString& path)
{
    if (std::optional<QByteArray> product = result.succeeded() ? contentsOf(path) : std::nullopt)
        return *product;
    return Failure{result.errors.isEmpty() ? result.sentence : QString::fromUtf8(result.errors).trimmed()};
}

} // namespace

Result<std::array<StageCommand, allStages.size()>> stageCommands(const Toolchain& toolchain, const CompileInput& input,
                                                                 const std::stop_token& stop)
{
    const Result<QStringList> flags = flagsForCapture(input.flags);
    if (!flags)
        return flags.failure();
    // The language has to be named before the file, and libraries after it.
    QStringList before = flagsForHeader(input.path, input.flags);
    QStringList after;
    for (qsizetype index = 0; index < flags->size();) {
        const QStringList words = flags->mid(index, takesValue(flags->at(index)) ? 2 : 1);
        (words.front().startsWith("-l"_L1) ? after : before) += words;
        index += words.size();
    }
    const QString program = "./"_L1 + QFileInfo(input.path).completeBaseName();
    std::array<StageCommand, allStages.size()> commands;
    QString file = input.path;
    if (!toolchain.frontEnd.isEmpty()) {
        file = program + ".s"_L1;
        commands.at(std::size_t(Stage::Compile)) = {QStringList{toolchain.frontEnd} + before +
                                                        QStringList{u"-S"_s, input.path, u"-o"_s, file},
                                                    input.path, file};
    }
    Command command = toolchain.command(before + QStringList{u"-###"_s, u"-save-temps"_s, file, u"-o"_s, program} +
                                        after + runtimeLibraries(input.path, input.flags));
    command.workingFolder = input.folder;
    const ProcessResult result = runProcess(command, stop);

    for (const QString& line : QString::fromUtf8(result.errors).split(u'\n')) {
        const Result<QStringList> words = splitFlags(line.startsWith(u' ') ? line : QString());
        if (const std::optional<Stage> stage = words ? stageOf(*words) : std::nullopt) {
            const QString output = words->value(words->lastIndexOf("-o"_L1) + 1);
            commands.at(std::size_t(*stage)) = {*words, std::exchange(file, output), output};
        }
    }
    // The driver for mrmr16 fails where it would assemble.
    if ((!result.succeeded() && !toolchain.isMrmr16()) || commands.at(std::size_t(Stage::Compile)).words.isEmpty())
        return Failure{Sentences::tr("The driver did not say what it runs. %1").arg(result.sentence)};
    return commands;
}

StageRunner::StageRunner(Toolchain toolchain, CompileInput input, std::stop_token stop)
    : m_toolchain(std::move(toolchain)), m_input(std::move(input)), m_stop(std::move(stop))
{
}

Result<QByteArray> StageRunner::runCompiler(const QString& stage)
{
    if (!m_folder)
        return m_folder.failure();
    const Result<Invocation> invocation = Invocation::prepare(m_toolchain, m_input, (*m_folder)->path(), stage);
    if (!invocation)
        return invocation.failure();
    m_assemblyFile = invocation->outputFile();
    return productOf(runProcess(invocation->command(), m_stop), m_assemblyFile);
}

ProcessResult StageRunner::runDriver(const QStringList& arguments) const
{
    Command command = m_toolchain.command(arguments);
    command.workingFolder = m_input.folder;
    command.environment[u"TMPDIR"_s] = (*m_folder)->path();
    return runProcess(command, m_stop);
}

Result<QByteArray> StageRunner::assemble()
{
    const QString listing = scratchFile(u"listing"_s);
    return productOf(
        runDriver(*flagsForCapture(m_input.flags) +
                  QStringList{u"-c"_s, u"-xassembler"_s, m_assemblyFile, u"-o"_s, scratchFile(objectName),
                              u"-Xassembler"_s, "-aln="_L1 + listing,
                              u"-Wa,--listing-lhs-width=4,--listing-lhs-width2=4,--listing-cont-lines=0"_s}),
        listing);
}

ProcessResult StageRunner::link(const QStringList& symbols)
{
    QStringList arguments{scratchFile(objectName), u"-o"_s, scratchFile(programName), u"-Wl,--trace,--no-demangle"_s};
    for (const QString& symbol : symbols)
        arguments << u"-Xlinker"_s << "--trace-symbol="_L1 + symbol;
    ProcessResult result =
        runDriver(arguments + *flagsForCapture(m_input.flags) + runtimeLibraries(m_input.path, m_input.flags));
    const QByteArray object = QFileInfo(m_input.path).completeBaseName().toUtf8() + ".o";
    for (QByteArray* text : {&result.output, &result.errors})
        text->replace(scratchFile(objectName).toUtf8(), object);
    return result;
}

QString StageRunner::objdump(Product product, const QStringList& options) const
{
    const QString file = scratchFile(product == Product::Object ? objectName : programName);
    const ProcessResult result =
        runProcess(m_toolchain.toolCommand(u"objdump"_s, options + QStringList{u"--wide"_s, file}, m_stop), m_stop);
    // It starts with the name of our file.
    return result.succeeded() ? QString::fromUtf8(result.output).section(u'\n', 2).trimmed()
                              : Sentences::tr("%1 It is part of binutils.").arg(result.sentence);
}

} // namespace gimlet
