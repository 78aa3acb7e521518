#include "app/Options.h"

#include "app/Commands.h"
#include "toolchain/Flags.h"
#include "toolchain/Toolchain.h"
#include "workspace/OpenedExploration.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

struct Sentences {
    Q_DECLARE_TR_FUNCTIONS(Options)
};

constexpr int secondsInDay = 86400;

QList<QCommandLineOption> optionList()
{
    const QList<QCommandLineOption> options{
        {u"function"_s, Sentences::tr("a source name, signature or symbol; by default the file's first"), u"NAME"_s},
        {u"pass"_s, Sentences::tr("such as tree:dse1, ipa:inline or rtl:combine; a bare name if it is unique"),
         u"ID"_s},
        {u"against"_s, Sentences::tr("the pass that --pass is held against; by default the one before it"), u"ID"_s},
        {u"line"_s, Sentences::tr("select that line of the source, and its function"), u"N"_s},
        {u"compiler"_s, Sentences::tr("one of gimlet toolchains, a GCC on PATH, its path, or its build folder"),
         u"NAME"_s},
        {u"compile-commands"_s, Sentences::tr("the project's; by default that beside the file, above it or in build/"),
         u"FILE"_s},
        {u"trust"_s, Sentences::tr("allow a project's compiler and flags even if they load or run code")},
        {u"with"_s, Sentences::tr("another build's flags: with an -O they replace the first's, else they add to them"),
         u"\"FLAGS\""_s},
        {u"with-compiler"_s, Sentences::tr("another build's compiler"), u"NAME"_s},
        {u"test"_s, Sentences::tr("what bisect runs in place of the program, whose path stands for {} or comes last"),
         u"CMD"_s},
        {u"args"_s, Sentences::tr("the arguments with which run starts the program"), u"\"WORDS\""_s},
        {u"time-limit"_s, Sentences::tr("how many seconds run gives the program; by default 10"), u"N"_s},
        {u"json"_s, Sentences::tr("print for programs")},
        {u"explain"_s, Sentences::tr("with show or asm: say in words what each statement or instruction does")},
        {u"quick"_s, Sentences::tr("answer without waiting for the check against the plain compile")},
        {u"no-cache"_s, Sentences::tr("compile again; a command always does")},
        {u"screenshot"_s, Sentences::tr("save a picture of the window once it is up to date, and quit"), u"FILE.png"_s},
        {u"version"_s, Sentences::tr("print the version")},
        {{u"h"_s, u"help"_s}, Sentences::tr("print this help")},
    };
    return options.first(options.size() - 2) + ExportOptions::list() + options.last(2);
}

QString helpText()
{
    constexpr int column = -25;
    QString text = Sentences::tr("Gimlet shows what GCC does to your code.\n\n"
                                 "  gimlet [FILE] [OPTIONS] [-- GCC FLAGS]           opens the window\n"
                                 "  gimlet COMMAND FILE [OPTIONS] [-- GCC FLAGS]     prints an answer\n\n"
                                 "FILE can also be a folder of dumps, or a saved exploration (.gimlet).\n"
                                 "With no flags here or from a project, the flags are -O2.\n\nCommands:\n");
    for (const CommandInfo& command : commands())
        text += u"  %1%2\n"_s.arg(command.name, column).arg(command.summary);
    text += Sentences::tr("\nOptions:\n");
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
        return Failure{Sentences::tr("There is no command %1.").arg(words.front())};
    if (words.size() > 1)
        return Failure{Sentences::tr("Gimlet takes one file, but got %1.").arg(words.join(", "_L1))};
    options.input = words.value(0);
    const bool needsInput = !options.command.isEmpty() && findCommand(options.command)->needs != Needs::Nothing;
    if (!options.command.isEmpty() && !needsInput && !options.input.isEmpty())
        return Failure{Sentences::tr("The command %1 takes no file.").arg(options.command)};
    if (needsInput && options.input.isEmpty())
        return Failure{Sentences::tr("The command %1 needs a source file.").arg(options.command)};
    return std::nullopt;
}

} // namespace

std::optional<Failure> checkCombination(const Options& options)
{
    if (options.command.isEmpty() && options.json)
        return Failure{Sentences::tr("--json goes with a command.")};
    if (!options.command.isEmpty() && !options.screenshot.isEmpty())
        return Failure{Sentences::tr("--screenshot goes with the window, not with a command.")};
    const auto isFor = [&](std::initializer_list<const char*> names) {
        return std::ranges::any_of(names, [&](const char* name) { return options.command == QLatin1StringView(name); });
    };
    const bool isComplete = options.exploration || !namesExploration(options.input);
    if (isFor({"show", "diff"}) && options.pass.isEmpty() && isComplete)
        return Failure{Sentences::tr("%1 needs --pass. The command passes lists them.").arg(options.command)};
    if (isFor({"trace"}) && !options.line && isComplete)
        return Failure{Sentences::tr("trace needs --line.")};
    if (isFor({"compare"}) && !options.namesOtherBuild())
        return Failure{Sentences::tr("compare needs --with or --with-compiler.")};
    if (!options.against.isEmpty() && (!isFor({"", "diff", "export"}) || options.namesOtherBuild()))
        return Failure{Sentences::tr("--against goes with diff, export or the window, and not with another build.")};
    if (options.namesOtherBuild() && !isFor({"", "diff", "compare"}))
        return Failure{Sentences::tr("--with and --with-compiler go with compare, diff or the window.")};
    if (!options.test.isEmpty() && !isFor({"bisect"}))
        return Failure{Sentences::tr("--test goes with bisect.")};
    if ((!options.programArguments.isEmpty() || options.secondsToRun) && !isFor({"run"}))
        return Failure{Sentences::tr("--args and --time-limit go with run.")};
    if (options.secondsToRun && !(*options.secondsToRun > 0 && *options.secondsToRun <= secondsInDay))
        return Failure{
            Sentences::tr("--time-limit needs a number of seconds, above 0 and at most %1.").arg(secondsInDay)};
    if (options.quick && isFor({"run"}))
        return Failure{Sentences::tr("run needs the code of the whole file, so it cannot be --quick.")};
    if (options.explain && !isFor({"show", "asm"}))
        return Failure{Sentences::tr("--explain goes with show or asm.")};
    if (options.line && *options.line < 1)
        return Failure{Sentences::tr("--line needs a line number, counted from 1.")};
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
    if (!parser.parse(arguments.mid(0, separator))) {
        return Failure{parser.unknownOptionNames().isEmpty()
                           ? parser.errorText()
                           : Sentences::tr("%1 Flags for GCC go after --.").arg(parser.errorText())};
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
