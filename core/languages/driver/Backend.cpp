// libgccjit is made for compiling into memory. Three things have to be put right before it can stand in for cc1:
//   - It keeps its dumps in a temporary folder, unless it is given cc1's own -dumpbase and -o. It then does all the
//     work, and fails only to find the assembly where it expects it.
//   - It calls every warning and note an error, which Relay.cpp sees to.
//   - It names the translation unit `fake.c`.

#include "languages/driver/Backend.h"

#include "ir/Text.h"
#include "languages/driver/Relay.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <sstream>

namespace gimlet::languages {
namespace {

std::optional<std::string> lastValueOf(const Words& flags, std::string_view start)
{
    const auto found =
        std::find_if(flags.rbegin(), flags.rend(), [&](const auto& flag) { return flag.starts_with(start); });
    return found == flags.rend() ? std::nullopt : std::optional(found->substr(start.size()));
}

/// It is gcc, not cc1, that finds out what processor this is.
Words expandNative(const std::string& flag)
{
    const Ending ending = runGcc({"-###", "-S", "-xc", flag, "/dev/null"}, Errors::Captured);
    const std::size_t command = ending.errors.find("/cc1");
    if (ending.exitCode != 0 || command == std::string::npos)
        throw Fatal("gcc did not say what " + inQuotes(flag) + " stands for");
    std::istringstream line(ending.errors.substr(command, ending.errors.find('\n', command) - command));
    Words flags;
    bool isParameter = false;
    for (std::string word; line >> std::quoted(word); isParameter = word == "--param") {
        if (isParameter)
            flags.push_back("--param=" + word);
        else if (word.starts_with("-m") && (flag.starts_with("-march") || !word.starts_with("-march")))
            flags.push_back(word);
    }
    return flags;
}

/// The flags that gcc would give cc1 for the user's.
Words flagsForCompiler(const Words& given, const BaseName& base)
{
    // libgccjit's own default is -fPIC.
    Words flags{"-fPIE"};
    // What `native` stands for comes first, so that any other flag overrides it.
    for (const std::string kind : {"-march=", "-mcpu=", "-mtune="}) {
        if (lastValueOf(given, kind) == "native")
            std::ranges::copy(expandNative(kind + "native"), std::back_inserter(flags));
    }
#if defined(__x86_64__) || defined(__i386__)
    // libgccjit always passes the default -mtune, which gcc leaves out after -march.
    const std::string processor = lastValueOf(given, "-march=").value_or("native");
    if (processor != "native" && !processor.starts_with("x86-64") && !lastValueOf(given, "-mtune="))
        flags.push_back("-mtune=" + processor);
#endif
    // -Wall belongs to the C family. These are its warnings that come from the passes.
    if (std::ranges::count(given, "-Wall") > 0)
        flags.insert(flags.end(), {"-Wuninitialized", "-Wmaybe-uninitialized", "-Warray-bounds"});
    for (const std::string& flag : given) {
        if (flag == "--coverage")
            flags.insert(flags.end(), {"-fprofile-arcs", "-ftest-coverage"});
        else if (flag == "-fdump-final-insns")
            flags.push_back(flag + '=' + base.stem + base.ending + ".gkd");
        else if (flag != "-Wall" && !(flag.starts_with("-m") && flag.ends_with("=native")))
            flags.push_back(flag == "-pg" ? "-p" : flag);
    }
    flags.insert(flags.end(), {"-fdiagnostics-plain-output", "-fdiagnostics-show-option", "-fmessage-length=0",
                               "-dumpbase", base.stem + base.ending});
    if (!base.ending.empty())
        flags.insert(flags.end(), {"-dumpbase-ext", base.ending});
    return flags;
}

std::string forAssembler(const std::string& name)
{
    std::ostringstream text;
    text << std::quoted(name);
    std::string result = text.str();
    replaceAll(result, "\n", "\\n");
    return result;
}

/// GCC writes the strings of debug information in the order of their hashes, and this one's was that of a random name.
void moveToStartOfSection(std::string& assembly, std::size_t string)
{
    const std::size_t section = assembly.rfind("\n\t.section\t.debug_", string);
    const std::size_t label = assembly.rfind("\n.LASF", string);
    if (section == std::string::npos || label == std::string::npos || label < section)
        return;
    const auto at = [&](std::size_t offset) { return assembly.begin() + std::ptrdiff_t(offset); };
    std::rotate(at(assembly.find('\n', section + 1)), at(label), at(assembly.find('\n', string)));
}

void nameTheSource(std::string& assembly, const std::string& name, const std::string& temporary)
{
    replaceAll(assembly, "\t.file\t\"fake.c\"", "\t.file\t" + forAssembler(std::filesystem::path(name).filename()));
    // Debug information has the whole path. Only its end is sure to be free of escapes.
    const std::string folder = '/' + std::filesystem::path(temporary).filename().string() + "/libgccjit-";
    for (std::size_t at = 0; (at = assembly.find(folder, at)) != std::string::npos; ++at) {
        const std::size_t begin = assembly.rfind('"', at);
        const std::size_t end = assembly.find_first_of("\"\n", at);
        if (begin == std::string::npos || end == std::string::npos || assembly[end] != '"')
            continue;
        assembly.replace(begin, end + 1 - begin, forAssembler(name));
        moveToStartOfSection(assembly, begin);
        at = begin;
    }
}

} // namespace

std::optional<std::string> compileToAssembly(const Builder& builder, const Options& options, const BaseName& base,
                                             TemporaryFolder& temporary)
{
    gcc_jit_context* context = builder.context();
    const std::string file = temporary.path() + "/unit.s";
    gcc_jit_context_set_str_option(context, GCC_JIT_STR_OPTION_PROGNAME, jitProgramName);
    for (const std::string& flag : flagsForCompiler(options.compilerFlags, base))
        gcc_jit_context_add_command_line_option(context, flag.c_str());
    gcc_jit_context_add_command_line_option(context, ("-o" + file).c_str());

    // In a process of its own, as cc1 is: GCC ends the process when it meets a fatal error.
    const Ending ending = runForked(
        [&] {
            setenv("TMPDIR", temporary.path().c_str(), 1);
            gcc_jit_context_compile_to_file(context, GCC_JIT_OUTPUT_KIND_ASSEMBLER, file.c_str());
        },
        Errors::Captured);

    std::string assembly = std::filesystem::exists(file) ? readFile(file) : "";
    std::filesystem::remove(file);
    // This is the last thing that GCC writes, and after an error it does not get so far.
    const bool hasFailed = ending.exitCode != 0 || assembly.rfind("\t.section\t.note.GNU-stack") == std::string::npos;
    const bool hasErrors = relay(ending.errors, builder.source(), options.style, hasFailed);
    if (ending.exitCode == int(Status::InternalError)) {
        throw Fatal(std::string("libgccjit: ") + (ending.signal != 0 ? strsignal(ending.signal) : "GCC gave up"),
                    Status::InternalError);
    }
    if (hasFailed || hasErrors)
        return std::nullopt;
    nameTheSource(assembly, builder.source().name(), temporary.path());
    return assembly;
}

} // namespace gimlet::languages
