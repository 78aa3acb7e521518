#include "support/Support.h"

#include "process/Usage.h"
#include "source/SourceFile.h"
#include "toolchain/Flags.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <iostream>
#include <thread>

namespace gimlet::test {

QString casePath(const QString& name)
{
    return QString(GIMLET_CASES) + '/' + name;
}

QString cacheFolder()
{
    return QString(GIMLET_TEST_CACHE) + "/gimlet";
}

QString testedCompiler()
{
    return qEnvironmentVariable("GIMLET_TEST_COMPILER", "gcc");
}

QStringList words(const QString& text)
{
    return *splitFlags(text);
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    if (const std::optional<Failure> failure = replaceFile(path(name), bytes))
        throw std::runtime_error(failure->message.toStdString());
    return path(name);
}

QByteArray Scratch::read(const QString& name) const
{
    return *readSourceFile(path(name));
}

QStringList Scratch::entries() const
{
    return QDir(path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden);
}

QString Scratch::script(const QString& name, const QByteArray& body) const
{
    QString file = write(name, "#!/bin/sh\n" + body + '\n');
    QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return file;
}

QString Scratch::compilerWithoutPlugins() const
{
    return script("bare-gcc", "[ \"$1\" = -print-file-name=plugin ] && echo plugin || exec '" +
                                  testedCompiler().toUtf8() + "' \"$@\"");
}

bool eventually(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    while (!condition() && !deadline.hasExpired())
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return condition();
}

bool isAlive(pid_t process)
{
    const QByteArray status = procFile(process, "stat");
    return !status.isEmpty() && !status.contains(") Z ");
}

Build buildOf(const QString& path, const QString& flags, const QString& compiler)
{
    const QFileInfo file(path);
    const auto source = std::make_shared<const SourceMap>(
        normalizedText(*readSourceFile(path)), file.fileName().toStdString(), languageOf(path, words(flags)));
    return {compiler, {file.absolutePath(), file.fileName(), words(flags), *readSourceFile(path), true}, source};
}

JourneyPtr journeyOf(const Build& build, const std::string& function)
{
    Explorer explorer(cacheFolder());
    const FunctionQuery query{function, {}, {}};
    const Exploration exploration = explorer.check(explorer.explore(build, query, Check::Follows, {}), query, {});
    if (!exploration.journey)
        throw std::runtime_error("no function " + function + ": " + exploration.compilation->failure.toStdString());
    return exploration.journey;
}

Wanted everyNthFunction(const Build& build, int stride)
{
    Wanted wanted;
    wanted.everything = stride == 1;
    if (stride > 1) {
        const std::vector<std::string> symbols = symbolsOf(*compile(build, {}, cacheFolder(), {}));
        for (std::size_t index = 0; index < symbols.size(); index += std::size_t(stride))
            wanted.symbols.push_back(symbols[index]);
    }
    return wanted;
}

Journey journeyIn(const CompilationPtr& compilation, FunctionId function)
{
    SectionReader sections(compilation->dumps->marks);
    return {compilation, function, sections, {}};
}

StepId stepOf(const Journey& journey, const std::string& pass)
{
    const std::vector<StepId> steps = journey.timeline().named(pass);
    if (steps.size() != 1)
        throw std::runtime_error("not exactly one pass " + pass);
    return steps.front();
}

const Snapshot& snapshotAt(const Journey& journey, const std::string& pass)
{
    return *journey.timeline()[stepOf(journey, pass)].snapshot;
}

std::vector<std::string> codeOf(const Snapshot& snapshot)
{
    std::vector<std::string> texts;
    for (const StatementId id : snapshot.code())
        texts.push_back(snapshot[id].text);
    return texts;
}

std::vector<std::string> passesOf(const Journey& journey)
{
    std::vector<std::string> passes;
    for (const Step& step : journey.timeline().steps())
        passes.push_back(step.pass.toString());
    return passes;
}

std::vector<std::string> symbolsOf(const Compilation& compilation)
{
    std::vector<std::string> symbols;
    for (const Function& function : compilation.catalog.functions())
        symbols.push_back(function.symbol);
    return symbols;
}

std::vector<std::string> instructionsOf(const Journey& journey)
{
    std::vector<std::string> texts;
    for (const AsmLineId id : journey.assemblyLines()) {
        if (const AsmLine& line = journey.compilation().assembly->lines[id]; line.kind == AsmLineKind::Instruction)
            texts.push_back(line.text);
    }
    return texts;
}

std::map<std::string, std::vector<std::string>> plainInstructions(const Build& build)
{
    const Scratch scratch;
    // The output keeps its usual name, from which GCC derives that of the profile.
    QStringList arguments =
        build.input.flags +
        QStringList{"-S", build.input.path, "-o", "-", "-dumpbase", QFileInfo(build.input.path).completeBaseName()};
    if (build.source->language() == Language::Fortran)
        arguments << "-J" + scratch.path();
    const ProcessResult result =
        runProcess({build.compiler, arguments, build.input.folder, {{"PWD", build.input.folder}}});
    if (!result.succeeded())
        throw std::runtime_error(result.errors.toStdString());

    std::map<std::string, std::vector<std::string>> functions;
    QByteArray open;
    for (const QByteArray& line : result.output.split('\n')) {
        if (open.isEmpty() && line.startsWith("\t.type\t") &&
            (line.endsWith("@function") || line.endsWith("%function"))) {
            open = line.mid(7, line.indexOf(',') - 7);
            functions[open.toStdString()];
        } else if (line.startsWith("\t.size\t" + open + ',')) {
            open.clear();
        } else if (!open.isEmpty() && line.size() > 1 && line[0] == '\t' && line[1] != '.') {
            functions[open.toStdString()].push_back(line.trimmed().toStdString());
        }
    }
    return functions;
}

int runProgram(int argc, char** argv, bool (*passes)(const QStringList&))
try {
    const QCoreApplication application(argc, argv);
    return passes(QCoreApplication::arguments().mid(1)) ? 0 : 1;
} catch (const std::exception& error) {
    std::cout << "FAULT: " << error.what() << '\n';
    return 1;
}

} // namespace gimlet::test
