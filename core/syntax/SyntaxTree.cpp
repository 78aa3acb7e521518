#include "syntax/SyntaxTree.h"

#include "ir/Text.h"
#include "syntax/LineLexer.h"

#include <tree_sitter/api.h>

#include <algorithm>

// NOLINTBEGIN(readability-identifier-naming): the grammars name these.
extern "C" const TSLanguage* tree_sitter_c();
extern "C" const TSLanguage* tree_sitter_cpp();
// NOLINTEND(readability-identifier-naming)

namespace gimlet {
namespace {

std::string_view typeOf(TSNode node)
{
    return ts_node_is_null(node) ? "" : ts_node_type(node);
}

TextRange rangeOf(TSNode node)
{
    return {int(ts_node_start_byte(node)), int(ts_node_end_byte(node))};
}

TSNode field(TSNode node, std::string_view name)
{
    return ts_node_child_by_field_name(node, name.data(), std::uint32_t(name.size()));
}

bool isField(TSNode parent, std::string_view name, TSNode child)
{
    return ts_node_eq(field(parent, name), child);
}

class Cursor {
public:
    explicit Cursor(TSNode node) : m_cursor(ts_tree_cursor_new(node)) {}
    ~Cursor() { ts_tree_cursor_delete(&m_cursor); }
    Cursor(const Cursor&) = delete;
    Cursor& operator=(const Cursor&) = delete;

