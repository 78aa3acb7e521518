#pragma once

#include <QByteArray>
#include <QList>

#include <algorithm>
#include <deque>
#include <random>

namespace gimlet::test {

/// Writes a random program twice, in tiny and in GNU C. No step of it is undefined in either language.
/// It reads a number of rounds, then the number 3 as the size of its run-time arrays.
class RandomProgram {
public:
    /// With `isQuiet`, it adds up what it would write, and writes the sum at the end.
    RandomProgram(unsigned seed, int lines, bool isQuiet = false) : m_random(seed), m_isQuiet(isQuiet)
    {
        c = "int printf(const char *, ...), scanf(const char *, ...);\nint main(void) {\n";
        line("var rounds : int; var n : int; var sum : int;", "int rounds, n, sum;");
        line("read rounds; read n; sum := 0;", R"(scanf("%d", &rounds); scanf("%d", &n); sum = 0;)");
        for (const Type& type : m_types)
            declare("v" + QByteArray::number(m_names++), type);
        for (int count = 0; count < std::clamp(lines / 25, 1, 6); ++count)
            declare("v" + QByteArray::number(m_names++), newType());
        line("while rounds > 0 do rounds := rounds - 1;", "while (rounds > 0) { rounds = rounds - 1;");
        while (m_lines < lines - 2)
            statement(0);
        line("end write sum;", R"(} printf("%d\n", sum);)");
        c += "return 0; }\n";
    }

    QByteArray tiny;
    QByteArray c;

private:
    enum Scalar { Int, Float, Bool };
    /// How tightly an expression binds in tiny. The C has every parenthesis, so this tests tiny's precedence.
    enum Level { Logical, Negation, Comparison, Sum, Product, Atom };
    /// No `int` variable is ever larger.
    static constexpr double largest = 1000;

    struct Type {
        QByteArray tiny;
        QByteArray c;
        /// One for an array, any number for a record.
        QList<const Type*> parts;
        int low = 0;
        /// 0 unless it is an array.
        int count = 0;
    };

    struct Code {
        QByteArray tiny;
        QByteArray c;
        Level level = Atom;
        double bound = largest;
    };

    struct Variable {
        QByteArray name;
        const Type* type;
    };

    int below(qsizetype limit) { return int(m_random() % limit); }

    void line(const QByteArray& inTiny, const QByteArray& inC)
    {
        tiny += inTiny + '\n';
        c += inC + '\n';
        ++m_lines;
    }

    static Code number(int value)
    {
        return {QByteArray::number(value), '(' + QByteArray::number(value) + ')', Atom, double(std::abs(value))};
    }

    static QByteArray atLeast(Level level, const Code& code)
    {
        return code.level < level ? '(' + code.tiny + ')' : code.tiny;
    }

    static Code join(const Code& left, const QByteArray& operation, const Code& right, Level level, double bound = 0)
    {
        const QByteArray inC = operation == "and"  ? "&&"
                               : operation == "or" ? "||"
                               : operation == "="  ? "=="
                                                   : operation;
        return {atLeast(level, left) + ' ' + operation + ' ' + atLeast(Level(level + 1), right),
                '(' + left.c + ' ' + inC + ' ' + right.c + ')', level, bound};
    }

    static Code modulo(const Code& code, int divisor) { return join(code, "%", number(divisor), Product, divisor); }
    static Code plus(const Code& code, int value)
    {
        return join(code, "+", number(value), Sum, code.bound + std::abs(value));
    }

