#include "listings/AssemblyListing.h"

#include "ir/Symbol.h"
#include "ir/Text.h"
#include "links/Wording.h"
#include "syntax/LineLexer.h"

namespace gimlet {
namespace {

constexpr std::size_t mnemonicWidth = 7;
constexpr std::string_view indent = "  ";

bool isLabel(const AsmLine& line)
{
    return line.kind == AsmLineKind::Label || line.kind == AsmLineKind::TableLabel;
}

bool isEssential(const AsmLine& line)
{
    if (line.kind == AsmLineKind::Comment)
        return false;
    return line.insn || line.inlineAsm || (line.kind != AsmLineKind::Directive && line.kind != AsmLineKind::TableLabel);
}

std::string format(const AsmLine& line, bool demangle)
{
    std::string text = line.text;
    if (!isLabel(line)) {
        const std::size_t gap = line.kind == AsmLineKind::Comment ? std::string::npos : text.find_first_of(" \t");
        if (gap != std::string::npos)
            text.replace(gap, 1, std::max(mnemonicWidth, gap) - gap + 1, ' ');
        text.insert(0, indent);
    }
    return demangle ? withSymbolsDemangled(text) : text;
}

} // namespace

AssemblyListing::AssemblyListing(CompilationPtr compilation, LinksPtr links, AssemblyOptions options)
    : m_compilation(std::move(compilation)), m_links(std::move(links)), m_options(options)
{
    const auto& lines = m_compilation->assembly->lines;
    for (const AsmLineId id : m_links && !options.wholeFile ? m_links->journey().assemblyLines() : lines.ids()) {
        if (!options.directives && !isEssential(lines[id]))
            continue;
        m_lines.push_back(id);
        // Demangling every line would take too long, and a name seldom grows by more than this.
        const bool grows = options.demangled && contains(lines[id].text, "_Z");
        widenText(lines[id].text.size() * (grows ? 6 : 1) + mnemonicWidth);
    }
}

const AsmLine& AssemblyListing::lineAt(int index) const
{
    return m_compilation->assembly->lines[m_lines[std::size_t(index)]];
}

QString AssemblyListing::text(int index) const
{
    return toQString(format(lineAt(index), m_options.demangled));
}

Row AssemblyListing::row(int index) const
{
    const AsmLine& line = lineAt(index);
    const std::string text = format(line, m_options.demangled);
    Row row;
    row.style = !isEssential(line) ? RowStyle::Faint : isLabel(line) ? RowStyle::Label : RowStyle::Code;
    setText(row, text, row.style == RowStyle::Code ? lexLine(text, Notation::Instruction) : std::vector<Token>());
    if (row.style == RowStyle::Code)
        row.focus = m_lines[std::size_t(index)];
    if (m_links && row.style == RowStyle::Code)
        row.sourceLine = m_links->sourceLine(lineOf(index));
    return row;
}

int AssemblyListing::rowOf(AsmLineId line) const
{
    return int(std::ranges::lower_bound(m_lines, line) - m_lines.begin());
}

RowMarks AssemblyListing::marks(const Focus& focus) const
{
    RowMarks marks;
    for (const Link<AsmLineId>& link : m_links ? m_links->instructions(focus) : std::vector<Link<AsmLineId>>()) {
        if (std::ranges::binary_search(m_lines, link.target))
            marks[rowOf(link.target)] = link.evidence;
    }
    return marks;
}

/// Columns count the text as shown, in which a demangled name is longer than its symbol.
std::string AssemblyListing::symbolAt(int index, int column) const
{
    const std::string raw = format(lineAt(index), false);
    const auto inSymbol = [](char c) { return (isWordCharacter(c) && c != '$') || c == '.'; };
    qsizetype shownEnd = 0;
    for (std::size_t at = 0, end = 0; at < raw.size() && !isLabel(lineAt(index)); at = end) {
        end = at + 1;
        while (inSymbol(raw[at]) && end < raw.size() && inSymbol(raw[end]))
            ++end;
        std::string word = raw.substr(at, end - at);
        shownEnd += toQString(m_options.demangled ? demangled(word) : word).size();
        if (column < shownEnd)
            return inSymbol(raw[at]) && at > indent.size() ? word : std::string();
    }
    return {};
}

std::optional<int> AssemblyListing::jumpTarget(int index, int column) const
{
    const std::string symbol = symbolAt(index, column);
    if (symbol.empty())
        return std::nullopt;
    for (int target = 0; target < rowCount(); ++target) {
        const AsmLine& line = lineAt(target);
        if (isLabel(line) && line.text.size() == symbol.size() + 1 && line.text.starts_with(symbol))
            return target;
    }
    return std::nullopt;
}

std::optional<std::string> AssemblyListing::functionNamedAt(int index, int column) const
{
    const std::optional<FunctionId> function = m_compilation->catalog.withSymbol(symbolAt(index, column));
    return function ? std::optional(m_compilation->catalog[*function].symbol) : std::nullopt;
}

std::optional<std::string> AssemblyListing::functionAround(int index) const
{
    for (const AsmFunction& function : m_compilation->assembly->functions) {
        if (function.lines.contains(m_lines[std::size_t(index)]))
            return function.symbol;
    }
    return std::nullopt;
}

} // namespace gimlet