    [[nodiscard]] TSNode node() const { return ts_tree_cursor_current_node(&m_cursor); }
    bool enter(int offset) { return ts_tree_cursor_goto_first_child_for_byte(&m_cursor, std::uint32_t(offset)) >= 0; }
    bool enter() { return ts_tree_cursor_goto_first_child(&m_cursor); }
    bool leave() { return ts_tree_cursor_goto_parent(&m_cursor); }
    [[nodiscard]] const char* role() const { return ts_tree_cursor_current_field_name(&m_cursor); }
    bool next() { return ts_tree_cursor_goto_next_sibling(&m_cursor); }

private:
    TSTreeCursor m_cursor;
};

/// From the root down to the smallest node that holds the byte. Asking a node for its parent would search from the
/// root each time.
std::vector<TSNode> pathTo(const TSTree* tree, int offset)
{
    Cursor cursor(ts_tree_root_node(tree));
    std::vector<TSNode> path{cursor.node()};
    while (cursor.enter(offset)) {
        while (rangeOf(cursor.node()).end <= offset && cursor.next()) {
        }
        if (!rangeOf(cursor.node()).contains(offset))
            break;
        path.push_back(cursor.node());
    }
    return path;
}

std::optional<TokenKind> kindOfNode(TSNode node, TSNode parent)
{
    const std::string_view type = typeOf(node);
    if (!ts_node_is_named(node)) {
        if (type.starts_with('#'))
            return TokenKind::Preprocessor;
        if (typeOf(parent) == "sized_type_specifier")
            return TokenKind::Type;
        return !type.empty() && isWordCharacter(type.front()) ? std::optional(TokenKind::Keyword) : std::nullopt;
    }
    if (type == "comment")
        return TokenKind::Comment;
    if (type.ends_with("string_literal") || type == "system_lib_string" || type == "char_literal")
        return TokenKind::String;
    if (type == "number_literal" || type == "true" || type == "false" || type == "null")
        return TokenKind::Number;
    if (type == "primitive_type" || type == "type_identifier" || type == "auto")
        return TokenKind::Type;
    if (type == "preproc_directive")
        return TokenKind::Preprocessor;
    if (type == "statement_identifier")
        return TokenKind::Label;
    if (type == "this")
        return TokenKind::Keyword;
    const bool namesFunction = typeOf(parent) == "function_declarator" || typeOf(parent) == "call_expression";
    return namesFunction && type.ends_with("identifier") ? std::optional(TokenKind::Function) : std::nullopt;
}

void collectTokens(TSNode parent, TextRange line, int depth, std::vector<Token>& tokens)
{
    constexpr int depthLimit = 2000;
    Cursor cursor(parent);
    for (bool more = depth < depthLimit && cursor.enter(line.begin); more; more = cursor.next()) {
        const TextRange range = rangeOf(cursor.node());
        if (range.begin >= line.end)
            break;
        if (const std::optional<TokenKind> kind = kindOfNode(cursor.node(), parent)) {
            const TextRange visible{std::max(range.begin, line.begin) - line.begin,
                                    std::min(range.end, line.end) - line.begin};
            if (visible.size() > 0)
                tokens.push_back({visible, *kind});
        } else {
            collectTokens(cursor.node(), line, depth + 1, tokens);
        }
    }
}

/// `if (x)` without its branches, and the like: GCC's mark on such a statement is about its test.
TextRange headOf(TSNode statement)
{
    const std::string_view type = typeOf(statement);
    if (type == "do_statement" && !ts_node_is_null(field(statement, "condition")))
        return rangeOf(field(statement, "condition"));
    for (const std::string_view name : {"consequence", "body"}) {
        const TSNode body = field(statement, name);
        if (type != "conditional_expression" && !ts_node_is_null(body) && !ts_node_is_null(ts_node_prev_sibling(body)))
            return {rangeOf(statement).begin, rangeOf(ts_node_prev_sibling(body)).end};
    }
    if (type == "case_statement" || type == "labeled_statement") {
        const TSNode value = field(statement, "value");
        return {rangeOf(statement).begin, rangeOf(ts_node_is_null(value) ? ts_node_child(statement, 0) : value).end};
    }
    return rangeOf(statement);
}

/// Whether GCC's mark on `node` is really about `parent`.
bool standsForParent(TSNode node, TSNode parent, int offset, Language language)
{
    const std::string_view type = typeOf(node);
    const std::string_view parentType = typeOf(parent);
    if (!ts_node_is_named(node))
        return parentType != "compound_statement" && parentType != "ERROR" && parentType != "translation_unit";
    if (type == "argument_list" || type == "subscript_argument_list" || type == "condition_clause" ||
        type == "lambda_capture_specifier" || type == "field_identifier")
        return true;
    if (type == "parenthesized_expression")
        return parentType.ends_with("_statement") && isField(parent, "condition", node);
    if (parentType == "qualified_identifier" || parentType == "template_function" || parentType == "init_declarator")
        return parentType != "init_declarator" || isField(parent, "declarator", node);
    if (parentType.ends_with("_declarator") && parentType != "function_declarator")
        return isField(parent, "declarator", node);
    // C marks a call at the start of what is called, and C++ at its parenthesis.
    const bool startsInC = language == Language::C && rangeOf(node).begin == offset;
    if (parentType == "field_expression")
        return startsInC;
    return parentType == "call_expression" && isField(parent, "function", node) && (type == "identifier" || startsInC);
}

/// C++ marks the outermost operation of `return a + b;` at the last token, wherever its operator is.
std::optional<TextRange> returnedExpressionEndingAt(const std::vector<TSNode>& path)
{
    for (std::size_t depth = path.size() - 1; depth > 0 && rangeOf(path[depth]).end == rangeOf(path.back()).end;
         --depth) {
        if (typeOf(path[depth - 1]) == "return_statement" && ts_node_is_named(path[depth]))
            return rangeOf(path[depth]);
    }
    return std::nullopt;
}

int nameOffsetOf(TSNode definition)
{
    TSNode node = definition;
    for (;;) {
        TSNode inner = field(node, "declarator");
        if (typeOf(node) == "reference_declarator" || typeOf(node) == "parenthesized_declarator")
            inner = ts_node_named_child(node, 0);
        if (ts_node_is_null(inner) || typeOf(node) == "lambda_expression")
            return rangeOf(node).begin;
        node = inner;
    }
}

/// `left: identifier  a`. Of the tokens without a name, only those with a role are told: the operators.
std::optional<std::string> labelOf(const Cursor& cursor, const SourceText& text)
{
    constexpr std::size_t longestLeaf = 60;
    const TSNode node = cursor.node();
    if (!ts_node_is_named(node) && !cursor.role())
        return std::nullopt;
    std::string label = (cursor.role() ? std::string(cursor.role()) + ": " : "") + std::string(typeOf(node));
    const std::string_view written = text.text(rangeOf(node));
    if (ts_node_is_named(node) && ts_node_named_child_count(node) == 0 && written.size() <= longestLeaf &&
        !contains(written, "\n"))
        label += "  " + std::string(written);
    return label;
}

} // namespace

SyntaxTree::SyntaxTree(const SourceText& text, Language language) : m_text(text), m_language(language)
{
    if (language == Language::Tiny)
        m_tiny.emplace(text);
    if (language != Language::C && language != Language::Cpp)
        return;
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), &ts_parser_delete);
    ts_parser_set_language(parser.get(), language == Language::C ? tree_sitter_c() : tree_sitter_cpp());
    m_tree.reset(ts_parser_parse_string(parser.get(), nullptr, m_text.bytes().data(), std::uint32_t(m_text.size())),
                 &ts_tree_delete);
}

