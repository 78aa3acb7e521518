#include "RandomC.h"

#include <array>

namespace gimlet::test {
namespace {

constexpr int functionCount = 4;
/// With more, the code at -O0 would not always fit in 64 KB.
constexpr int statementsInFunction = 9;

constexpr const char* helpers = R"(#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#define DIVISION(T, least) \
  static inline T div_##T(T a, T b) { return b == 0 || (a == least && b == (T)-1) ? a : a / b; } \
  static inline T mod_##T(T a, T b) { return b == 0 || (a == least && b == (T)-1) ? a : a % b; }
#define DIVISIONS(n) DIVISION(int##n##_t, INT##n##_MIN) DIVISION(uint##n##_t, 0)
DIVISIONS(8) DIVISIONS(16) DIVISIONS(32) DIVISIONS(64)
__attribute__((noinline)) static void show(const volatile void *object, int size) {
  for (const volatile uint8_t *byte = object; size-- > 0; byte++) {
    putchar("0123456789abcdef"[*byte >> 4]);
    putchar("0123456789abcdef"[*byte & 15]);
  }
  putchar('\n');
}
#define SHOW(T, value) { T shown = value; show(&shown, sizeof shown); }
static uint32_t gather(int count, ...) {
  va_list list;
  va_start(list, count);
  uint32_t sum = 0;
  while (count-- > 0) {
    sum += sum + (uint16_t)va_arg(list, int);
    sum ^= va_arg(list, uint32_t);
  }
  va_end(list);
  return sum;
}
)";

constexpr const char* structHelpers = R"(
static struct record turn(struct record r, uint8_t times) {
  if (times == 0)
    return r;
  r.b ^= r.a;
  r.c += 1u;
  r = turn(r, times - 1);
  r.a ^= times;
  return r;
}
static struct record unchanged(struct record r, uint8_t times) { return r; }
struct record (*turns[2])(struct record, uint8_t) = {turn, unchanged};
)";

QStringList fields()
{
    return {"a", "b", "c", "narrow", "wide"};
}

} // namespace

RandomC::RandomC(unsigned seed) : m_random(seed), m_text(helpers)
{
    addGlobals();
    while (m_functions.size() < functionCount)
        addFunction();
    m_locals.clear();
    m_text += "int main(void) {\n";
    for (const Function& function : m_functions) {
        QStringList arguments;
        for (const Type type : function.parameters)
            arguments << constant(type);
        m_text += QString("SHOW(uint32_t, %1(%2))\n").arg(function.name, arguments.join(", "));
    }
    for (const QString& global : m_globals + QStringList{"bytes", "words", "longs"})
        m_text += QString("show(&%1, sizeof %1);\n").arg(global);
    for (const QString& field : fields())
        m_text += QString("SHOW(uint32_t, records[0].%1) SHOW(uint32_t, records[1].%1)\n").arg(field);
    m_text += "return (uint8_t)g0;\n}\n";
}

RandomC::Type RandomC::anyType()
{
    constexpr std::array widths{8, 8, 16, 16, 16, 32, 32, 64};
    return {widths.at(below(widths.size())), below(2) == 0};
}

/// Carries and signs go wrong near a power of two.
QString RandomC::constant(Type type)
{
    const quint64 nearPower = (quint64{1} << below(type.bits)) + below(3) - 1;
    const std::array<quint64, 5> values{m_random(), m_random(), nearPower, -nearPower, quint64(below(10))};
    return QString("(%1)0x%2ull").arg(type.name()).arg(values.at(below(values.size())), 0, 16);
}

QString RandomC::place(int depth)
{
    const int choice = below(10);
    if (choice < 5 && !m_locals.isEmpty())
        return oneOf(m_locals);
    if (choice < 7 || depth <= 0)
        return oneOf(m_globals);
    const QString index = expression({8, false}, depth - 1);
    return choice == 7 ? QString("records[%1 & 1].%2").arg(index, oneOf(fields()))
                       : QString("%1[%2 & 7]").arg(oneOf({"bytes", "words", "longs", "own", "pointer"}), index);
}

