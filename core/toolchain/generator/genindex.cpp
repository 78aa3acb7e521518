// Writes the index of a machine description. It is built like GCC's own generators, on their library, so the iterators,
// the conditions and the numbering are GCC's work.
//
// usage: genindex FILE.md... insn-conditions.md > INDEX
//
// Each line is a kind, a number, a name and a JSON object, with tabs between them. Many definitions come from one
// place, so the text as it is written has a line of its own, whose kind is `source`.

#define INCLUDE_MAP
#define INCLUDE_STRING
#define INCLUDE_VECTOR

// clang-format off
#include "auto-host.h"
#include "ansidecl.h"
#include "system.h"
#include "coretypes.h"
#include "tm.h"
#include "rtl.h"
#include "errors.h"
#include "read-md.h"
#include "gensupport.h"
// clang-format on

namespace {

std::string quoted(const std::string& text)
{
    std::string json = "\"";
    for (const char c : text) {
        char escape[8];
        snprintf(escape, sizeof escape, "\\u%04x", c);
        if (c == '"' || c == '\\' || c == '\n')
            json += {'\\', c == '\n' ? 'n' : c};
        else
            json += c >= 0 && c < ' ' ? escape : std::string(1, c);
    }
    return json + '"';
}

std::string textOf(const char* text)
{
    return text ? text : "";
}

std::string numberOf(rtx x, int index)
{
    const bool isVolatile = GET_CODE(x) == UNSPEC_VOLATILE;
    const enum_type* names = isVolatile ? rtx_reader_ptr->lookup_enum_type("unspecv") : nullptr;
    if (!names && (isVolatile || GET_CODE(x) == UNSPEC))
        names = rtx_reader_ptr->lookup_enum_type("unspec");
    for (const enum_value* value = names ? names->values : nullptr; value; value = value->next) {
        if (atoi(value->def->value) == XINT(x, index))
            return value->def->name;
    }
    return std::to_string(XINT(x, index));
}

std::string print(rtx x, std::size_t column);

std::string print(rtvec vector, std::size_t column)
{
    std::string text = "[";
    for (int index = 0; vector && index < GET_NUM_ELEM(vector); ++index)
        text += (index > 0 ? '\n' + std::string(column + 1, ' ') : "") + print(RTVEC_ELT(vector, index), column + 1);
    return text + ']';
}

/// As a machine description is usually laid out, with each operand under the one before.
std::string print(rtx x, std::size_t column)
{
    if (!x)
        return "(nil)";
    std::string text = '(' + textOf(GET_RTX_NAME(GET_CODE(x)));
    if (GET_MODE(x) != VOIDmode)
        text += ':' + textOf(GET_MODE_NAME(GET_MODE(x)));
    constexpr std::size_t longestHead = 8;
    const bool hangs = text.size() > longestHead;
    const std::size_t inner = column + (hangs ? 2 : text.size() + 1);
    const std::string format = GET_RTX_FORMAT(GET_CODE(x));
    for (int index = 0; index < int(format.size()); ++index) {
        const std::string gap = index > 0 || hangs ? '\n' + std::string(inner, ' ') : " ";
        const char kind = format[std::size_t(index)];
        if (kind == 'e' || kind == 'u')
            text += gap + print(XEXP(x, index), inner);
        else if (kind == 'E')
            text += gap + print(XVEC(x, index), inner);
        else if (kind == 's' && !textOf(XSTR(x, index)).empty())
            text += " \"" + textOf(XSTR(x, index)) + '"';
        else if (kind == 'i')
            text += ' ' + numberOf(x, index);
        else if (kind == 'w')
            text += ' ' + std::to_string(XWINT(x, index));
        else if (kind == 'r')
            text += ' ' + std::to_string(REGNO(x));
        else if (kind == 'p')
            text += ' ' + std::to_string(constant_lower_bound(SUBREG_BYTE(x)));
    }
    return text + ')';
}

/// `path` leads to the same place in an insn that matches, an operand or an element of a vector at a time.
void addOperands(rtx x, const std::string& path, std::map<int, std::string>& operands)
{
    if (!x)
        return;
    const rtx_code code = GET_CODE(x);
    const bool hasParts = code == MATCH_OPERATOR || code == MATCH_OP_DUP;
    if (code == MATCH_OPERAND || code == MATCH_SCRATCH || code == MATCH_OPERATOR || code == MATCH_PARALLEL) {
        const std::string constraint = code == MATCH_OPERAND   ? textOf(XSTR(x, 2))
                                       : code == MATCH_SCRATCH ? textOf(XSTR(x, 1))
                                                               : "";
        operands[XINT(x, 0)] =
            "{\"number\":" + std::to_string(XINT(x, 0)) +
            ",\"mode\":" + quoted(GET_MODE(x) == VOIDmode ? "" : GET_MODE_NAME(GET_MODE(x))) +
            ",\"predicate\":" + quoted(code == MATCH_SCRATCH ? "scratch_operand" : textOf(XSTR(x, 1))) +
            ",\"constraint\":" + quoted(constraint) + ",\"path\":" + quoted(path) + '}';
    }
    const std::string format = GET_RTX_FORMAT(code);
    for (int index = 0; index < int(format.size()); ++index) {
        const char kind = format[std::size_t(index)];
        if (kind == 'e' || kind == 'u')
            addOperands(XEXP(x, index), path + ' ' + std::to_string(index), operands);
        // The vector of a match_operator stands for the operands themselves, and that of a match_parallel for the
        // first.
        const std::string vector =
            hasParts ? path : path + ' ' + std::to_string(code == MATCH_PARALLEL || code == MATCH_PAR_DUP ? 0 : index);
        for (int element = 0; kind == 'E' && XVEC(x, index) && element < XVECLEN(x, index); ++element)
            addOperands(XVECEXP(x, index, element), vector + ' ' + std::to_string(element), operands);
    }
}

/// Several patterns side by side match a `parallel`.
std::string operandsOf(rtvec patterns)
{
    std::map<int, std::string> operands;
    for (int index = 0; index < GET_NUM_ELEM(patterns); ++index)
        addOperands(RTVEC_ELT(patterns, index), GET_NUM_ELEM(patterns) > 1 ? "0 " + std::to_string(index) : "",
                    operands);
    std::string json;
    for (const auto& operand : operands)
        json += (json.empty() ? "" : ",") + operand.second;
    return '[' + json + ']';
}

/// From the start of a line to the parenthesis that closes the definition there.
std::string definitionAt(const std::string& text, std::size_t start)
{
    int parentheses = 0;
    int braces = 0;
    bool isInString = false;
    for (std::size_t at = start; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\\')
            ++at;
        else if (braces > 0 || (c == '{' && !isInString))
            braces += int(c == '{') - int(c == '}');
        else if (isInString || c == '"')
            isInString = isInString != (c == '"');
        else if (c == ';')
            at = std::min(text.find('\n', at), text.size());
        else if (c == '(')
            ++parentheses;
        else if (c == ')' && --parentheses == 0)
            return text.substr(start, at + 1 - start);
    }
    return text.substr(start);
}

class Sources {
public:
    /// Prints the text the first time that it is asked for.
    int numberOf(const file_location& place)
    {
        const auto entry = m_numbers.emplace(std::make_pair(place.filename, place.lineno), int(m_numbers.size()));
        if (entry.second) {
            const File& file = read(place.filename);
            // GCC's own logs name a file without its folder, too.
            printf("source\t%d\t\t{\"file\":%s,\"line\":%d,\"text\":%s}\n", entry.first->second,
                   quoted(lbasename(place.filename)).c_str(), place.lineno,
                   quoted(definitionAt(file.text, file.lineStarts.at(std::size_t(place.lineno) - 1))).c_str());
        }
        return entry.first->second;
    }

private:
    struct File {
        std::string text;
        std::vector<std::size_t> lineStarts;
    };

