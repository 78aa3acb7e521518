#include "languages/driver/Driver.h"

#include "languages/driver/Answers.h"
#include "languages/driver/Backend.h"

#include <algorithm>
#include <csignal>
#include <cstdio>

namespace gimlet::languages {
namespace {

namespace fs = std::filesystem;

/// libgccjit searches the lines one by one for every location, so its time grows with the square of their number.
constexpr int mostLines = 20000;
constexpr std::size_t mostBytes = 1 << 20;

class Driver {
public:
    Driver(const FrontEnd& frontEnd, Options options) : m_frontEnd(frontEnd), m_options(std::move(options)) {}

    Status run()
    {
        if (m_options.question)
            return answer(m_frontEnd, *m_options.question);
        if (isTalkative())
            introduce(m_frontEnd);
        if (m_options.inputs.empty() && isTalkative())
            return Status::Success;
        checkFiles();

        bool hasFailed = false;
        std::vector<Input> forGcc;
        for (const Input& input : m_options.inputs) {
            if (!input.isSource) {
                forGcc.push_back(input);
                continue;
            }
            const std::string assembly = assemblyFileOf(input);
            hasFailed |= !compile(input, assembly);
            if (m_options.goal >= Goal::Object)
                forGcc.push_back({assembly, "none", false, input.flagsBefore});
        }
        if (hasFailed || forGcc.empty())
            return hasFailed ? Status::Failure : Status::Success;
        const int exitCode = runGcc(argumentsForGcc(forGcc)).exitCode;
        return exitCode == 0 || exitCode == int(Status::InternalError) ? Status(exitCode) : Status::Failure;
    }

private:
    [[nodiscard]] bool isTalkative() const { return m_options.isVerbose || m_options.isDryRun; }

    void checkFiles() const
    {
        if (m_options.inputs.empty())
            throw Fatal("no input files");
        if (m_options.output && m_options.inputs.size() > 1 &&
            (m_options.goal == Goal::Assembly || m_options.goal == Goal::Object))
            throw Fatal("cannot specify '-o' with '-c' or '-S' with multiple files");
        for (const Input& input : m_options.inputs) {
            std::error_code isMissing;
            if (m_options.output && fs::equivalent(input.path, *m_options.output, isMissing))
                throw Fatal("input file " + inQuotes(input.path) + " is the same as output file");
        }
    }

    std::string assemblyFileOf(const Input& input)
    {
        const std::string name = (input.path == "-" ? "stdin" : fs::path(input.path).stem().string()) + ".s";
        if (m_options.goal <= Goal::Assembly)
            return m_options.output.value_or(name);
        if (m_options.savesTemporaries)
            return baseNameOf(m_options, input).stem + ".s";
        // gcc names the object file after it, and two sources can have one name.
        const fs::path folder = fs::path(m_temporary.path()) / std::to_string(&input - m_options.inputs.data());
        fs::create_directory(folder);
        return folder / name;
    }

    [[nodiscard]] Source read(const Input& input) const
    {
        Source source(input.path == "-" ? "<stdin>" : input.path, readFile(input.path, mostBytes + 1));
        if (m_frontEnd.readsText && source.text().size() > mostBytes)
            throw Fatal(source.name() + " is larger than the limit of " + std::to_string(mostBytes) + " bytes");
        if (m_frontEnd.readsText && source.lineCount() > mostLines)
            throw Fatal(source.name() + " is longer than the limit of " + std::to_string(mostLines) + " lines");
        if (m_frontEnd.readsText && (source.text().starts_with("\xFF\xFE") || source.text().starts_with("\xFE\xFF")))
            throw Fatal(source.name() + " is in UTF-16; save it as UTF-8");
        return source;
    }

