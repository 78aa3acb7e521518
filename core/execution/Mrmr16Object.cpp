#include "execution/Mrmr16Object.h"

#include "ir/Text.h"
#include "process/Sentences.h"

#include <algorithm>
#include <bit>

namespace gimlet::mrmr16 {
namespace {

struct Form {
    Operation operation;
    /// `r` for a register and `v` for a constant or an address.
    std::string_view operands;
    std::uint8_t bytes = 2;
};

const std::map<std::string_view, Form>& forms()
{
    using enum Operation;
    static const std::map<std::string_view, Form> all{
        {"add", {Add, "rrr"}}, {"sub", {Sub, "rrr"}}, {"mul", {Mul, "rrr"}},    {"div", {Div, "rrr"}},
        {"inc", {Inc, "r"}},   {"dec", {Dec, "r"}},   {"and", {And, "rrr"}},    {"or", {Or, "rrr"}},
        {"xor", {Xor, "rrr"}}, {"not", {Not, "rr"}},  {"sll", {Sll, "rrr"}},    {"srl", {Srl, "rrr"}},
        {"sra", {Sra, "rrr"}}, {"mov", {Mov, "rr"}},  {"ldi", {Ldi, "rv", 4}},  {"ld", {Ld, "rr"}},
        {"ldb", {Ldb, "rr"}},  {"st", {St, "rr"}},    {"stb", {Stb, "rr"}},     {"push", {Push, "r"}},
        {"pop", {Pop, "r"}},   {"cmp", {Cmp, "rr"}},  {"beq", {Beq, "v"}},      {"bne", {Bne, "v"}},
        {"blt", {Blt, "v"}},   {"ble", {Ble, "v"}},   {"bgt", {Bgt, "v"}},      {"bge", {Bge, "v"}},
        {"bltu", {Bltu, "v"}}, {"bleu", {Bleu, "v"}}, {"bgtu", {Bgtu, "v"}},    {"bgeu", {Bgeu, "v"}},
        {"jmp", {Jmp, "v"}},   {"jmpr", {Jmpr, "r"}}, {"call", {Call, "v", 4}}, {"callr", {Callr, "r"}},
        {"ret", {Ret, ""}},    {"iret", {Iret, ""}},  {"sti", {Sti, ""}},       {"cli", {Cli, ""}}};
    return all;
}

std::string_view takeWord(std::string_view& text)
{
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = trimmedLeft(text.substr(word.size()));
    return word;
}

/// After the backslash: up to three octal digits, or one character.
std::uint8_t takeEscape(std::string_view& text)
{
    unsigned octal = 0;
    const char* const end = std::from_chars(text.data(), text.data() + text.substr(0, 3).size(), octal, 8).ptr;
    const char first = text.front();
    const bool isOctal = end != text.data();
    text.remove_prefix(isOctal ? std::size_t(end - text.data()) : 1);
    const std::size_t letter = std::string_view("btnfr").find(first);
    return std::uint8_t(isOctal ? char(octal) : letter == std::string_view::npos ? first : "\b\t\n\f\r"[letter]);
}

class Assembler {
public:
    Result<Object> assemble(const Assembly& assembly)
    {
        for (const AsmLineId id : assembly.lines.ids()) {
            const AsmLine& line = assembly.lines[id];
            if (m_segment == Object::Code)
                m_object.lineOffsets[id] = bytes().size();
            if (line.kind != AsmLineKind::Comment && !read(line))
                return Failure{Sentences::tr("The simulator does not understand the line “%1”.")
                                   .arg(QString::fromStdString(line.text).simplified())};
            if (m_segment && bytes().size() > stackTop)
                return doesNotFit();
        }
        if (m_hasConstructors)
            return Failure{Sentences::tr("The runtime of mrmr16 calls no constructors or destructors.")};
        return std::move(m_object);
    }

private:
    std::vector<std::uint8_t>& bytes() { return m_object.segments.at(*m_segment); }
    Object::Place here() { return {*m_segment, bytes().size()}; }

    bool read(const AsmLine& line)
    {
        std::string_view operands = line.text;
        const std::string_view name = takeWord(operands);
        if (name == ".text" || name == ".data" || name == ".bss" || name == ".section") {
            enterSection(name == ".section" ? operands : name);
            return true;
        }
        if (name.ends_with(':'))
            return operands.empty() && (!m_segment || define(name.substr(0, name.size() - 1)));
        if (line.kind == AsmLineKind::Instruction)
            return m_segment == Object::Code && readInstruction(name, operands);
        return readSymbolDirective(name, operands) || !m_segment || readData(name, operands);
    }

    bool define(std::string_view label) { return m_object.labels.try_emplace(label, here()).second; }

