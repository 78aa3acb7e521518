#include "execution/Program.h"

#include "execution/Linker.h"
#include "execution/Simulator.h"
#include "ir/Text.h"
#include "process/Sentences.h"

#include <set>

// Each instruction gets a local label, which adds no byte, and the assembler and the linker are told to keep those.
// `nm` then gives each line's address, whatever the linker has relaxed. Labels that start with `.L` are no functions
// to gdb, so its view of the stack stays right.

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr std::string_view labelPrefix = ".Lgimlet";

/// `.size f, .-f` stands in the section of `f`, just after its code.
bool endsCode(const AsmLine& line)
{
    return line.text.starts_with(".size") && contains(line.text, ".-");
}

/// After a prefix on a line of its own, and in what the linker rewrites as a whole, a breakpoint would change the code.
bool continuesInstruction(std::string_view previous, std::string_view text)
{
    static const std::set<std::string_view> prefixes{"rep",   "repe", "repz",  "repne",
                                                     "repnz", "lock", "rex64", "data16"};
    if (previous.ends_with(';'))
        previous.remove_suffix(1);
    return prefixes.contains(previous) || text == "rex64" ||
           (contains(previous, "@tls") && contains(text, "tls_get_addr"));
}

} // namespace

Result<ProgramPtr> Program::link(const Toolchain& toolchain, const CompileInput& input,
                                 std::shared_ptr<const Assembly> assembly, const std::stop_token& stop)
{
    const Result<Launcher> launcher = toolchain.isMrmr16() ? Launcher() : findLauncher(toolchain, stop);
    if (!launcher)
        return launcher.failure();
    const Result<WorkFolderPtr> folder = WorkFolder::make();
    if (!folder)
        return folder.failure();
    const std::shared_ptr<Program> program(new Program(*folder));
    program->m_launcher = *launcher;
    program->m_workingFolder = input.folder;
    program->m_assembly = std::move(assembly);
    for (const AsmFunction& function : program->m_assembly->functions)
        program->m_instructions[function.symbol] = program->m_assembly->instructionsOf(&function);

    if (const auto failure = toolchain.isMrmr16() ? program->makeImage(toolchain, stop)
                                                  : program->makeExecutable(toolchain, input, stop))
        return Failure{Sentences::tr("The program could not be linked: %1").arg(failure->message)};
    program->markInstructions();
    program->findLandings();
    return ProgramPtr(program);
}

std::optional<Failure> Program::makeImage(const Toolchain& toolchain, const std::stop_token& stop)
{
    Result<mrmr16::Image> image = loadForSimulator(toolchain, *m_assembly, stop);
    if (!image)
        return image.failure();
    m_addresses.insert(image->addresses.begin(), image->addresses.end());
    m_main = image->main;
    m_image = std::move(*image);
    return std::nullopt;
}

std::optional<Failure> Program::makeExecutable(const Toolchain& toolchain, const CompileInput& input,
                                               const std::stop_token& stop)
{
    CompileInput keepingLabels = input;
    keepingLabels.flags.removeAll(u"-s"_s);
    keepingLabels.flags << u"-Wa,-L"_s << u"-Wl,--discard-none"_s;
    if (auto failure = linkProgram(toolchain, keepingLabels, labelledText(), path(), stop))
        return failure;

    const auto runTool = [&](const QString& name, const QStringList& arguments) {
        return runProcess(toolchain.toolCommand(name, arguments, stop), stop);
    };
    readSymbols(runTool(u"nm"_s, {u"--portability"_s, u"--special-syms"_s, u"--defined-only"_s, path()}).output);
    // With debugging information gdb would make up frames for inlined calls. A sanitizer's report needs it, though.
    const QString copy = u"symbols"_s;
    if (std::ranges::any_of(input.flags, [](const QString& flag) { return flag.startsWith("-g"_L1); }) &&
        runTool(u"objcopy"_s, {u"--strip-debug"_s, path(), m_folder->filePath(copy)}).succeeded())
        m_symbolFile = copy;
    return std::nullopt;
}

