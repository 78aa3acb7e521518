#include "languages/driver/Options.h"
#include "ir/Text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace gimlet::languages {
namespace {

using Path = std::filesystem::path;
using Spellings = std::initializer_list<std::string_view>;

bool isAnyOf(std::string_view word, Spellings spellings)
{
    return std::ranges::find(spellings, word) != spellings.end();
}

bool takesNextWord(std::string_view word)
{
    return isAnyOf(word, {"-o",      "-x",          "-dumpdir", "-dumpbase", "-dumpbase-ext",
                          "--param", "-Xassembler", "-Xlinker", "-l",        "-L",
                          "-B",      "-T",          "-u",       "-z",        "-e",
                          "-I",      "-D",          "-U",       "-isystem",  "-include"});
}

/// Flags for the preprocessor count too: they apply to C files on the same command line.
bool isOnlyForGcc(std::string_view word)
{
    return startsWithAny(word, {"-Wa,", "-Wl,", "-Wp,", "-X", "-l", "-L", "-B", "-T", "-I", "-D", "-U", "-i", "-static",
                                "-shared", "-nostd", "-fuse-ld=", "--sysroot=", "-save-temps"}) ||
           isAnyOf(word, {"-u", "-z", "-e", "-s", "-r", "-pie", "-no-pie", "-pipe", "-pthread", "-rdynamic",
                          "-nostartfiles", "-nodefaultlibs"});
}

class OptionParser {
public:
    explicit OptionParser(const FrontEnd& frontEnd) : m_frontEnd(frontEnd) {}

    Options parse(const Words& arguments)
    {
        for (auto word = arguments.begin(); word != arguments.end(); ++word) {
            if (takesNextWord(*word)) {
                if (word + 1 == arguments.end())
                    throw Fatal("missing argument to " + inQuotes(*word));
                takePair(word[0], word[1]);
                ++word;
            } else if (!word->starts_with('-') || *word == "-") {
                takeInput(*word);
            } else if (startsWithAny(*word, {"-o", "-x"})) {
                takePair(word->substr(0, 2), word->substr(2));
            } else if (!takeOwnFlag(*word) && !takeDumpFlag(*word) && !takeStyleFlag(*word)) {
                passOn({*word});
            }
        }
        return m_options;
    }

private:
    void takePair(const std::string& flag, const std::string& value)
    {
        if (flag == "-o")
            m_options.output = value;
        else if (flag == "-x")
            m_language = value;
        else if (flag == "-dumpdir")
            m_options.dumpFolder = value;
        else if (flag == "-dumpbase")
            m_options.dumpBase = value;
        else if (flag == "-dumpbase-ext")
            m_options.dumpBaseEnding = value;
        else
            passOn({flag, value});
    }

    void takeInput(const std::string& path)
    {
        const std::string& own = m_frontEnd.language;
        const bool isSource = m_language == own || (m_language == "none" && (path.ends_with('.' + own) || path == "-"));
        m_options.inputs.push_back({path, m_language, isSource, m_options.gccFlags.size()});
    }

    bool takeOwnFlag(const std::string& flag)
    {
        if (isAnyOf(flag, {"-E", "-M", "-MM", "-MD", "-MMD"}))
            throw Fatal(inQuotes(flag) + " needs a preprocessor, and " + m_frontEnd.language + " has none");
        if (flag.starts_with("-fplugin") || flag == "-flto" || flag.starts_with("-flto="))
            throw Fatal(inQuotes(flag) + " does not work with libgccjit");
        if (isAnyOf(flag, {"-fsyntax-only", "-S", "-c"}))
            m_options.goal = std::min(m_options.goal, flag == "-c"   ? Goal::Object
                                                      : flag == "-S" ? Goal::Assembly
                                                                     : Goal::Check);
        else if (isAnyOf(flag, {"--help", "--version", "-dumpversion", "-dumpfullversion", "-dumpmachine"}) ||
                 flag.starts_with("-print-"))
            m_options.question = flag;
        else if (flag == "-v")
            m_options.isVerbose = true;
        else if (flag == "-###")
            m_options.isDryRun = true;
        else if (std::ranges::count(m_frontEnd.options, flag, &FrontEnd::Option::spelling) > 0)
            m_options.frontEndFlags.insert(flag);
        else
            return false;
        return true;
    }