    const File& read(const std::string& path)
    {
        File& file = m_files[path];
        if (!file.lineStarts.empty())
            return file;
        FILE* stream = fopen(path.c_str(), "r");
        if (!stream)
            fatal("%s cannot be read", path.c_str());
        file.lineStarts.push_back(0);
        for (int c = getc(stream); c != EOF; c = getc(stream)) {
            file.text += char(c);
            if (c == '\n')
                file.lineStarts.push_back(file.text.size());
        }
        fclose(stream);
        return file;
    }

    std::map<std::string, File> m_files;
    std::map<std::pair<std::string, int>, int> m_numbers;
};

void printDefinition(const md_rtx_info& info, Sources& sources)
{
    rtx definition = info.def;
    const rtx_code code = GET_CODE(definition);
    const bool isNamed = code == DEFINE_INSN || code == DEFINE_EXPAND;
    if (!isNamed && code != DEFINE_SPLIT && code != DEFINE_PEEPHOLE2)
        return;
    const std::string kind = textOf(GET_RTX_NAME(code)).substr(strlen("define_"));
    const std::string name = isNamed ? XSTR(definition, 0) : "gen_" + kind + '_' + std::to_string(info.index);
    rtvec pattern = XVEC(definition, isNamed ? 1 : 0);
    std::string json = "{\"source\":" + std::to_string(sources.numberOf(info.loc)) +
                       ",\"pattern\":" + quoted(print(pattern, 0)) +
                       ",\"condition\":" + quoted(textOf(XSTR(definition, isNamed ? 2 : 1)));
    if (code == DEFINE_INSN)
        json += ",\"template\":" + quoted(textOf(XTMPL(definition, 3))) + ",\"operands\":" + operandsOf(pattern);
    else if (!isNamed)
        json += ",\"replacement\":" + quoted(print(XVEC(definition, 2), 0));
    printf("%s\t%d\t%s\t%s}\n", kind.c_str(), info.index, name.c_str(), json.c_str());
}

} // namespace

int main(int argc, const char** argv)
{
    progname = "genindex";
    if (!init_rtx_reader_args(argc, argv))
        return FATAL_EXIT_CODE;
    Sources sources;
    for (md_rtx_info info; read_md_rtx(&info);)
        printDefinition(info, sources);
    return have_error || fflush(stdout) != 0 ? FATAL_EXIT_CODE : SUCCESS_EXIT_CODE;
}
