#include "languages/tiny/Checker.h"

#include <unordered_set>

namespace gimlet::tiny {
namespace {

using Kind = Type::Kind;

bool isPlace(const Node& node)
{
    if (node.kind == NodeKind::Index || node.kind == NodeKind::Member)
        return isPlace(node[0]);
    return node.kind == NodeKind::Name || node.kind == NodeKind::Broken;
}

Origin startOf(const Node& node)
{
    return {node.origin.range, node.origin.range.begin};
}

/// Of a declaration or a Field.
Origin nameIn(const Node& node)
{
    return {{node.origin.position, node.origin.position + node.text.size()}, node.origin.position};
}

class Checker {
public:
    Meaning run(const Node& program)
    {
        block(program);
        return std::move(m_meaning);
    }

private:
    void block(const Node& node)
    {
        m_scopes.emplace_back();
        for (const Node& child : node.children)
            statement(child);
        m_scopes.pop_back();
    }

    void statement(const Node& node)
    {
        switch (node.kind) {
        case NodeKind::Variable:
        case NodeKind::TypeAlias:
            return declaration(node);
        case NodeKind::Assignment:
            return assignment(node);
        case NodeKind::Read:
            if (const Type& type = place(node[0]); !type.isNumber())
                error(startOf(node[0]), "cannot read a value of type " + describe(type));
            return;
        case NodeKind::Write:
            if (const Type& type = expression(node[0]); !type.isNumber() && !type.is(Kind::String))
                error(startOf(node[0]), "cannot write a value of type " + describe(type));
            return;
        case NodeKind::If:
        case NodeKind::While:
            require(node[0], m_bool, "condition");
            for (std::size_t body = 1; body < node.children.size(); ++body)
                block(node[body]);
            return;
        case NodeKind::For:
            if (node[0].kind == NodeKind::Assignment) {
                require(node[0][0], m_int, "loop variable " + inQuotes(node[0][0].text));
                require(node[0][1], m_int, "loop bound");
            }
            if (node[1].kind == NodeKind::Limit)
                require(node[1][0], m_int, "loop bound");
            return block(node[2]);
        default:
            return;
        }
    }

    void declaration(const Node& node)
    {
        m_meaning.typeOf[&node] = &type(node[0], node.kind == NodeKind::TypeAlias ? node.text : "");
        if (!m_scopes.back().emplace(node.text, &node).second)
            error(nameIn(node), inQuotes(node.text) + " is already declared in this scope");
    }

    void assignment(const Node& node)
    {
        const Type& target = place(node[0]);
        const Type& value = expression(node[1]);
        if (areSame(target, value))
            return;
        const bool lookAlike = describe(target) == describe(value);
        error(startOf(node[1]), "cannot assign a value of type " + describe(value) + " to a place of type " +
                                    describe(target) + (lookAlike ? "; the two types are declared separately" : ""));
    }

    const Type& type(const Node& node, std::string_view name = {})
    {
        switch (node.kind) {
        case NodeKind::BasicType:
            return node.text == "int" ? m_int : node.text == "float" ? m_float : m_bool;
        case NodeKind::NamedType:
            return lookUp(node, NodeKind::TypeAlias);
        case NodeKind::RecordType:
            return record(node, name);
        case NodeKind::ArrayType: {
            const Type* result = &type(node[0]);
            for (std::size_t dimension = node.children.size() - 1; dimension > 0; --dimension)
                result = &array(*result, node[dimension]);
            return *result;
        }
        default:
            return m_unknown;
        }
    }

    const Type& record(const Node& node, std::string_view name)
    {
        std::vector<Type::Field> fields;
        std::unordered_set<std::string_view> names;
        for (const Node& field : node.children) {
            fields.push_back({&field, &type(field[0])});
            if (!names.insert(field.text).second)
                error(nameIn(field), "duplicate field " + inQuotes(field.text));
        }
        Type result = recordOf(std::move(fields), node);
        result.name = name;
        return withinLimits(std::move(result));
    }

    const Type& array(const Type& element, const Node& dimension)
    {
        for (const Node& bound : dimension.children)
            require(bound, m_int, "array bound");
        const bool isRange = dimension.children.size() == 2;
        const std::optional<std::int64_t> low = isRange ? constantIn(dimension[0]) : 0;
        std::optional<std::int64_t> high = constantIn(dimension.children.back());
        if (high && !isRange)
            --*high;
        if (low && high && *high < *low)
            return error(dimension.origin, "an array needs at least one element");
        return element.kind == Kind::Unknown ? m_unknown : withinLimits(arrayOf(element, dimension, low, high));
    }

    const Type& withinLimits(Type type)
    {
        const std::string limit = limitPassedBy(type);
        return limit.empty() ? keep(std::move(type)) : error(type.written->origin, limit);
    }

    const Type& place(const Node& node)
    {
        const Type& type = expression(node);
        return isPlace(node) ? type
                             : error(startOf(node), "only a variable, an element or a field can be given a value");
    }

