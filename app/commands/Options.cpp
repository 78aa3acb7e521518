#include "commands/Options.h"

#include "commands/Commands.h"
#include "sharing/OpenedExploration.h"
#include "toolchain/Flags.h"
#include "toolchain/Toolchain.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int secondsInDay = 86400;

QList<QCommandLineOption> optionList()
{
    const QList<QCommandLineOption> options{
        {u"function"_s, u"a source name, signature or symbol; by default the file's first"_s, u"NAME"_s},
        {u"pass"_s, u"such as tree:dse1, ipa:inline or rtl:combine; a bare name if it is unique"_s, u"ID"_s},
        {u"against"_s, u"the pass that --pass is held against; by default the one before it"_s, u"ID"_s},
        {u"line"_s, u"select that line of the source, and its function"_s, u"N"_s},
        {u"compiler"_s, u"one of gimlet toolchains, a GCC on PATH, its path, or its build folder"_s, u"NAME"_s},
        {u"compile-commands"_s, u"the project's; by default that beside the file, above it or in build/"_s, u"FILE"_s},
        {u"trust"_s, u"allow a project's compiler and flags even if they load or run code"_s},
        {u"with"_s, u"another build's flags: with an -O they replace the first's, else they add to them"_s,
         u"\"FLAGS\""_s},
        {u"with-compiler"_s, u"another build's compiler"_s, u"NAME"_s},
        {u"test"_s, u"what bisect runs in place of the program, whose path stands for {} or comes last"_s, u"CMD"_s},
        {u"args"_s, u"the arguments with which run starts the program"_s, u"\"WORDS\""_s},
        {u"time-limit"_s, u"how many seconds run gives the program; by default 10"_s, u"N"_s},
        {u"json"_s, u"print for programs"_s},
        {u"explain"_s, u"with show or asm: say in words what each statement or instruction does"_s},
        {u"quick"_s, u"answer without waiting for the check against the plain compile"_s},
        {u"no-cache"_s, u"compile again; a command always does"_s},
        {u"screenshot"_s, u"save a picture of the window once it is up to date, and quit"_s, u"FILE.png"_s},
        {u"version"_s, u"print the version"_s},
        {{u"h"_s, u"help"_s}, u"print this help"_s},
    };
    return options.first(options.size() - 2) + ExportOptions::list() + options.last(2);
}

QString helpText()
{
    constexpr int column = -25;
    QString text = u"Gimlet shows what GCC does to your code.\n\n"
                   "  gimlet [FILE] [OPTIONS] [-- GCC FLAGS]           opens the window\n"
                   "  gimlet COMMAND FILE [OPTIONS] [-- GCC FLAGS]     prints an answer\n\n"
                   "FILE can also be a folder of dumps, or a saved exploration (.gimlet).\n"
                   "With no flags here or from a project, the flags are -O2.\n\nCommands:\n"_s;
    for (const CommandInfo& command : commands())
        text += u"  %1%2\n"_s.arg(command.name, column).arg(command.summary);
    text += u"\nOptions:\n"_s;
    for (const QCommandLineOption& option : optionList())
        text += u"  %1%2\n"_s.arg("--"_L1 + option.names().last() + u' ' + option.valueName(), column)
                    .arg(option.description());
    return text;
}

std::optional<Failure> takeCommandAndInput(QStringList words, Options& options)
{
    if (!words.isEmpty() && findCommand(words.front()))
        options.command = words.takeFirst();
    else if (words.size() > 1 && !QFileInfo::exists(words.front()))
        return Failure{u"There is no command %1."_s.arg(words.front())};
    if (words.size() > 1)
        return Failure{u"Gimlet takes one file, but got %1."_s.arg(words.join(", "_L1))};
    if (!options.command.isEmpty() && findCommand(options.command)->needs == Needs::PatternName) {
        options.patternName = words.value(0);
        return words.isEmpty() ? std::optional(Failure{u"The command pattern needs a name, such as movsi."_s})
                               : std::nullopt;
    }
    options.input = words.value(0);
    const bool needsInput = !options.command.isEmpty() && findCommand(options.command)->needs != Needs::Nothing;
    if (!options.command.isEmpty() && !needsInput && !options.input.isEmpty())
        return Failure{u"The command %1 takes no file."_s.arg(options.command)};
    if (needsInput && options.input.isEmpty())
        return Failure{u"The command %1 needs a source file."_s.arg(options.command)};
    return std::nullopt;
}

} // namespace

