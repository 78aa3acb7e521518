// Recursive descent: one function for each rule of the grammar in docs/tiny.md.

#include "languages/tiny/Parser.h"

#include "languages/tiny/TokenReader.h"

#include <algorithm>
#include <utility>

namespace gimlet::tiny {
namespace {

class Parser {
public:
    explicit Parser(std::string_view text) : m_in(text) {}

    Parsed program()
    {
        Node node = block({});
        node.kind = NodeKind::Program;
        return {std::move(node), std::move(m_in.errors)};
    }

private:
    using Rule = Node (Parser::*)();

    Node block(Spellings closers)
    {
        const std::size_t before = m_in.end();
        Node node = start(NodeKind::Block);
        while (!m_in.isAt(TokenKind::EndOfFile) && !m_in.isAt(closers))
            add(node, recovering(&Parser::statement, {";"}));
        if (node.children.empty())
            node.origin = {{before, before}, before};
        return node;
    }

    Node statement()
    {
        if (m_in.isAt({"if", "while", "for"}))
            return nested(&Parser::compound);
        if (m_in.accept("var"))
            return declaration(NodeKind::Variable);
        if (m_in.accept("type"))
            return declaration(NodeKind::TypeAlias);
        if (m_in.isAt({"read", "write"})) {
            Node node = start(m_in.isAt({"read"}) ? NodeKind::Read : NodeKind::Write);
            m_in.take();
            add(node, expression());
            return withSemicolon(std::move(node));
        }
        if ((m_in.isAt(TokenKind::Keyword) || m_in.isAt(TokenKind::Symbol)) && !m_in.isAt({"("})) {
            m_in.noteExpected("a statement");
            if (m_in.take().text == ";" || m_in.startsLine())
                return leaf(NodeKind::Broken, m_in.last());
            throw SyntaxError();
        }
        return withSemicolon(assignment(postfix()));
    }

    Node declaration(NodeKind kind)
    {
        const std::size_t begin = m_in.last().range.begin;
        Node node = field();
        node.kind = kind;
        node.origin.range.begin = begin;
        return node;
    }

    /// The name counts as declared even if its type is broken, or each use of it would be an error too.
    Node field()
    {
        Node node = leaf(NodeKind::Field, m_in.expectName());
        add(node, recovering(&Parser::typeOfName, {";"}));
        if (node[0].kind == NodeKind::Broken)
            return node;
        return withSemicolon(std::move(node));
    }

    Node assignment(Node place)
    {
        Node node = around(std::move(place), NodeKind::Assignment, m_in.expect(":="));
        add(node, expression());
        return node;
    }

    Node compound()
    {
        const bool isIf = m_in.isAt({"if"});
        Node node = start(isIf ? NodeKind::If : m_in.isAt({"while"}) ? NodeKind::While : NodeKind::For);
        m_in.take();
        if (node.kind == NodeKind::For) {
            add(node, recovering(&Parser::firstValue, {}));
            add(node, node[0].kind == NodeKind::Broken ? nothing() : recovering(&Parser::limit, {}));
        } else {
            add(node, recovering(&Parser::expression, {}));
        }
        if (const std::string_view opener = isIf ? "then" : "do"; !m_in.accept(opener)) {
            if (node.children.back().kind != NodeKind::Broken)
                m_in.noteExpected(inQuotes(opener));
            if (!m_in.startsLine())
                skipPast({"then", "do", ";"});
        }
        add(node, isIf ? block({"else", "end"}) : block({"end"}));
        if (isIf && m_in.accept("else"))
            add(node, block({"end"}));
        if (!m_in.accept("end"))
            m_in.noteExpected("'end'");
        m_in.accept(";");
        return finished(std::move(node));
    }

    Node firstValue() { return assignment(leaf(NodeKind::Name, m_in.expectName())); }

    Node limit()
    {
        Node node = start(NodeKind::Limit);
        m_in.expect("to");
        add(node, expression());
        return node;
    }

    Node typeOfName()
    {
        m_in.expect(":");
        Node element = baseType();
        if (!m_in.isAt({"[", "("}))
            return element;
        Node node = around(std::move(element), NodeKind::ArrayType, m_in.next());
        while (m_in.isAt({"[", "("}))
            add(node, dimension());
        return node;
    }

    Node baseType()
    {
        if (m_in.isAt({"int", "float", "bool"}))
            return leaf(NodeKind::BasicType, m_in.take());
        if (m_in.isAt(TokenKind::Name))
            return leaf(NodeKind::NamedType, m_in.take());
        if (!m_in.isAt({"record"}))
            m_in.failExpecting("a type");
        return nested(&Parser::record);
    }

    Node record()
    {
        Node node = start(NodeKind::RecordType);
        m_in.take();
        while (!m_in.accept("end")) {
            if (m_in.isAt(TokenKind::Name)) {
                add(node, field());
                continue;
            }
            m_in.noteExpected("a field or 'end'");
            if (isAtLandmark())
                throw SyntaxError();
            skipPast({";"});
        }
        return finished(std::move(node));
    }

    Node dimension()
    {
        Node node = start(NodeKind::Dimension);
        const bool isRange = m_in.take().text == "(";
        add(node, expression());
        if (isRange) {
            m_in.expect(":");
            add(node, expression());
        }
        m_in.expect(isRange ? ")" : "]");
        return finished(std::move(node));
    }