QByteArray Program::labelledText() const
{
    std::string text;
    std::string_view previous;
    for (const AsmLineId id : m_assembly->lines.ids()) {
        const AsmLine& line = m_assembly->lines[id];
        const bool isInstruction = line.kind == AsmLineKind::Instruction;
        // Unlike a label with a colon, this one may be repeated by a macro in an `asm` statement.
        if (endsCode(line) || (isInstruction && !continuesInstruction(previous, line.text)))
            text.append(labelPrefix).append(std::to_string(id.value)).append(" = .\n");
        text.append(line.text).append("\n");
        if (isInstruction)
            previous = line.text;
    }
    return QByteArray::fromStdString(text);
}

void Program::readSymbols(const QByteArray& listing)
{
    for (const QByteArray& line : listing.split('\n')) {
        const QList<QByteArray> fields = line.split(' ');
        const Address address = fields.value(2).toULongLong(nullptr, 16);
        std::string_view name(fields.front());
        if (name == "main")
            m_main = address;
        else if (skip(name, labelPrefix))
            m_addresses[AsmLineId(takeNumber(name).value_or(0))] = address;
    }
}

void Program::markInstructions()
{
    for (const auto& [line, address] : m_addresses) {
        if (endsCode(m_assembly->lines[line]))
            m_marks[address] = std::nullopt;
    }
    for (const auto& [function, lines] : m_instructions) {
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (m_addresses.contains(lines[index]))
                m_marks[m_addresses[lines[index]]] = InstructionAt{function, int(index)};
        }
    }
}

/// The exception tables name a landing pad as `.uleb128 .L5-.LFB0`, or as `.4byte` on some targets.
void Program::findLandings()
{
    std::set<std::string> pads;
    for (const AsmLine& line : m_assembly->lines) {
        const std::size_t label = line.text.find(".L");
        const std::size_t minus = line.text.find("-.L");
        if (line.kind == AsmLineKind::Directive && minus != std::string::npos && isDigit(line.text[label + 2]))
            pads.insert(line.text.substr(label, minus - label) + ':');
    }
    bool isLanding = false;
    for (const AsmLineId id : m_assembly->lines.ids()) {
        const AsmLine& line = m_assembly->lines[id];
        if (line.kind != AsmLineKind::Instruction) {
            isLanding |= line.kind == AsmLineKind::Label && pads.contains(line.text);
            continue;
        }
        if (isLanding && m_addresses.contains(id))
            m_landings.push_back(m_addresses[id]);
        isLanding = contains(line.text, "setjmp");
    }
}

Command Program::command(const QStringList& arguments, const QString& socket) const
{
    Command command = m_launcher.command(path(), arguments, socket);
    keepProfilesIn(folder(), command);
    command.workingFolder = m_workingFolder;
    return command;
}

std::optional<Address> Program::addressOf(const InstructionAt& instruction) const
{
    const auto lines = m_instructions.find(instruction.function);
    if (lines == m_instructions.end() || std::size_t(instruction.index) >= lines->second.size())
        return std::nullopt;
    for (int index = instruction.index; index >= 0; --index) {
        if (const auto found = m_addresses.find(lines->second[std::size_t(index)]); found != m_addresses.end())
            return found->second;
    }
    return std::nullopt;
}

std::optional<InstructionAt> Program::instructionAround(Address address) const
{
    const auto after = m_marks.upper_bound(address);
    return after == m_marks.begin() || after == m_marks.end() ? std::nullopt : std::prev(after)->second;
}

const std::string& Program::textOf(const InstructionAt& instruction) const
{
    return m_assembly->lines[m_instructions.at(instruction.function)[std::size_t(instruction.index)]].text;
}

QString Program::codeOf(const std::string& function) const
{
    std::string code;
    for (const AsmLineId id : m_instructions.at(function))
        code.append(m_assembly->lines[id].text).append("\n");
    return QString::fromStdString(code);
}

std::vector<Address> Program::entries() const
{
    if (const std::optional<Address> main = addressOf({"main", 0}))
        return {*main};
    std::vector<Address> all;
    for (const auto& [function, lines] : m_instructions) {
        if (const std::optional<Address> address = addressOf({function, 0}))
            all.push_back(*address);
    }
    return all;
}

} // namespace gimlet