    bool compile(const Input& input, const std::string& assemblyFile)
    {
        if (isTalkative())
            showCompileCommand(input, assemblyFile);
        if (m_options.isDryRun)
            return true;

        const Source source = read(input);
        const BaseName base = baseNameOf(m_options, input);
        std::optional<Builder> builder;
        const auto dump = [&](Dump kind, const std::function<std::vector<DumpItem>()>& items) {
            const std::string number = ".00" + std::to_string(int(kind) + 1) + "l.";
            if (m_options.dumps.contains(kind))
                writeFile((base.stem + base.ending + number).append(nameOf(kind)), source.format(items()));
        };
        const auto startMain = [&](const Origin& program) -> Builder& {
            return builder.emplace(source, program, m_options.dumps.contains(Dump::Jit));
        };
        const std::vector<Error> errors = m_frontEnd.translate({source, m_options.frontEndFlags, dump, startMain});
        Reporter(source, m_options.style).report(errors);
        if (!builder)
            return false;

        builder->finish();
        if (const char* misuse = gcc_jit_context_get_first_error(builder->context()))
            throw Fatal(misuse, Status::InternalError);
        dump(Dump::Jit, [&] { return builder->list(); });
        if (m_options.goal == Goal::Check)
            return true;
        const std::optional<std::string> assembly = compileToAssembly(*builder, m_options, base, m_temporary);
        if (assembly)
            writeFile(assemblyFile, *assembly);
        return assembly.has_value();
    }

    /// Where gcc runs cc1, this program does the work itself. This is the command that does that step alone.
    void showCompileCommand(const Input& input, const std::string& assemblyFile) const
    {
        Words words{ownExecutable()};
        words.insert(words.end(), m_options.frontEndFlags.begin(), m_options.frontEndFlags.end());
        words.insert(words.end(), m_options.compilerFlags.begin(), m_options.compilerFlags.end());
        if (input.language != "none")
            words.push_back("-x" + input.language);
        if (m_options.goal == Goal::Check)
            words.insert(words.end(), {"-fsyntax-only", input.path});
        else
            words.insert(words.end(), {"-S", input.path, "-o", assemblyFile});
        showCommand(words, m_options.isDryRun);
    }

    [[nodiscard]] Words argumentsForGcc(const std::vector<Input>& inputs) const
    {
        Words words;
        std::string language = "none";
        auto flag = m_options.gccFlags.begin();
        for (const Input& input : inputs) {
            while (flag != m_options.gccFlags.begin() + std::ptrdiff_t(input.flagsBefore))
                words.push_back(*flag++);
            if (input.language != language)
                words.push_back("-x" + (language = input.language));
            words.push_back(input.path);
        }
        words.insert(words.end(), flag, m_options.gccFlags.end());
        if (m_options.goal != Goal::Program)
            words.emplace_back(m_options.goal == Goal::Object     ? "-c"
                               : m_options.goal == Goal::Assembly ? "-S"
                                                                  : "-fsyntax-only");
        // The assembly's name has the program's in it already.
        if (m_options.savesTemporaries && m_options.goal == Goal::Program)
            words.insert(words.end(), {"-dumpdir", fs::path(baseNameOf(m_options, inputs[0]).stem).remove_filename()});
        if (m_options.output)
            words.insert(words.end(), {"-o", *m_options.output});
        if (isTalkative())
            words.emplace_back(m_options.isDryRun ? "-###" : "-v");
        return words;
    }

    const FrontEnd& m_frontEnd;
    const Options m_options;
    TemporaryFolder m_temporary;
};

int fail(const FrontEnd& frontEnd, const char* text, Status status)
{
    std::fprintf(stderr, "%s: %s: %s\ncompilation terminated.\n", frontEnd.name.c_str(),
                 status == Status::InternalError ? "internal compiler error" : "fatal error", text);
    return int(status);
}

} // namespace

int drive(const FrontEnd& frontEnd, int argc, char** argv)
try {
    return int(Driver(frontEnd, parseOptions(frontEnd, Words(argv + 1, argv + argc))).run());
} catch (const Fatal& error) {
    return fail(frontEnd, error.what(), error.status);
} catch (const std::exception& error) {
    return fail(frontEnd, error.what(), Status::InternalError);
} catch (const Interrupted& interruption) {
    std::raise(interruption.signal);
    return int(Status::Failure);
}

} // namespace gimlet::languages
