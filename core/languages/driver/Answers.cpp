#include "languages/driver/Answers.h"

#include <algorithm>
#include <cctype>
#include <cstdio>

namespace gimlet::languages {
namespace {

std::string gccVersion()
{
    return std::to_string(gcc_jit_version_major()) + '.' + std::to_string(gcc_jit_version_minor()) + '.' +
           std::to_string(gcc_jit_version_patchlevel());
}

void printHelp(const FrontEnd& frontEnd)
{
    std::vector<FrontEnd::Option> options = frontEnd.options;
    options.insert(options.end(),
                   {{"-o FILE", "Write the output to FILE."},
                    {"-c", "Compile and assemble, but do not link."},
                    {"-S", "Compile to assembly."},
                    {"-fsyntax-only", "Only check the program."},
                    {"-O0 -O1 -O2 -O3 -Os", "Choose how much to optimize."},
                    {"-g", "Write debug information."},
                    {"-Wall", "Warn of unset variables and of indices out of range."},
                    {"-fdump-lang-all", "Dump the front end's steps; singly: -tokens, -syntax, -jit."},
                    {"-fdump-tree-all", "Dump GCC's GIMPLE passes; also -fdump-ipa-all, -fdump-rtl-all."},
                    {"-save-temps", "Keep the assembly and the object file."},
                    {"-x " + frontEnd.language, "Compile the files that follow, whatever their ending."},
                    {"-v", "Show the commands that are run."},
                    {"-###", "Show the commands, and run none."},
                    {"--version", "Show the version of GCC."}});
    std::printf("Usage: %s [options] FILE.%s\nOptions:\n", frontEnd.name.c_str(), frontEnd.language.c_str());
    for (const FrontEnd::Option& option : options)
        std::printf("  %-22s%s\n", option.spelling.c_str(), option.help.c_str());
    std::puts("\nOther options (-f, -m, -W, --param, -l) go to GCC. Other files go to gcc, which assembles and links.");
}

std::string quotedForShell(const std::string& word)
{
    const auto isPlain = [](unsigned char byte) {
        return std::isalnum(byte) || std::string_view("_/-.").find(char(byte)) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain))
        return word;
    std::string result = "\"";
    for (const char byte : word)
        result.append(byte == '"' || byte == '\\' || byte == '$' ? "\\" : "") += byte;
    return result + '"';
}

} // namespace

Status answer(const FrontEnd& frontEnd, const std::string& question)
{
    if (question == "--help")
        printHelp(frontEnd);
    else if (question == "--version")
        std::printf("%s (Gimlet %s, libgccjit) %s\n", frontEnd.name.c_str(), GIMLET_VERSION, gccVersion().c_str());
    else if (question == "-dumpmachine")
        std::puts(GIMLET_JIT_TARGET);
    else if (question == "-dumpversion" || question == "-dumpfullversion")
        std::puts(gccVersion().c_str());
    else if (question == "-print-file-name=plugin" || question == "-print-prog-name=cc1")
        std::puts(
            question.substr(question.find('=') + 1).c_str()); // The bare name is gcc's way to say "there is none".
    else if (runGcc({question}).exitCode != 0)
        return Status::Failure;
    return Status::Success;
}

void introduce(const FrontEnd& frontEnd)
{
    std::fprintf(stderr, "Target: %s\ngcc version %s (libgccjit, in %s %s)\n", GIMLET_JIT_TARGET, gccVersion().c_str(),
                 frontEnd.name.c_str(), GIMLET_VERSION);
}

void showCommand(const Words& words, bool isQuoted)
{
    std::string line;
    for (const std::string& word : words)
        line.append(" ").append(isQuoted ? quotedForShell(word) : word);
    std::fprintf(stderr, "%s\n", line.c_str());
}

} // namespace gimlet::languages