std::vector<Token> SyntaxTree::tokens(int line) const
{
    if (m_tiny)
        return TinySyntax::colours(m_text.text(m_text.line(line)));
    if (m_language == Language::Fortran)
        return lexLine(m_text.text(m_text.line(line)), Notation::Fortran);
    std::vector<Token> result;
    if (m_tree)
        collectTokens(ts_tree_root_node(m_tree.get()), m_text.line(line), 0, result);
    return result;
}

TextRange SyntaxTree::expressionAt(int offset) const
{
    if (m_tiny)
        return m_tiny->expressionAt(offset);
    const std::vector<TSNode> path = m_tree ? pathTo(m_tree.get(), offset) : std::vector<TSNode>();
    if (path.size() < 2 || ts_node_child_count(path.back()) > 0)
        return m_text.codeOfLine(m_text.lineAt(offset));
    if (const auto returned = m_language == Language::Cpp ? returnedExpressionEndingAt(path) : std::nullopt)
        return *returned;
    std::size_t depth = path.size() - 1;
    while (depth > 1 && standsForParent(path[depth], path[depth - 1], offset, m_language))
        --depth;
    if (typeOf(path[depth]) == "string_content")
        --depth;
    const TextRange head = headOf(path[depth]);
    return head.contains(offset) || typeOf(path[depth]) == "do_statement" ? head : rangeOf(path.back());
}

Outline SyntaxTree::outline(TextRange range) const
{
    Outline nodes;
    if (!m_tree)
        return nodes;
    Cursor cursor(ts_node_named_descendant_for_byte_range(ts_tree_root_node(m_tree.get()), std::uint32_t(range.begin),
                                                          std::uint32_t(range.end)));
    for (int depth = 0;;) {
        if (std::optional<std::string> label = labelOf(cursor, m_text))
            nodes.push_back({depth, std::move(*label), rangeOf(cursor.node())});
        if (cursor.enter()) {
            ++depth;
            continue;
        }
        for (; !cursor.next(); --depth) {
            if (!cursor.leave())
                return nodes;
        }
    }
}

std::vector<FunctionSyntax> SyntaxTree::functionsAt(int offset) const
{
    std::vector<FunctionSyntax> functions;
    for (const TSNode node : m_tree ? pathTo(m_tree.get(), offset) : std::vector<TSNode>()) {
        if (typeOf(node) == "function_definition" || typeOf(node) == "lambda_expression")
            functions.push_back({rangeOf(node), nameOffsetOf(node)});
    }
    std::ranges::reverse(functions);
    return functions;
}

} // namespace gimlet