QString RandomC::expression(Type type, int depth)
{
    const int choice = below(depth <= 0 ? 5 : 14);
    if (choice == 0)
        return constant(type);
    const QString inner = choice == 1 && !m_counters.isEmpty() ? oneOf(m_counters)
                          : choice < 6                         ? place(depth)
                          : choice < 8                         ? operation(anyType(), depth - 1)
                                                               : operation(type, depth - 1);
    return QString("(%1)(%2)").arg(type.name(), inner);
}

/// Its value is the same on both machines as long as it is cast to `type`, which it is.
QString RandomC::operation(Type type, int depth)
{
    const QString left = expression(type, depth);
    const QString right = expression(type, depth);
    const QString wrapping = QString("1u * (uint%1_t)%2").arg(type.bits).arg(left);
    const QString count =
        below(2) == 0 ? QString::number(below(type.bits)) : QString("(%1 & %2)").arg(right).arg(type.bits - 1);
    const int choice = below(12);
    QString text;
    if (choice < 4) {
        text = QString("%1 %2 (uint%3_t)%4").arg(wrapping, oneOf({"+", "+", "-", "-", "*"})).arg(type.bits).arg(right);
    } else if (choice < 6) {
        text = left + oneOf({" & ", " | ", " ^ ", " & ~"}) + right;
    } else if (choice < 8) {
        text = (choice == 6 ? wrapping + " << " : left + " >> ") + count;
    } else if (choice == 8) {
        text = QString("%1_%2(%3, %4)").arg(oneOf({"div", "mod"}), type.name(), left, right);
    } else if (choice == 9) {
        // Signed arithmetic that cannot overflow, which GCC optimizes in other ways.
        const Type half{std::max(8, type.bits / 2), true};
        const QString sign = oneOf({"+", "-", "*"});
        text = QString("(int%1_t)(%2)%3 %4 (%2)%5").arg(half.bits * 2).arg(half.name(), left, sign, right);
    } else if (choice == 10) {
        text = QString("%1 ? %2 : %3").arg(condition(depth), left, right);
    } else {
        text = below(2) == 0 ? condition(depth) : "-(" + wrapping + ')';
    }
    return QString("(%1)(%2)").arg(type.name(), text);
}

QString RandomC::condition(int depth)
{
    if (depth > 0 && below(4) == 0) {
        const QString first = condition(depth - 1);
        const QString joint = oneOf({" && ", " || ", " && !"});
        return '(' + first + joint + condition(depth - 1) + ')';
    }
    const Type type = anyType();
    const QString left = expression(type, depth - 1);
    const QString relation = oneOf({" < ", " <= ", " > ", " >= ", " == ", " != "});
    return '(' + left + relation + expression(type, depth - 1) + ')';
}

QString RandomC::call()
{
    QStringList arguments;
    if (m_functions.empty() || below(3) == 0) {
        const int pairs = below(3);
        for (int pair = 0; pair < pairs; ++pair)
            arguments << expression({8, true}, 1) << expression({32, false}, 1);
        return "gather(" + (QStringList{QString::number(pairs)} + arguments).join(", ") + ')';
    }
    const Function& function = m_functions[below(qsizetype(m_functions.size()))];
    for (const Type type : function.parameters)
        arguments << expression(type, 1);
    return function.name + '(' + arguments.join(", ") + ')';
}

QString RandomC::block(int depth)
{
    QString text = "{\n";
    for (int count = 1 + below(2); count > 0; --count)
        text += statement(depth + 1);
    return text + "}\n";
}

