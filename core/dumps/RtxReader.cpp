#include "dumps/RtxReader.h"

#include "ir/Text.h"

namespace gimlet {
namespace {

constexpr int depthLimit = 500;

/// After these codes a bracket opens an annotation; after all others, a vector of operands.
bool isAnnotated(const Rtx& rtx)
{
    return rtx.text == "reg" || rtx.text == "mem" || rtx.text == "symbol_ref" || rtx.text == "label_ref" ||
           rtx.text == "const_int" || rtx.text == "const_double" || rtx.text == "const_wide_int";
}

class Parser {
public:
    Parser(std::string_view text, std::size_t start) : m_text(text), m_at(start) {}

    std::optional<ParsedRtx> parse()
    {
        ParsedRtx result;
        const std::size_t start = m_at;
        if (peek() != '(' || !readExpression(result.rtx, false, 0))
            return std::nullopt;
        result.end = m_at;
        result.rtx.printed = m_text.substr(start, m_at - start);
        result.registers = std::move(m_registers);
        return result;
    }

private:
    [[nodiscard]] char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }

    std::string_view readUntil(std::string_view delimiters)
    {
        const std::size_t start = m_at;
        m_at = std::min(m_text.find_first_of(delimiters, m_at), m_text.size());
        return m_text.substr(start, m_at - start);
    }

    bool readExpression(Rtx& rtx, bool written, int depth)
    {
        ++m_at;
        rtx.kind = Rtx::Kind::Expression;
        std::string_view head = readUntil(" )\n");
        std::string_view code = takeUntil(head, ':');
        rtx.text = takeUntil(code, '/');
        rtx.mode = head;
        return !rtx.text.empty() && readOperands(rtx, ')', written, depth);
    }

    bool readOperands(Rtx& rtx, char close, bool written, int depth)
    {
        if (depth > depthLimit)
            return false;
        Name registerName;
        for (;;) {
            while (isSpace(peek()))
                ++m_at;
            if (peek() == close)
                break;
            const std::size_t start = m_at;
            const std::size_t count = rtx.operands.size();
            if (!readOperand(rtx, written, depth))
                return false;
            if (rtx.operands.size() == count)
                continue;
            rtx.operands.back().printed = m_text.substr(start, m_at - start);
            registerName = {int(start), int(m_at - start), written ? NameRole::Definition : NameRole::Use};
        }
        ++m_at;
        if (rtx.is("reg") && registerName.length > 0)
            m_registers.push_back(registerName);
        return !isAnnotated(rtx) || !rtx.operands.empty();
    }

    bool readOperand(Rtx& rtx, bool written, int depth)
    {
        const char c = peek();
        if (c == '[' && isAnnotated(rtx))
            return skipAnnotation();
        if (c == '<' && rtx.is("symbol_ref"))
            return skipDeclaration();
        if ((rtx.is("asm_input") && rtx.operands.size() == 1) || (rtx.is("asm_operands") && rtx.operands.size() == 6))
            return skipFileAndLine();

        const bool operandWritten = operandIsWritten(rtx, rtx.operands.size(), written);
        Rtx& operand = rtx.operands.emplace_back();
        if (m_text.substr(m_at).starts_with("(\""))
            return readString(operand, rtx.is("asm_operands") && rtx.operands.size() == 1 ? "\") (\"" : "\")");
        if (c == '(')
            return readExpression(operand, operandWritten, depth + 1);
        if (c == '[') {
            ++m_at;
            operand.kind = Rtx::Kind::Vector;
            return readOperands(operand, ']', operandWritten, depth + 1);
        }
        return readAtom(operand);
    }

    bool readAtom(Rtx& atom)
    {
        const std::size_t start = m_at;
        readUntil(" ()]\n");
        // The x87 registers are named st(1) to st(7).
        if (m_at > start && peek() == '(') {
            readUntil(")");
            m_at = std::min(m_at + 1, m_text.size());
        }
        atom.text = m_text.substr(start, m_at - start);
        return !atom.text.empty();
    }

    bool readString(Rtx& atom, std::string_view terminator)
    {
        const std::size_t close = m_text.find(terminator, m_at + 2);
        if (close == npos)
            return false;
        atom.text = m_text.substr(m_at + 1, close - m_at);
        m_at = close + 2;
        return true;
    }

    bool skipAnnotation()
    {
        for (int depth = 0; m_at < m_text.size();) {
            const char c = peek();
            m_at = c == '"' ? endOfQuoted(m_text, m_at) : m_at + 1;
            depth += c == '[' ? 1 : c == ']' ? -1 : 0;
            if (depth == 0)
                return true;
        }
        return false;
    }

    /// `<function_decl # operator>>`: angles do not pair up in C++ names, but parentheses do.
    bool skipDeclaration()
    {
        for (int depth = 0; m_at < m_text.size(); ++m_at) {
            depth += peek() == '(' ? 1 : peek() == ')' ? -1 : 0;
            if (depth < 0)
                return true;
        }
        return false;
    }

    /// An unquoted `file:line`, where the name may hold anything.
    bool skipFileAndLine()
    {
        for (m_at = m_text.find(':', m_at); m_at != npos; m_at = m_text.find(':', m_at + 1)) {
            std::string_view rest = m_text.substr(m_at + 1);
            if (takeNumber(rest) && rest.starts_with(')')) {
                m_at = m_text.size() - rest.size();
                return true;
            }
        }
        return false;
    }

    std::string_view m_text;
    std::size_t m_at;
    std::vector<Name> m_registers;
};

} // namespace

std::optional<ParsedRtx> readRtx(std::string_view text, std::size_t start)
{
    return Parser(text, start).parse();
}

bool operandIsWritten(const Rtx& parent, std::size_t index, bool parentIsWritten)
{
    if (index > 0 || parent.kind != Rtx::Kind::Expression)
        return false;
    const std::string_view code = parent.text;
    if (code == "set" || code == "clobber" || code.starts_with("pre_") || code.starts_with("post_"))
        return true;
    return parentIsWritten && (code == "subreg" || code == "strict_low_part" || code == "zero_extract");
}

} // namespace gimlet