    Node expression() { return chain(&Parser::comparison, {"and", "or"}); }
    Node comparison() { return chain(&Parser::sum, {"=", "==", "!=", "<", "<=", ">", ">="}); }
    Node sum() { return chain(&Parser::product, {"+", "-"}); }
    Node product() { return chain(&Parser::unary, {"*", "/", "%"}); }

    Node chain(Rule operand, Spellings operators)
    {
        Node node = (this->*operand)();
        while (m_in.isAt(operators)) {
            node = around(std::move(node), NodeKind::Binary, m_in.take());
            node.text = m_in.last().text;
            add(node, (this->*operand)());
        }
        return node;
    }

    Node unary()
    {
        if (!m_in.isAt({"+", "-", "not"}))
            return postfix();
        Node node = leaf(NodeKind::Unary, m_in.take());
        add(node, nested(node.text == "not" ? &Parser::comparison : &Parser::unary));
        return node;
    }

    Node postfix()
    {
        Node node = atom();
        while (m_in.isAt({"[", "."})) {
            const bool isIndex = m_in.isAt({"["});
            node = around(std::move(node), isIndex ? NodeKind::Index : NodeKind::Member, m_in.take());
            if (isIndex) {
                add(node, nested(&Parser::expression));
                m_in.expect("]");
            } else {
                node.text = m_in.expectName().text;
            }
            node.origin.range.end = m_in.end();
        }
        return node;
    }

    Node atom()
    {
        if (m_in.isAt(TokenKind::Name))
            return leaf(NodeKind::Name, m_in.take());
        if (m_in.isAt(TokenKind::Integer))
            return leaf(NodeKind::Integer, m_in.take());
        if (m_in.isAt(TokenKind::Float))
            return leaf(NodeKind::Float, m_in.take());
        if (m_in.isAt(TokenKind::String))
            return leaf(NodeKind::String, m_in.take());
        if (m_in.isAt(TokenKind::UnclosedString))
            return leaf(NodeKind::Broken, m_in.take());
        if (m_in.isAt({"true", "false"}))
            return leaf(NodeKind::Boolean, m_in.take());
        Node node = start(NodeKind::Parentheses);
        if (!m_in.accept("("))
            m_in.failExpecting("an expression");
        add(node, nested(&Parser::expression));
        m_in.expect(")");
        return finished(std::move(node));
    }

    // The rest is not grammar: limits, recovery from errors, and making nodes.

    Node nested(Rule rule)
    {
        if (m_depth == deepestNesting)
            m_in.giveUp("nested more than " + std::to_string(deepestNesting) + " levels deep");
        ++m_depth;
        Node node = (this->*rule)();
        --m_depth;
        return node;
    }

    Node recovering(Rule rule, Spellings closers)
    {
        const int depth = m_depth;
        Node broken = start(NodeKind::Broken);
        try {
            return (this->*rule)();
        } catch (const SyntaxError&) {
            m_depth = depth;
            if (closers.size() > 0)
                skipPast(closers);
            return m_in.end() > broken.origin.position ? finished(std::move(broken)) : nothing();
        }
    }

    /// What can only start or end a statement.
    [[nodiscard]] bool isAtLandmark() const
    {
        return m_in.isAt(TokenKind::EndOfFile) ||
               m_in.isAt({"var", "type", "read", "write", "if", "while", "for", "else", "end"});
    }

    void skipPast(Spellings closers)
    {
        while (!isAtLandmark()) {
            const bool closes = m_in.isAt(closers);
            m_in.take();
            if (closes)
                return;
        }
    }

    /// A semicolon that is forgotten at the end of a line spoils nothing else.
    Node withSemicolon(Node node)
    {
        if (!m_in.accept(";")) {
            m_in.noteExpected("';'");
            if (!m_in.startsLine())
                skipPast({";"});
        }
        return finished(std::move(node));
    }

    static Node leaf(NodeKind kind, const Token& token) { return {kind, {token.range, token.range.begin}, token.text}; }
    [[nodiscard]] Node start(NodeKind kind) const { return {kind, {m_in.next().range, m_in.next().range.begin}}; }
    [[nodiscard]] Node nothing() const { return {NodeKind::Broken, {{m_in.end(), m_in.end()}, m_in.end()}}; }

    [[nodiscard]] Node finished(Node node) const
    {
        node.origin.range.end = m_in.end();
        return node;
    }

    /// A node whose first child has been parsed already. Loops make these, so `nested` does not bound their height.
    Node around(Node first, NodeKind kind, const Token& mark)
    {
        if (first.height > tallestExpression)
            m_in.giveUp("more than " + std::to_string(tallestExpression) + " operators in a row; split the expression");
        Node node{kind, {first.origin.range, mark.range.begin}};
        node.children.reserve(2);
        add(node, std::move(first));
        return node;
    }

    void add(Node& parent, Node child) const
    {
        parent.origin.range.end = m_in.end();
        parent.height = std::max(parent.height, child.height + 1);
        parent.children.push_back(std::move(child));
    }

    TokenReader m_in;
    int m_depth = 0;
};

} // namespace

Parsed parse(std::string_view text)
{
    return Parser(text).program();
}

} // namespace gimlet::tiny