    const Type& newType()
    {
        Type type{"T" + QByteArray::number(m_names++)};
        type.c = type.tiny;
        const bool isArray = below(2) == 0;
        QByteArray inTiny;
        QByteArray inC;
        for (int field = isArray ? 0 : below(3); field >= 0; --field) {
            const Type& part = m_types[below(qsizetype(m_types.size()))];
            const QByteArray name = 'f' + QByteArray::number(type.parts.size());
            inTiny += name + " : " + part.tiny + "; ";
            inC += part.c + ' ' + name + "; ";
            type.parts << &part;
        }
        if (isArray) {
            type.low = below(2) * (below(7) - 3);
            type.count = 1 + below(4);
            const auto bound = [&](int value) { return below(2) == 0 ? number(value) : plus({"n", "n"}, value - 3); };
            const Code low = type.low == 0 ? number(0) : bound(type.low);
            const Code high = bound(type.low == 0 ? type.count : type.low + type.count - 1);
            inTiny =
                type.parts[0]->tiny + (type.low == 0 ? '[' + high.tiny + ']' : '(' + low.tiny + ':' + high.tiny + ')');
            inC = type.parts[0]->c + ' ' + type.c + '[' + high.c + (type.low == 0 ? "]" : " - " + low.c + " + 1]");
        } else {
            inTiny = "record " + inTiny + "end";
            inC = "struct { " + inC + "} " + type.c;
        }
        line("type " + type.tiny + " : " + inTiny + ';', "typedef " + inC + ';');
        return m_types.emplace_back(type);
    }

    void declare(const QByteArray& name, const Type& type)
    {
        line("var " + name + " : " + type.tiny + ';', type.c + ' ' + name + ';');
        fill({name, name}, type);
        m_visible.removeIf([&](const Variable& hidden) { return hidden.name == name; });
        m_visible.push_back({name, &type});
    }

    void fill(const Code& place, const Type& type)
    {
        if (type.count > 0) {
            const Code index = openFor(number(type.low), number(type.low + type.count - 1));
            fill(element(place, type, index), *type.parts[0]);
            line("end", "}");
        } else if (type.parts.isEmpty()) {
            assign(place, literal(&type == &m_types[Int] ? Int : &type == &m_types[Float] ? Float : Bool));
        } else {
            for (int index = 0; index < type.parts.size(); ++index)
                fill(field(place, index), *type.parts[index]);
        }
    }

    Code openFor(const Code& first, const Code& last)
    {
        const QByteArray name = 'i' + QByteArray::number(m_names++);
        line("var " + name + " : int; for " + name + " := " + first.tiny + " to " + last.tiny + " do",
             "int " + name + "; for (" + name + " = " + first.c + "; " + name + " <= " + last.c + "; " + name +
                 "++) {");
        return {name, name};
    }

    static Code element(const Code& array, const Type& type, const Code& index)
    {
        return {array.tiny + '[' + index.tiny + ']', array.c + '[' + index.c + " - " + number(type.low).c + ']'};
    }

    static Code field(const Code& record, int index)
    {
        return {record.tiny + ".f" + QByteArray::number(index), record.c + ".f" + QByteArray::number(index)};
    }

    static bool holds(const Type& whole, const Type& part)
    {
        return &whole == &part ||
               std::ranges::any_of(whole.parts, [&](const Type* each) { return holds(*each, part); });
    }

    Code place(const Type& wanted, int depth)
    {
        Variable variable = m_visible[below(m_visible.size())];
        while (!holds(*variable.type, wanted))
            variable = m_visible[below(m_visible.size())];
        Code code{variable.name, variable.name};
        for (const Type* type = variable.type; type != &wanted;) {
            const int part = below(type->parts.size());
            if (!holds(*type->parts[part], wanted))
                continue;
            if (type->count == 0)
                code = field(code, part);
            else if (depth <= 0 || below(2) == 0)
                code = element(code, *type, number(type->low + below(type->count)));
            else
                code =
                    element(code, *type,
                            plus(modulo(plus(modulo(integer(0), type->count), type->count), type->count), type->low));
            type = type->parts[part];
        }
        return code;
    }

    Code literal(Scalar kind)
    {
        if (kind == Bool)
            return below(2) == 0 ? Code{"true", "1"} : Code{"false", "0"};
        const QByteArray digits = QByteArray::number(below(100)) + '.' + QByteArray::number(below(100));
        return kind == Int ? number(below(100)) : Code{digits, digits + 'f'};
    }

    Code leaf(Scalar kind, int depth) { return below(4) == 0 ? literal(kind) : place(m_types[kind], depth); }

    Code integer(int depth) { return arithmetic(Int, depth); }