    void require(const Node& node, const Type& wanted, const std::string& role)
    {
        if (const Type& type = expression(node); !type.is(wanted.kind))
            error(startOf(node), role + " has type " + describe(type) + ", not " + describe(wanted));
    }

    const Type& expression(const Node& node)
    {
        const Type& type = infer(node);
        m_meaning.typeOf[&node] = &type;
        return type;
    }

    const Type& infer(const Node& node)
    {
        switch (node.kind) {
        case NodeKind::Name:
            return lookUp(node, NodeKind::Variable);
        case NodeKind::Integer:
            return integerIn(node) ? m_int : error(node.origin, "integer is larger than 2147483647");
        case NodeKind::Float:
            return floatIn(node) ? m_float : error(node.origin, "number is too large for 'float'");
        case NodeKind::String:
            return m_string;
        case NodeKind::Boolean:
            return m_bool;
        case NodeKind::Parentheses:
            return expression(node[0]);
        case NodeKind::Unary:
            return unary(node);
        case NodeKind::Binary:
            return binary(node);
        case NodeKind::Index:
            return element(node);
        case NodeKind::Member:
            return member(node);
        default:
            return m_unknown;
        }
    }

    const Type& unary(const Node& node)
    {
        const Type& operand = expression(node[0]);
        if (node.isLogical() ? operand.is(Kind::Bool) : operand.isNumber())
            return operand;
        return error(node.origin,
                     "invalid operand to unary " + inQuotes(node.text) + " (have " + describe(operand) + ")");
    }

    const Type& binary(const Node& node)
    {
        const Type& left = expression(node[0]);
        const Type& right = expression(node[1]);
        if (left.kind == Kind::Unknown || right.kind == Kind::Unknown)
            return m_unknown;
        const bool areInts = left.is(Kind::Int) && right.is(Kind::Int);
        const bool fit = node.isLogical()   ? left.is(Kind::Bool) && right.is(Kind::Bool)
                         : node.text == "%" ? areInts
                                            : left.isNumber() && right.isNumber();
        if (!fit) {
            return error(node.origin, "invalid operands to binary " + inQuotes(node.text) + " (have " + describe(left) +
                                          " and " + describe(right) + ")");
        }
        return !node.isArithmetic() ? m_bool : areInts ? m_int : m_float;
    }

    const Type& element(const Node& node)
    {
        const Type& array = expression(node[0]);
        require(node[1], m_int, "array index");
        if (!array.is(Kind::Array))
            return error(node.origin, "cannot index a value of type " + describe(array));
        return array.element ? *array.element : m_unknown;
    }

    const Type& member(const Node& node)
    {
        const Type& record = expression(node[0]);
        if (const std::optional<std::size_t> index = record.indexOf(node.text))
            return *record.fields[*index].type;
        if (record.kind == Kind::Unknown)
            return m_unknown;
        return error(node.origin, record.kind == Kind::Record
                                      ? describe(record) + " has no field named " + inQuotes(node.text)
                                      : "request for field " + inQuotes(node.text) + " in a value of type " +
                                            describe(record) + ", which is not a record");
    }

    const Type& lookUp(const Node& use, NodeKind wanted)
    {
        const bool wantsType = wanted == NodeKind::TypeAlias;
        for (auto scope = m_scopes.rbegin(); scope != m_scopes.rend(); ++scope) {
            const auto found = scope->find(use.text);
            if (found == scope->end())
                continue;
            if (found->second->kind != wanted) {
                return error(use.origin, inQuotes(use.text) +
                                             (wantsType ? " is a variable, not a type" : " is a type, not a variable"));
            }
            m_meaning.declarationOf[&use] = found->second;
            return *m_meaning.typeOf.at(found->second);
        }
        if (!m_undeclared.insert(use.text).second)
            return m_unknown;
        return error(use.origin, (wantsType ? "undeclared type " : "undeclared variable ") + inQuotes(use.text));
    }

    const Type& error(const Origin& origin, std::string text)
    {
        m_meaning.errors.push_back({origin, std::move(text)});
        return m_unknown;
    }

    const Type& keep(Type type) { return m_meaning.types.emplace_back(std::move(type)); }

    Meaning m_meaning;
    const Type& m_unknown = keep({.name = "?"});
    const Type& m_int = keep({.kind = Kind::Int, .name = "int", .bytes = 4, .alignment = 4});
    const Type& m_float = keep({.kind = Kind::Float, .name = "float", .bytes = 4, .alignment = 4});
    const Type& m_bool = keep({.kind = Kind::Bool, .name = "boolean", .bytes = 1});
    const Type& m_string = keep({.kind = Kind::String, .name = "string"});
    std::vector<std::unordered_map<std::string_view, const Node*>> m_scopes;
    /// Each is reported once, as in GCC.
    std::unordered_set<std::string_view> m_undeclared;
};

} // namespace

Meaning check(const Node& program)
{
    return Checker().run(program);
}

} // namespace gimlet::tiny
