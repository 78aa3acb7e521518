#include "dumps/CompactRtl.h"

#include "dumps/RtxReader.h"
#include "ir/Text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace gimlet {
namespace {

/// Operators of one rank are told apart by parentheses too, since few readers know C's order of `&`, `|` and `<<`.
enum class Rank { Statement, Choice, Comparison, Bits, Sum, Product, Operand };

struct Operator {
    std::string_view code;
    std::string_view sign;
    Rank rank;
};

constexpr std::array<Operator, 23> binaryOperators{{
    {"plus", "+", Rank::Sum},        {"minus", "-", Rank::Sum},        {"mult", "*", Rank::Product},
    {"div", "/", Rank::Product},     {"mod", "%", Rank::Product},      {"udiv", "/u", Rank::Product},
    {"umod", "%u", Rank::Product},   {"and", "&", Rank::Bits},         {"ior", "|", Rank::Bits},
    {"xor", "^", Rank::Bits},        {"ashift", "<<", Rank::Bits},     {"ashiftrt", ">>", Rank::Bits},
    {"lshiftrt", ">>u", Rank::Bits}, {"eq", "==", Rank::Comparison},   {"ne", "!=", Rank::Comparison},
    {"lt", "<", Rank::Comparison},   {"le", "<=", Rank::Comparison},   {"gt", ">", Rank::Comparison},
    {"ge", ">=", Rank::Comparison},  {"ltu", "<u", Rank::Comparison},  {"leu", "<=u", Rank::Comparison},
    {"gtu", ">u", Rank::Comparison}, {"geu", ">=u", Rank::Comparison},
}};

class Printer {
public:
    CompactRtl take() { return std::move(m_result); }

    void print(const Rtx& rtx, Rank least = Rank::Statement, bool written = false)
    {
        if (rtx.kind == Rtx::Kind::Atom)
            writeAtom(rtx.text);
        else if (rtx.kind == Rtx::Kind::Vector)
            printList(rtx, "{", "}", false);
        else if (rtx.operands.empty())
            write(rtx.text);
        else if (!printLeaf(rtx, written) && !printOperation(rtx, least))
            printAsCall(rtx, written);
    }

private:
    void write(std::string_view text) { m_result.text += text; }

    void mention(std::string_view name)
    {
        m_result.registers.push_back({int(m_result.text.size()), int(name.size()), NameRole::Mention});
        write(name);
    }

    void writeAtom(std::string_view text)
    {
        for (const char c : text)
            write(c == '\n' ? "\\n" : c == '\t' ? "\\t" : std::string_view(&c, 1));
    }

    bool printLeaf(const Rtx& rtx, bool written)
    {
        const std::string& first = rtx.operands.front().text;
        if (rtx.is("reg")) {
            const std::string name = nameOfRegister(rtx);
            m_result.registers.push_back(
                {int(m_result.text.size()), int(name.size()), written ? NameRole::Definition : NameRole::Use});
            write(rtx.mode.empty() ? name : name + ":" + rtx.mode);
        } else if (rtx.isNumber()) {
            write(first);
        } else if (rtx.is("label_ref")) {
            mention("L" + first);
        } else if (rtx.is("symbol_ref") && first.size() >= 2) {
            std::string_view symbol = std::string_view(first).substr(1, first.size() - 2);
            skip(symbol, "*");
            isNumberedData(symbol) ? mention(symbol) : write(symbol);
        } else {
            return false;
        }
        return true;
    }

    bool printOperation(const Rtx& rtx, Rank least)
    {
        const std::vector<Rtx>& operands = rtx.operands;
        if (rtx.is("set") && operands.size() == 2) {
            print(operands[0], Rank::Choice, true);
            write(" = ");
            print(operands[1], Rank::Choice);
        } else if (rtx.is("mem")) {
            printList(rtx, "[", "]", false);
        } else if (rtx.is("const")) {
            print(operands[0], least);
        } else if (rtx.is("neg") || rtx.is("not")) {
            write(rtx.is("neg") ? "-" : "~");
            print(operands[0], Rank::Operand);
        } else if (rtx.is("call")) {
            write("call ");
            print(operands[0].is("mem") && !operands[0].operands.empty() ? operands[0].operands[0] : operands[0]);
        } else if (rtx.is("parallel") && least == Rank::Statement) {
            printParallel(operands[0]);
        } else if (rtx.is("if_then_else") && operands.size() == 3) {
            printChoice(operands, least > Rank::Choice);
        } else {
            return printBinary(rtx, least);
        }
        return true;
    }

    void printChoice(const std::vector<Rtx>& operands, bool enclosed)
    {
        write(enclosed ? "(" : "");
        print(operands[0], Rank::Comparison);
        write(" ? ");
        print(operands[1], Rank::Comparison);
        write(" : ");
        print(operands[2], Rank::Comparison);
        write(enclosed ? ")" : "");
    }

    bool printBinary(const Rtx& rtx, Rank least)
    {
        const auto* const found = std::ranges::find(binaryOperators, rtx.text, &Operator::code);
        if (found == binaryOperators.end() || rtx.operands.size() != 2)
            return false;
        const bool enclosed = found->rank < least;
        const bool chains = found->rank >= Rank::Sum;
        write(enclosed ? "(" : "");
        print(rtx.operands[0], chains ? found->rank : Rank::Operand);
        if (rtx.is("plus") && rtx.operands[1].isNegativeInteger()) {
            write(" - " + rtx.operands[1].operands.front().text.substr(1));
        } else {
            write(" " + std::string(found->sign) + " ");
            print(rtx.operands[1], found->rank == Rank::Sum ? Rank::Product : Rank::Operand);
        }
        write(enclosed ? ")" : "");
        return true;
    }

    void printParallel(const Rtx& parts)
    {
        const auto isClobber = [](const Rtx& part) { return part.is("clobber"); };
        const bool onlyClobbers = std::ranges::all_of(parts.operands, isClobber);
        std::string_view separator;
        for (const Rtx& part : parts.operands) {
            if (isClobber(part) && !onlyClobbers)
                continue;
            write(std::exchange(separator, "; "));
            print(part);
        }
    }

    void printAsCall(const Rtx& rtx, bool written)
    {
        if (rtx.isUnspec()) {
            const std::string& name = rtx.operands[1].text;
            write(name.empty() || isDigit(name.front()) ? rtx.text + name : name);
            printList(rtx.operands[0], "(", ")", false);
            return;
        }
        write(rtx.is("compare") ? "cmp" : rtx.text);
        if (rtx.is("subreg"))
            write(":" + rtx.mode);
        printList(rtx, "(", ")", written);
    }

    void printList(const Rtx& rtx, std::string_view open, std::string_view close, bool written)
    {
        write(open);
        for (std::size_t index = 0; index < rtx.operands.size(); ++index) {
            // GCC shortens a vector to `(const_int 0) repeated x4`.
            const Rtx& operand = rtx.operands[index];
            const bool continues = rtx.kind == Rtx::Kind::Vector && operand.kind == Rtx::Kind::Atom;
            write(index == 0 ? "" : continues ? " " : ", ");
            print(operand, Rank::Choice, operandIsWritten(rtx, index, written));
        }
        write(close);
    }

    CompactRtl m_result;
};

} // namespace

bool isNumberedData(std::string_view symbol)
{
    return takeLastNumber(symbol) &&
           (symbol.starts_with(".L") || symbol.starts_with("*.L") || symbol.find('.') + 1 == symbol.size());
}

CompactRtl compactRtl(const Rtx& pattern)
{
    Printer printer;
    printer.print(pattern);
    return printer.take();
}

} // namespace gimlet