    Code arithmetic(Scalar kind, int depth)
    {
        if (depth <= 0 || below(5) == 0)
            return leaf(kind, depth);
        const Code left = arithmetic(kind, depth - 1);
        const Code right = arithmetic(below(3) == 0 ? Int : kind, depth - 1);
        const int choice = below(6);
        if (choice == 0)
            return {"- " + atLeast(Atom, left), "(-" + left.c + ')', Atom, left.bound};
        if (choice == 1)
            return join(left, kind == Int && below(2) == 0 ? "%" : "/", plus(modulo(integer(0), 7), 8), Product,
                        left.bound);
        if (choice == 2 && left.bound * right.bound < 1e8)
            return join(left, "*", right, Product, left.bound * right.bound);
        return join(left, below(2) == 0 ? "+" : "-", right, Sum, left.bound + right.bound);
    }

    Code condition(int depth)
    {
        const int choice = below(depth > 0 ? 7 : 3);
        if (choice == 0)
            return leaf(Bool, depth);
        const Code left = choice < 3 ? arithmetic(Scalar(below(2)), 1) : condition(depth - 1);
        if (choice == 3)
            return {"not " + atLeast(Negation, left), "(!" + left.c + ')', Negation};
        const Code right = choice < 3 ? arithmetic(Scalar(below(2)), 1) : condition(depth - 1);
        if (choice > 3)
            return join(left, below(2) == 0 ? "and" : "or", right, Logical);
        return join(left, QByteArrayList{"=", "==", "!=", "<", "<=", ">", ">="}[below(7)], right, Comparison);
    }

    void assign(const Code& place, const Code& value)
    {
        line(place.tiny + " := " + value.tiny + ';', place.c + " = " + value.c + ';');
    }

    void write(Scalar kind)
    {
        const Code value = arithmetic(kind, 2);
        if (m_isQuiet)
            assign({"sum", "sum"}, modulo(join({"sum", "sum"}, "+", kind == Int ? value : integer(1), Sum), 9973));
        else
            line("write " + value.tiny + ';',
                 (kind == Int ? R"(printf("%d\n", )" : R"(printf("%f\n", )") + value.c + ");");
    }

    void copy(const Type& type)
    {
        const Code to = place(type, 1);
        const Code from = place(type, 1);
        line(to.tiny + " := " + from.tiny + ';',
             "__builtin_memmove(&" + to.c + ", &" + from.c + ", sizeof(" + type.c + "));");
    }

    void block(int depth)
    {
        const QList<Variable> outer = m_visible;
        if (below(3) == 0) {
            const Variable hidden = m_visible[below(m_visible.size())];
            declare(hidden.name, *hidden.type);
        }
        for (int count = below(4); count >= 0; --count)
            statement(depth + 1);
        m_visible = outer;
    }

    void statement(int depth)
    {
        const int choice = below(depth < 2 ? 12 : 9);
        if (choice < 3) {
            const Code value = integer(2);
            assign(place(m_types[Int], 1), value.bound > largest ? modulo(value, 997) : value);
        } else if (choice == 3) {
            const Code value = arithmetic(Float, 2);
            assign(place(m_types[Float], 1), join(value, "/", number(int(value.bound / largest) + 1), Product));
        } else if (choice == 4) {
            const Code value = condition(2);
            assign(place(m_types[Bool], 1), value);
        } else if (choice == 5) {
            copy(m_types[Bool + 1 + below(qsizetype(m_types.size()) - Bool - 1)]);
        } else if (choice < 9) {
            write(choice == 6 ? Float : Int);
        } else if (choice < 11) {
            const Code test = condition(2);
            line("if " + test.tiny + " then", "if (" + test.c + ") {");
            block(depth);
            if (below(2) == 0) {
                line("else", "} else {");
                block(depth);
            }
            line("end", "}");
        } else {
            const Code first = number(below(3));
            openFor(first, plus(modulo(integer(0), 3), 2));
            block(depth);
            line("end", "}");
        }
    }

    std::mt19937 m_random;
    bool m_isQuiet;
    std::deque<Type> m_types{{"int", "int"}, {"float", "float"}, {"bool", "_Bool"}};
    QList<Variable> m_visible;
    int m_names = 0;
    int m_lines = 0;
};

} // namespace gimlet::test
