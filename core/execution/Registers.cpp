#include "execution/Registers.h"
#include "process/Sentences.h"

#include <QRegularExpression>

#include <bit>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr quint64 lowestAddress = quint64{1} << 36;
constexpr quint64 highestAddress = quint64{1} << 48;

QString flagsIn(quint64 bits, std::initializer_list<std::pair<int, const char*>> flags)
{
    QStringList parts;
    for (const auto& [bit, name] : flags)
        parts << u"%1=%2"_s.arg(QLatin1StringView(name)).arg(bits >> bit & 1);
    return parts.join(u' ');
}

/// gdb prints the 64-bit lanes as `{1, -2}`. Nothing says what they hold, so each reading is given.
Register vectorRegister(const QString& name, const QString& printed)
{
    QStringList ints;
    QStringList floats;
    QStringList doubles;
    for (const QString& lane : printed.mid(1).chopped(1).split(u',')) {
        const auto bits = quint64(lane.toLongLong());
        doubles << QString::number(std::bit_cast<double>(bits));
        for (const auto half : {quint32(bits), quint32(bits >> 32)}) {
            ints << QString::number(qint32(half));
            floats << QString::number(double(std::bit_cast<float>(half)));
        }
    }
    return {name, u"int {%1}"_s.arg(ints.join(", "_L1)),
            u"double {%1}  float {%2}"_s.arg(doubles.join(", "_L1), floats.join(", "_L1))};
}

} // namespace

QString readingOf(quint64 bits, int bytes)
{
    if (bits < 10)
        return {};
    if (bytes == 2)
        return bits >> 15 == 0 ? QString::number(bits) : Sentences::tr("%1, or %2").arg(qint16(bits)).arg(bits);
    if (bytes == 4)
        return QString::number(qint32(bits));
    if (bits >> 31 == 1)
        return Sentences::tr("%1, or %2 in 32 bits").arg(bits).arg(qint32(bits));
    return bits >= lowestAddress && bits < highestAddress ? QString() : QString::number(qint64(bits));
}

RegisterSet::RegisterSet(const QStringList& names) : m_names(names)
{
    m_family = names.contains("eflags"_L1) ? Family::X86
               : names.contains("x30"_L1)  ? Family::AArch64
               : names.contains("ft0"_L1)  ? Family::RiscV
                                           : Family::Other;
    // gdb lists the general registers first, and the program counter after them.
    static const QRegularExpression counter(u"pc|rip|eip"_s);
    m_general = names.mid(0, names.indexOf(counter) + 1);
    m_counter = names.value(names.indexOf(counter));
    for (const QString& flags : {u"eflags"_s, u"cpsr"_s}) {
        if (names.contains(flags))
            m_general << flags;
    }
    m_general.removeAll("zero"_L1);
}

QString RegisterSet::wholeOf(const QString& operand) const
{
    static const QRegularExpression x86Part(uR"(^(?:[re]?([a-d])[xlh]|[re]?([sd]i|[bs]p)l?|(r\d+)[dwb])$)"_s);
    static const QRegularExpression aarch64Part(uR"(^(?:w(\d+)|[bhsdq](\d+))$)"_s);
    if (const auto part = x86Part.match(operand); m_family == Family::X86 && part.hasMatch()) {
        const QChar width = m_general.front().front();
        return part.hasCaptured(1)   ? width + part.captured(1) + u'x'
               : part.hasCaptured(2) ? width + part.captured(2)
                                     : part.captured(3);
    }
    if (const auto part = aarch64Part.match(operand); m_family == Family::AArch64 && part.hasMatch())
        return part.hasCaptured(1) ? u'x' + part.captured(1) : u'v' + part.captured(2);
    return m_family == Family::RiscV && operand == "s0"_L1 ? u"fp"_s : operand;
}

QByteArray RegisterSet::expressionForOther(const QString& name) const
{
    static const QRegularExpression shown(uR"(^([xyz]mm|v|f[tsa])\d+$)"_s);
    static const QMap<QString, QByteArray> lanes{
        {u"xmm"_s, ".v2_int64"}, {u"ymm"_s, ".v4_int64"}, {u"zmm"_s, ".v8_int64"}, {u"v"_s, ".d.s"}};
    const QRegularExpressionMatch match = shown.match(name);
    return match.hasMatch() && m_names.contains(name) ? '$' + name.toLatin1() + lanes.value(match.captured(1))
                                                      : QByteArray();
}

std::vector<RegisterSet::Query> RegisterSet::queriesFor(const QString& code) const
{
    static const QRegularExpression word(uR"(\b[a-z][a-z0-9]{1,4}\b)"_s);
    std::set<QString> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(code))
        words.insert(match.captured());
    // Those of the stack, the flags and the result are used without being named.
    std::set<QString> named{u"sp"_s, u"rsp"_s, u"esp"_s, u"eflags"_s, u"cpsr"_s, u"rax"_s, u"x0"_s, u"a0"_s};
    for (const QString& operand : words)
        named.insert(wholeOf(operand));

    std::vector<Query> queries;
    // On 32-bit x86, a cast would extend the sign.
    const QByteArray cast = m_general.contains("eip"_L1) ? "(unsigned)$" : "(unsigned long long)$";
    for (const QString& name : m_general)
        queries.push_back({name, cast + name.toLatin1(), named.contains(name)});
    for (const QString& name : named) {
        if (const QByteArray expression = expressionForOther(name); !expression.isEmpty())
            queries.push_back({name, expression, true});
    }
    return queries;
}

Register RegisterSet::read(const Query& query, const QString& printed) const
{
    Register result{query.name, printed};
    if (m_general.contains(query.name)) {
        const quint64 bits = printed.toULongLong();
        result.number = bits;
        if (query.name == "eflags"_L1)
            result.value = flagsIn(bits, {{6, "ZF"}, {7, "SF"}, {0, "CF"}, {11, "OF"}, {2, "PF"}});
        else if (query.name == "cpsr"_L1)
            result.value = flagsIn(bits, {{31, "N"}, {30, "Z"}, {29, "C"}, {28, "V"}});
        else
            result = {query.name, u"0x%1"_s.arg(bits, 0, 16), readingOf(bits, 8), bits};
    } else if (m_family != Family::RiscV && printed.startsWith(u'{')) {
        result = vectorRegister(query.name, printed);
    }
    result.isCounter = query.name == m_counter;
    result.isUsed = query.isUsed && !result.isCounter;
    return result;
}

} // namespace gimlet