    bool takeDumpFlag(const std::string& flag)
    {
        bool isKnown = false;
        for (const Dump dump : {Dump::Tokens, Dump::Syntax, Dump::Jit}) {
            if (flag.starts_with("-fdump-lang-all") || flag == std::string("-fdump-lang-").append(nameOf(dump))) {
                m_options.dumps.insert(dump);
                isKnown = true;
            }
        }
        return isKnown;
    }

    bool takeStyleFlag(std::string_view flag)
    {
        ReportStyle& style = m_options.style;
        if (flag == "-fdiagnostics-plain-output") {
            style.showsCaret = false;
            style.isColoured = false;
        } else if (isAnyOf(flag, {"-fdiagnostics-show-caret", "-fno-diagnostics-show-caret"})) {
            style.showsCaret = !flag.starts_with("-fno-");
        } else if (isAnyOf(flag, {"-fdiagnostics-color", "-fdiagnostics-color=always"})) {
            style.isColoured = true;
        } else if (isAnyOf(flag, {"-fno-diagnostics-color", "-fdiagnostics-color=never"})) {
            style.isColoured = false;
        } else if (flag == "-fdiagnostics-color=auto") {
            style.isColoured.reset();
        } else if (flag.starts_with("-fdiagnostics-format=json")) {
            throw Fatal(inQuotes(flag) + " does not work with libgccjit");
        } else if (flag.starts_with("-fmax-errors=")) {
            const char* end = flag.data() + flag.size();
            const auto [stop, error] = std::from_chars(flag.data() + flag.find('=') + 1, end, style.mostErrors);
            if (error != std::errc() || stop != end)
                throw Fatal("argument to '-fmax-errors=' should be a non-negative integer");
        } else {
            return false;
        }
        return true;
    }

    /// A flag that nobody knows goes to libgccjit, which refuses it.
    void passOn(const Words& flag)
    {
        m_options.savesTemporaries |= flag[0].starts_with("-save-temps");
        m_options.gccFlags.insert(m_options.gccFlags.end(), flag.begin(), flag.end());
        if (!isOnlyForGcc(flag[0]))
            m_options.compilerFlags.push_back(flag.size() == 1 ? flag[0] : flag[0] + '=' + flag[1]);
    }

    const FrontEnd& m_frontEnd;
    Options m_options;
    std::string m_language = "none";
};

} // namespace

Options parseOptions(const FrontEnd& frontEnd, const Words& arguments)
{
    return OptionParser(frontEnd).parse(arguments);
}

std::string_view nameOf(Dump dump)
{
    return std::array{"tokens", "syntax", "jit"}.at(std::size_t(dump));
}

BaseName baseNameOf(const Options& options, const Input& source)
{
    const Path input = source.path;
    const bool namesFile = options.output && *options.output != "-" && *options.output != "/dev/null";
    const Path output = namesFile ? options.output.value_or("") : "";
    const bool links = options.goal == Goal::Program || options.goal == Goal::Check;
    const bool isAlone = options.inputs.size() == 1;
    const std::string folder = options.dumpFolder.value_or(Path(output).remove_filename());

    if (options.dumpBase) {
        const std::string ending = options.dumpBaseEnding.value_or("");
        std::string stem = Path(*options.dumpBase).has_parent_path() ? *options.dumpBase : folder + *options.dumpBase;
        const bool hasEnding = stem.ends_with(ending);
        stem.resize(stem.size() - (hasEnding ? ending.size() : 0));
        if (isAlone && (!links || options.dumpFolder))
            return {stem, hasEnding ? ending : ""};
        return {stem + '-' + input.stem().string(), input.extension()};
    }
    if (!links)
        return {folder + (namesFile ? output : input).stem().string(), input.extension()};
    const std::string program = namesFile && output.filename() != "a.out" ? output.filename() : "a";
    const bool hasPrefix = !options.dumpFolder && !(isAlone && program == input.stem());
    return {folder + (hasPrefix ? program + '-' : "") + input.stem().string(), input.extension()};
}

} // namespace gimlet::languages
