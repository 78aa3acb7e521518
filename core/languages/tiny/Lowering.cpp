// libgccjit has expressions, but no `if` and no loops: only blocks of statements that end in a jump.

#include "languages/tiny/Lowering.h"

#include "languages/tiny/Storage.h"

#include <map>

namespace gimlet::tiny {
namespace {

using Kind = Type::Kind;
using Label = Builder::Label;

class Lowering {
public:
    Lowering(const Meaning& meaning, Builder& builder)
        : m_meaning(meaning), m_builder(builder), m_context(builder.context()),
          m_layout(builder, [this](const Node& bound) { return value(bound); }), m_storage(builder, m_layout)
    {
    }

    void block(const Node& node)
    {
        for (const Node& child : node.children)
            statement(child);
        for (const Node& child : node.children)
            m_storage.release(child);
    }

private:
    void statement(const Node& node)
    {
        switch (node.kind) {
        case NodeKind::TypeAlias:
            return m_layout.define(typeOf(node), std::string(node.text));
        case NodeKind::Variable:
            m_layout.define(typeOf(node), std::string(node.text));
            return m_storage.declare(node, typeOf(node), m_loopDepth > 0);
        case NodeKind::Assignment:
            return assignment(node);
        case NodeKind::Read:
            return call(node, "scanf", {m_builder.string(isFloat(node[0]) ? "%f" : "%d"), address(node[0])});
        case NodeKind::Write:
            return write(node);
        case NodeKind::If:
            return choose(
                node, node[0], [&] { block(node[1]); },
                node.children.size() == 3 ? std::function([&] { block(node[2]); }) : nullptr);
        default:
            return loop(node);
        }
    }

    void assignment(const Node& node)
    {
        const Type& type = typeOf(node[0]);
        const auto store = [&](bool truth) {
            m_builder.assign(node.origin, place(node[0]), m_builder.integer(truth, GCC_JIT_TYPE_BOOL));
        };
        if (node[1].withoutParentheses().isLogical()) {
            choose(
                node, node[1], [&] { store(true); }, [&] { store(false); });
        } else if (type.bytes) {
            gcc_jit_lvalue* target = place(node[0]);
            m_builder.assign(node.origin, target, value(node[1]));
        } else {
            gcc_jit_type* bytes = gcc_jit_type_get_pointer(gcc_jit_type_get_const(m_builder.type(GCC_JIT_TYPE_VOID)));
            gcc_jit_rvalue* source = gcc_jit_context_new_cast(m_context, at(node), address(node[1]), bytes);
            call(node, "memmove", {address(node[0]), source, m_layout.bytesOf(type, node.origin)});
        }
    }

    void write(const Node& node)
    {
        const Node& operand = node[0].withoutParentheses();
        if (operand.kind == NodeKind::String) {
            std::string text(operand.text.substr(1, operand.text.size() - 2));
            // A zero byte would end one of C's strings.
            for (std::size_t zero = 0; (zero = text.find('\0')) != std::string::npos; text.erase(0, zero + 1))
                call(node, "printf",
                     {m_builder.string("%s%c"), m_builder.string(text.substr(0, zero)), m_builder.integer(0)});
            call(node, "puts", {m_builder.string(text)});
        } else if (isFloat(operand)) {
            call(node, "printf", {m_builder.string("%f\n"), converted(value(operand), GCC_JIT_TYPE_DOUBLE, node)});
        } else {
            call(node, "printf", {m_builder.string("%d\n"), value(operand)});
        }
    }

    void choose(const Node& node, const Node& condition, const std::function<void()>& ifTrue,
                const std::function<void()>& ifFalse)
    {
        const Label then = m_builder.newLabel("then");
        const Label otherwise = m_builder.newLabel(ifFalse ? "else" : "endif");
        branch(condition, then, otherwise);
        m_builder.place(then);
        ifTrue();
        if (!ifFalse)
            return m_builder.place(otherwise);
        const Label end = m_builder.newLabel("endif");
        m_builder.jump(node.origin, end);
        m_builder.place(otherwise);
        ifFalse();
        m_builder.place(end);
    }

    /// The test comes after the body, as with GCC's C front end: a round then takes one jump instead of two.
    void loop(const Node& node)
    {
        const bool counts = node.kind == NodeKind::For;
        const Label body = m_builder.newLabel("body");
        const Label test = m_builder.newLabel("test");
        const Label done = m_builder.newLabel("done");
        if (counts)
            assignment(node[0]);
        m_builder.jump(node.origin, test);
        m_builder.place(body);
        ++m_loopDepth;
        block(node.children.back());
        --m_loopDepth;
        if (counts) {
            const Node& counter = node[0][0];
            m_builder.assign(node.origin, place(counter),
                             gcc_jit_context_new_binary_op(m_context, at(node), GCC_JIT_BINARY_OP_PLUS,
                                                           m_builder.type(GCC_JIT_TYPE_INT), value(counter),
                                                           m_builder.integer(1)));
            m_builder.place(test);
            m_builder.branch(node[1].origin,
                             gcc_jit_context_new_comparison(m_context, at(node[1]), GCC_JIT_COMPARISON_LE,
                                                            value(counter), value(node[1][0])),
                             body, done);
        } else {
            m_builder.place(test);
            branch(node[0], body, done);
        }
        m_builder.place(done);
    }