std::optional<Failure> checkCombination(const Options& options)
{
    if (options.command.isEmpty() && options.json)
        return Failure{u"--json goes with a command."_s};
    if (!options.command.isEmpty() && !options.screenshot.isEmpty())
        return Failure{u"--screenshot goes with the window, not with a command."_s};
    const auto isFor = [&](std::initializer_list<const char*> names) {
        return std::ranges::any_of(names, [&](const char* name) { return options.command == QLatin1StringView(name); });
    };
    const bool isComplete = options.exploration || !namesExploration(options.input);
    if (isFor({"show", "diff"}) && options.pass.isEmpty() && isComplete)
        return Failure{u"%1 needs --pass. The command passes lists them."_s.arg(options.command)};
    if (isFor({"trace"}) && !options.line && isComplete)
        return Failure{u"trace needs --line."_s};
    if (isFor({"compare"}) && !options.namesOtherBuild())
        return Failure{u"compare needs --with or --with-compiler."_s};
    if (!options.against.isEmpty() && (!isFor({"", "diff", "export"}) || options.namesOtherBuild()))
        return Failure{u"--against goes with diff, export or the window, and not with another build."_s};
    if (options.namesOtherBuild() && !isFor({"", "diff", "compare"}))
        return Failure{u"--with and --with-compiler go with compare, diff or the window."_s};
    if (!options.test.isEmpty() && !isFor({"bisect"}))
        return Failure{u"--test goes with bisect."_s};
    if ((!options.programArguments.isEmpty() || options.secondsToRun) && !isFor({"run"}))
        return Failure{u"--args and --time-limit go with run."_s};
    if (options.secondsToRun && !(*options.secondsToRun > 0 && *options.secondsToRun <= secondsInDay))
        return Failure{u"--time-limit needs a number of seconds, above 0 and at most %1."_s.arg(secondsInDay)};
    if (options.quick && isFor({"run"}))
        return Failure{u"run needs the code of the whole file, so it cannot be --quick."_s};
    if (options.explain && !isFor({"show", "asm"}))
        return Failure{u"--explain goes with show or asm."_s};
    if (options.line && *options.line < 1)
        return Failure{u"--line needs a line number, counted from 1."_s};
    return std::nullopt;
}

Result<Options> parseOptions(const QStringList& arguments)
{
    Options options;
    const qsizetype separator = arguments.indexOf("--"_L1);
    if (separator >= 0 && separator + 1 < arguments.size())
        options.flags = arguments.mid(separator + 1);

    QCommandLineParser parser;
    parser.addOptions(optionList());
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    QStringList own = arguments.mid(0, separator);
    for (QString& word : own) {
        // No option has a dot in its name, and `--` cannot mark a file, since GCC's flags follow it.
        if (word.startsWith(u'-') && word.section(u'=', 0, 0).contains(u'.') && QFileInfo::exists(word))
            word.prepend("./"_L1);
    }
    if (!parser.parse(own)) {
        return Failure{parser.unknownOptionNames().isEmpty()
                           ? parser.errorText()
                           : u"%1 Flags for GCC go after --."_s.arg(parser.errorText())};
    }
    if (parser.isSet(u"help"_s) || parser.isSet(u"version"_s)) {
        options.information = parser.isSet(u"help"_s) ? helpText() : u"Gimlet " GIMLET_VERSION "\n"_s;
        return options;
    }

    options.function = parser.value(u"function"_s);
    options.pass = parser.value(u"pass"_s);
    options.json = parser.isSet(u"json"_s);
    options.explain = parser.isSet(u"explain"_s);
    options.quick = parser.isSet(u"quick"_s);
    options.screenshot = parser.value(u"screenshot"_s);
    options.compiler = parser.value(u"compiler"_s);
    options.compileCommands = parser.value(u"compile-commands"_s);
    options.trust = parser.isSet(u"trust"_s);
    if (parser.isSet(u"line"_s))
        options.line = parser.value(u"line"_s).toInt();
    options.against = parser.value(u"against"_s);
    options.withCompiler = parser.value(u"with-compiler"_s);
    const Result<QStringList> with = splitFlags(parser.value(u"with"_s));
    const Result<QStringList> test = splitFlags(parser.value(u"test"_s));
    if (!with || !test)
        return (with ? test : with).failure();
    options.withFlags = parser.isSet(u"with"_s) ? std::optional(*with) : std::nullopt;
    options.test = *test;
    const Result<QStringList> programArguments = splitFlags(parser.value(u"args"_s));
    if (!programArguments)
        return programArguments.failure();
    options.programArguments = *programArguments;
    if (parser.isSet(u"time-limit"_s))
        options.secondsToRun = parser.value(u"time-limit"_s).toDouble();

    std::optional<Failure> failure = takeCommandAndInput(parser.positionalArguments(), options);
    if (!failure)
        failure = checkCombination(options);
    if (failure)
        return *failure;
    const Result<ExportOptions> exporting = ExportOptions::from(parser, options.command);
    if (!exporting)
        return exporting.failure();
    options.exporting = *exporting;
    return options;
}

std::optional<QStringList> Options::otherFlags(const QStringList& first) const
{
    const auto isLevel = [](const QString& flag) { return flag.startsWith("-O"_L1); };
    return !withFlags || std::ranges::any_of(*withFlags, isLevel) ? withFlags : first + *withFlags;
}

QStringList Options::flagsFor(const std::optional<Project>& project) const
{
    return project ? project->flags.all + flags : flags.isEmpty() ? QStringList{u"-O2"_s} : flags;
}

QString Options::compilerFor(const std::optional<Project>& project) const
{
    return !compiler.isEmpty() ? compiler : project ? project->compiler : defaultCompiler();
}

Result<std::optional<Project>> Options::project() const
{
    Result<std::optional<Project>> found =
        exploration ? std::optional(exploration->project) : findProject(input, compileCommands);
    if (found && *found && !compiler.isEmpty())
        (*found)->knowsCompiler = true;
    return found;
}

QString cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/gimlet"_L1;
}

} // namespace gimlet