    /// GCC gives a section's flags only when it first names it.
    void enterSection(std::string_view operands)
    {
        const std::string_view name = trimmed(takeUntil(operands, ','));
        const std::string_view flags = takeUntil(operands, ',');
        std::optional<Object::Segment> segment;
        if (name.starts_with(".text") || contains(flags, "x"))
            segment = Object::Code;
        else if (name.starts_with(".data") || name.starts_with(".bss") || contains(flags, "w"))
            segment = Object::Variables;
        else if (name.starts_with(".rodata") || contains(flags, "a"))
            segment = Object::Constants;
        m_segment = m_sections.try_emplace(name, segment).first->second;
        for (const std::string_view list : {".ctors", ".dtors", ".init_array", ".fini_array"})
            m_hasConstructors |= name.starts_with(list);
    }

    bool readInstruction(std::string_view mnemonic, std::string_view operands)
    {
        const auto form = forms().find(mnemonic);
        if (form == forms().end() || bytes().size() % 2 != 0)
            return false;
        Instruction instruction{form->second.operation, form->second.bytes};
        for (std::size_t index = 0; index < form->second.operands.size(); ++index) {
            const std::string_view operand = takeWord(operands);
            const auto* const named = std::ranges::find(registerNames, operand);
            if (form->second.operands[index] == 'v' && !operand.empty())
                m_object.references.push_back({here(), operand});
            else if (named != registerNames.end())
                instruction.registers.at(index) = std::uint8_t(named - registerNames.begin());
            else
                return false;
        }
        add(instruction);
        return operands.empty();
    }

    void add(const Instruction& instruction)
    {
        m_object.instructions[bytes().size()] = instruction;
        reserve(instruction.bytes);
    }

    bool readSymbolDirective(std::string_view name, std::string_view operands)
    {
        static const std::set<std::string_view> withoutEffect{".file",  ".loc",    ".type",     ".size",     ".ident",
                                                              ".local", ".hidden", ".internal", ".protected"};
        const std::string_view symbol = trimmed(takeUntil(operands, ','));
        if (name == ".global" || name == ".globl" || name == ".weak") {
            m_object.globals.insert(symbol);
            if (name == ".weak")
                m_object.weak.insert(symbol);
        } else if (name == ".set") {
            m_object.aliases[symbol] = trimmed(operands);
        } else if (name == ".comm") {
            const std::optional<Object::Segment> outer = std::exchange(m_segment, Object::Variables);
            const std::string_view size = takeUntil(operands, ',');
            const bool isRead = readData(".balign", operands) && define(symbol) && readData(".zero", size);
            m_segment = outer;
            return isRead;
        } else {
            return withoutEffect.contains(name);
        }
        return true;
    }

    bool readData(std::string_view name, std::string_view operands)
    {
        static const std::map<std::string_view, int> widths{{".byte", 1},  {".short", 2}, {".2byte", 2}, {".long", 4},
                                                            {".4byte", 4}, {".quad", 8},  {".8byte", 8}};
        if (const auto width = widths.find(name); width != widths.end()) {
            while (!operands.empty()) {
                m_object.references.push_back({here(), trimmed(takeUntil(operands, ',')), width->second});
                reserve(std::size_t(width->second));
            }
            return true;
        }
        if (name == ".ascii" || name == ".string")
            return readText(operands, name == ".string");
        const int number = takeNumber(operands).value_or(-1);
        if (number < 0 || !operands.empty())
            return false;
        if (name == ".zero")
            reserve(std::size_t(number));
        return name == ".zero" || (name == ".balign" && align(std::size_t(number))) ||
               (name == ".p2align" && number < 16 && align(std::size_t{1} << number));
    }

    bool readText(std::string_view text, bool isTerminated)
    {
        if (!skip(text, "\""))
            return false;
        while (text.size() > 1 && text.front() != '"') {
            if (skip(text, "\\")) {
                bytes().push_back(takeEscape(text));
            } else {
                bytes().push_back(std::uint8_t(text.front()));
                text.remove_prefix(1);
            }
        }
        reserve(isTerminated ? 1 : 0);
        return text == "\"";
    }

    /// More than the whole memory is as bad as any larger size.
    void reserve(std::size_t size) { bytes().resize(std::min<std::size_t>(bytes().size() + size, stackTop + 1)); }

    /// Code may run into its padding, so that is made of `mov r0 r0`.
    bool align(std::size_t alignment)
    {
        if (!std::has_single_bit(alignment))
            return false;
        m_object.alignment = std::max(m_object.alignment, alignment);
        while (bytes().size() % alignment != 0 && bytes().size() <= stackTop) {
            if (m_segment == Object::Code && bytes().size() % 2 == 0)
                add({Operation::Mov});
            else
                reserve(1);
        }
        return true;
    }

    Object m_object;
    /// Absent in a section that is not loaded, such as one for a debugger.
    std::optional<Object::Segment> m_segment = Object::Code;
    std::map<std::string_view, std::optional<Object::Segment>> m_sections;
    bool m_hasConstructors = false;
};

} // namespace

Result<Object> assemble(const Assembly& assembly)
{
    return Assembler().assemble(assembly);
}

Failure doesNotFit()
{
    return {Sentences::tr("Its code and data do not fit in the 64 KB of mrmr16.")};
}

} // namespace gimlet::mrmr16
