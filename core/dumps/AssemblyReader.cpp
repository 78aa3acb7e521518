#include "dumps/AssemblyReader.h"

#include "ir/Text.h"

#include <algorithm>
#include <array>

namespace gimlet {
namespace {

bool isDataDirective(std::string_view name)
{
    static constexpr std::array<std::string_view, 16> names{".string", ".ascii", ".asciz", ".byte",  ".value", ".short",
                                                            ".hword",  ".half",  ".word",  ".long",  ".quad",  ".xword",
                                                            ".dword",  ".zero",  ".2byte", ".base64"};
    return std::ranges::find(names, name) != names.end();
}

/// `.L12` is a place in the code and `.LC3` a constant. GCC's other local labels serve its tables.
bool isTableLabel(std::string_view label)
{
    if (!label.starts_with(".L"))
        return false;
    takeLastNumber(label);
    return label != ".L" && label != ".LC" && label != ".LANCHOR";
}

class AssemblyReader {
public:
    explicit AssemblyReader(std::string_view commentMarker) : m_commentMarker(commentMarker) {}

    Assembly read(std::string_view text)
    {
        while (!text.empty()) {
            const std::string_view line = trimmed(takeUntil(text, '\n'));
            if (!line.empty())
                readLine(line);
        }
        m_assembly.lines.dropSpareRoom();
        return std::move(m_assembly);
    }

private:
    [[nodiscard]] std::string_view withoutComment(std::string_view line) const
    {
        for (std::size_t at = 0; at < line.size(); at = line[at] == '"' ? endOfQuoted(line, at) : at + 1) {
            if (line[at] == m_commentMarker.front() && line.substr(at).starts_with(m_commentMarker))
                return trimmed(line.substr(0, at));
        }
        return line;
    }

    /// Follows the marks around the text of `asm` statements, and the block comments that users put in it.
    bool readCommentLine(std::string_view line)
    {
        if (line == "#APP" || line == "#NO_APP") {
            m_inInlineAsm = line == "#APP";
            m_inBlockComment = false;
            m_tagged.reset();
        } else if (m_inBlockComment || line.starts_with("/*")) {
            m_inBlockComment = !contains(line, "*/");
            return m_inBlockComment || line.ends_with("*/");
        }
        return line.starts_with(m_commentMarker) || line.starts_with('#');
    }

    void readLine(std::string_view line)
    {
        AsmLine result;
        if (readCommentLine(line)) {
            result.text = line;
            if (m_inInlineAsm && line.ends_with("\" 1"))
                result.inlineAsm = ++m_inlineAsmCount;
            m_assembly.lines.add(std::move(result));
            return;
        }
        const std::string_view code = withoutComment(line);
        result.text = code;
        if (m_inInlineAsm)
            result.inlineAsm = m_inlineAsmCount;
        else
            readTag(line.substr(code.size()));

        if (code.ends_with(':'))
            result.kind = readLabel(code.substr(0, code.size() - 1));
        else if (code.starts_with('.'))
            result.kind = readDirective(code);
        else
            result.kind = AsmLineKind::Instruction;

        // The profiler's call is printed between two insns and belongs to neither.
        const bool isProfilerCall = !m_justTagged && (contains(code, "mcount") || contains(code, "__fentry__"));
        if (m_tagged && !isProfilerCall && (result.kind == AsmLineKind::Instruction || m_justTagged)) {
            result.insn = m_tagged;
            result.pattern = m_pattern;
            result.alternative = m_alternative;
            adoptDataInTemplate();
        }
        m_assembly.lines.add(std::move(result));
    }

    /// `# 47<tab>[c=0 l=24]  *pattern/3`
    void readTag(std::string_view comment)
    {
        const std::size_t cost = comment.rfind("\t[c=");
        std::string_view before = comment.substr(0, cost);
        const std::optional<int> uid = cost == npos ? std::nullopt : takeLastNumber(before);
        m_justTagged = uid.has_value();
        if (!uid)
            return;
        m_tagged = InsnUid(*uid);
        comment.remove_prefix(cost);
        takeUntil(comment, ']');
        m_pattern = trimmed(takeUntil(comment, '/'));
        m_alternative = takeNumber(comment);
    }

    /// Bytes between two instructions of one template are prefixes of the second.
    void adoptDataInTemplate()
    {
        if (m_justTagged)
            return;
        for (AsmLineId id = m_assembly.lines.endId().previous(); m_assembly.lines[id].kind == AsmLineKind::Data;
             id = id.previous()) {
            if (m_assembly.lines[id].insn)
                break;
            m_assembly.lines[id].insn = m_tagged;
            m_assembly.lines[id].pattern = m_pattern;
            m_assembly.lines[id].alternative = m_alternative;
        }
    }

    AsmLineKind readLabel(std::string_view label)
    {
        if (label == m_declaredFunction && !m_openFunction)
            m_openFunction = AsmFunction{std::string(label), {m_assembly.lines.endId(), {}}};
        const bool forTables = isTableLabel(label) || m_inTableSection;
        const bool canBeInTemplate =
            label.empty() || isDigit(label.front()) || (forTables && !label.starts_with(".LFE"));
        if (!canBeInTemplate)
            m_tagged.reset();
        return forTables ? AsmLineKind::TableLabel : AsmLineKind::Label;
    }

    AsmLineKind readDirective(std::string_view code)
    {
        const std::string_view name = firstWord(code);
        std::string_view operands = code.substr(name.size());
        const std::string_view first = trimmed(takeUntil(operands, ','));
        if (name == ".type" && operands.ends_with("function") && !contains(operands, "indirect")) {
            m_declaredFunction = first;
        } else if (name == ".size" && m_openFunction && m_openFunction->symbol == first) {
            m_openFunction->lines.last = m_assembly.lines.endId().next();
            m_assembly.functions.push_back(std::move(*m_openFunction));
            m_openFunction.reset();
        } else if (name == ".set" && !first.starts_with(".L")) {
            m_assembly.aliases.push_back({std::string(first), std::string(trimmed(operands))});
        } else if (startsSection(name)) {
            m_inTableSection = first.starts_with(".debug") || first.starts_with(".gcc_except_table") ||
                               first.starts_with(".note") || first.starts_with(".eh_frame");
        }
        return isDataDirective(name) && !m_inTableSection ? AsmLineKind::Data : AsmLineKind::Directive;
    }

    std::string_view m_commentMarker;
    Assembly m_assembly;
    std::string_view m_declaredFunction;
    std::optional<AsmFunction> m_openFunction;
    /// Only the first line of a template has a tag; the instructions after it belong to the same insn.
    std::optional<InsnUid> m_tagged;
    std::string_view m_pattern;
    std::optional<int> m_alternative;
    bool m_justTagged = false;
    bool m_inInlineAsm = false;
    bool m_inBlockComment = false;
    bool m_inTableSection = false;
    int m_inlineAsmCount = 0;
};

} // namespace

Assembly readAssembly(std::string_view text, std::string_view commentMarker)
{
    return AssemblyReader(commentMarker).read(text);
}

} // namespace gimlet