QString RandomC::statement(int depth)
{
    const int choice = below(--m_statementsLeft > 0 && depth < 2 ? 14 : 9);
    if (choice < 5) {
        const QString target = place(2);
        return target + " = " + expression(anyType(), 3) + ";\n";
    }
    if (choice == 5) {
        const Type type = anyType();
        return QString("SHOW(%1, %2)\n").arg(type.name(), expression(type, 3));
    }
    if (choice == 6) {
        // The callee may change what the place's index reads, so the two are kept apart.
        const QString callee = call();
        return QString("{ uint32_t result = %1; %2 = result; }\n").arg(callee, place(1));
    }
    if (choice == 7)
        return QString("pointer = %1 ? own : words;\n").arg(condition(1));
    if (choice == 8)
        return QString("{ uint8_t n = %1; records[n >> 7] = turns[n & 1](records[n >> 1 & 1], n >> 2 & 3); }\n")
            .arg(expression({8, false}, 1));
    if (choice < 11) {
        const QString test = condition(2);
        const QString taken = block(depth);
        return "if " + test + ' ' + taken + (below(2) == 0 ? "else " + block(depth) : QString());
    }
    if (choice < 13) {
        const QString counter = "i" + QString::number(depth);
        const QString type = anyType().name();
        const QString head = QString("for (%1 %2 = 0; %2 < %3; %2++) {\n").arg(type, counter).arg(2 + below(4));
        m_counters << counter;
        const QString exit = below(3) == 0 ? "if " + condition(1) : "if (0)";
        const QString jump = oneOf({" break;\n", " continue;\n"});
        const QString body = block(depth);
        m_counters.removeLast();
        return head + exit + jump + body + "}\n";
    }
    QString text = QString("switch (%1 & 7) {\n").arg(expression(anyType(), 2));
    for (int label = below(2); label < 8; label += 1 + below(4) / 3) {
        const QString target = place(0);
        const QString value = expression(anyType(), 0);
        text += QString("case %1: %2 = %3;%4\n").arg(label).arg(target, value, below(4) == 0 ? "" : " break;");
    }
    return text + "}\n";
}

void RandomC::addGlobals()
{
    for (int count = 0; count < 6; ++count) {
        const Type type = anyType();
        m_globals << "g" + QString::number(count);
        const QString storage = oneOf({"", "", "static ", "volatile "});
        m_text += QString("%1%2 %3 = %4;\n").arg(storage, type.name(), m_globals.last(), constant(type));
    }
    for (const auto& [name, bits] : {std::pair("bytes", 8), {"words", 16}, {"longs", 32}}) {
        const Type type{bits, bits == 16 || below(2) == 0};
        QStringList values;
        while (values.size() < 6)
            values << constant(type);
        m_text += QString("%1 %2[8] = {%3};\n").arg(type.name(), name, values.join(", "));
    }
    const QString packing = oneOf({"", "__attribute__((packed))"});
    const int narrow = 1 + below(15);
    m_text +=
        QString("struct %1 record { uint8_t a; int16_t b; uint32_t c; int16_t narrow : %2; uint32_t wide : %3; }\n")
            .arg(packing)
            .arg(narrow)
            .arg(1 + below(31));
    m_text += "records[2] = {{1, -2, 3, -1, 1}, {200, 30000, 4000000000}};";
    m_text += structHelpers;
}

/// It calls only those before it, so the program ends.
void RandomC::addFunction()
{
    Function function{"f" + QString::number(m_functions.size())};
    QStringList parameters;
    m_locals.clear();
    for (int count = 1 + below(3); count > 0; --count) {
        function.parameters.push_back(anyType());
        m_locals << "p" + QString::number(count);
        parameters << function.parameters.back().name() + ' ' + m_locals.last();
    }
    const Type result = anyType();
    m_text += QString("%1%2 %3(%4) {\nint16_t own[8] = {1, -2, 3}, *pointer = words;\n")
                  .arg(oneOf({"", "static ", "__attribute__((noipa)) "}), result.name(), function.name,
                       parameters.join(", "));
    for (int count = 1 + below(4); count > 0; --count) {
        const Type type = anyType();
        m_text += QString("%1 v%2 = %3;\n").arg(type.name()).arg(count).arg(expression(type, 1));
        m_locals << "v" + QString::number(count);
    }
    for (m_statementsLeft = statementsInFunction; m_statementsLeft > 0;)
        m_text += statement(0);
    m_text += QString("return %1 ^ (%2)%3;\n}\n")
                  .arg(expression(result, 2), result.name(), m_locals.join(" ^ (" + result.name() + ')'));
    m_functions.push_back(function);
}

} // namespace gimlet::test