    /// `and`, `or` and `not` become jumps. libgccjit has operators for them, but those lose their operands' locations.
    void branch(const Node& condition, Label ifTrue, Label ifFalse)
    {
        const Node& node = condition.withoutParentheses();
        if (!node.isLogical())
            return m_builder.branch(node.origin, value(node), ifTrue, ifFalse);
        if (node.text == "not")
            return branch(node[0], ifFalse, ifTrue);
        const Label right = m_builder.newLabel(std::string(node.text));
        branch(node[0], node.text == "and" ? right : ifTrue, node.text == "and" ? ifFalse : right);
        m_builder.place(right);
        branch(node[1], ifTrue, ifFalse);
    }

    gcc_jit_rvalue* value(const Node& node)
    {
        switch (node.kind) {
        case NodeKind::Integer:
            return m_builder.integer(integerIn(node).value_or(0));
        case NodeKind::Float:
            return gcc_jit_context_new_rvalue_from_double(m_context, numberType(node), floatIn(node).value_or(0));
        case NodeKind::Boolean:
            return m_builder.integer(node.text == "true", GCC_JIT_TYPE_BOOL);
        case NodeKind::Parentheses:
            return value(node[0]);
        case NodeKind::Unary:
            if (node.text == "+")
                return value(node[0]);
            return gcc_jit_context_new_unary_op(m_context, at(node), GCC_JIT_UNARY_OP_MINUS, numberType(node),
                                                value(node[0]));
        case NodeKind::Binary:
            return binary(node);
        default:
            return gcc_jit_lvalue_as_rvalue(place(node));
        }
    }

    gcc_jit_rvalue* binary(const Node& node)
    {
        static const std::map<std::string_view, gcc_jit_binary_op> operations{{"+", GCC_JIT_BINARY_OP_PLUS},
                                                                              {"-", GCC_JIT_BINARY_OP_MINUS},
                                                                              {"*", GCC_JIT_BINARY_OP_MULT},
                                                                              {"/", GCC_JIT_BINARY_OP_DIVIDE},
                                                                              {"%", GCC_JIT_BINARY_OP_MODULO}};
        static const std::map<std::string_view, gcc_jit_comparison> comparisons{
            {"=", GCC_JIT_COMPARISON_EQ}, {"==", GCC_JIT_COMPARISON_EQ}, {"!=", GCC_JIT_COMPARISON_NE},
            {"<", GCC_JIT_COMPARISON_LT}, {"<=", GCC_JIT_COMPARISON_LE}, {">", GCC_JIT_COMPARISON_GT},
            {">=", GCC_JIT_COMPARISON_GE}};

        gcc_jit_rvalue* left = value(node[0]);
        gcc_jit_rvalue* right = value(node[1]);
        if (isFloat(node[0]) != isFloat(node[1])) {
            gcc_jit_rvalue*& integer = isFloat(node[0]) ? right : left;
            integer = converted(integer, GCC_JIT_TYPE_FLOAT, node);
        }
        if (!node.isArithmetic())
            return gcc_jit_context_new_comparison(m_context, at(node), comparisons.at(node.text), left, right);
        return gcc_jit_context_new_binary_op(m_context, at(node), operations.at(node.text), numberType(node), left,
                                             right);
    }

    gcc_jit_lvalue* place(const Node& expression)
    {
        const Node& node = expression.withoutParentheses();
        if (node.kind == NodeKind::Name)
            return m_storage.placeOf(*m_meaning.declarationOf.at(&node));
        gcc_jit_lvalue* whole = place(node[0]);
        return node.kind == NodeKind::Index ? m_layout.element(typeOf(node[0]), whole, value(node[1]), node.origin)
                                            : m_layout.field(typeOf(node[0]), whole, node.text, node.origin);
    }

    gcc_jit_rvalue* address(const Node& node) { return m_layout.addressOf(place(node)); }

    gcc_jit_rvalue* converted(gcc_jit_rvalue* number, gcc_jit_types type, const Node& user)
    {
        return gcc_jit_context_new_cast(m_context, at(user), number, m_builder.type(type));
    }

    void call(const Node& node, const char* function, std::vector<gcc_jit_rvalue*> arguments)
    {
        m_builder.evaluate(node.origin, m_builder.call(node.origin, function, std::move(arguments)));
    }

    gcc_jit_location* at(const Node& node) { return m_builder.at(node.origin); }
    [[nodiscard]] const Type& typeOf(const Node& node) const { return *m_meaning.typeOf.at(&node); }
    [[nodiscard]] bool isFloat(const Node& node) const { return typeOf(node).kind == Kind::Float; }
    [[nodiscard]] gcc_jit_type* numberType(const Node& node) const
    {
        return m_builder.type(isFloat(node) ? GCC_JIT_TYPE_FLOAT : GCC_JIT_TYPE_INT);
    }

    const Meaning& m_meaning;
    Builder& m_builder;
    gcc_jit_context* m_context;
    Layout m_layout;
    Storage m_storage;
    int m_loopDepth = 0;
};

} // namespace

void lower(const Node& program, const Meaning& meaning, Builder& builder)
{
    Lowering(meaning, builder).block(program);
}

} // namespace gimlet::tiny
