#include "execution/StackFrame.h"

#include <QRegularExpression>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr Address redZoneBytes = 128;
constexpr Address bytesShown = 1024;

struct Base {
    QString name;
    Address value = 0;

    [[nodiscard]] QString nameOf(Address address) const
    {
        return address == value ? name : name + QString::asprintf("%+lld", qint64(address - value));
    }
};

/// The offsets from a register that operands have: `-20(%rbp)`, `-20[rbp]`, `[rbp-20]`, `[sp, 12]` or `-20(s0)`.
std::vector<qint64> offsetsFrom(const QString& base, const QString& code)
{
    static const QRegularExpression operand(uR"((-?\d+)[(\[]%?(\w+)[,)\]+]|\[(\w+)(?:, #?|\+)?(-?\d+)\](?!!))"_s);
    std::vector<qint64> offsets;
    for (const QRegularExpressionMatch& match : operand.globalMatch(code)) {
        if (match.captured(2) == base || match.captured(3) == base)
            offsets.push_back(match.captured(match.hasCaptured(1) ? 1 : 4).toLongLong());
    }
    return offsets;
}

std::optional<Base> findBase(const std::vector<Register>& registers, const QStringList& names)
{
    for (const Register& candidate : registers) {
        if (names.contains(candidate.name) && candidate.number)
            return Base{candidate.name == "fp"_L1 ? u"s0"_s : candidate.name, *candidate.number};
    }
    return std::nullopt;
}

/// On mrmr16, which keeps fp in every function but reaches no slot by an operand's offset.
StackFrame readSixteenBitFrame(Machine& machine, Address stack, Address frame, Address top)
{
    // Before the prologue and after the epilogue, fp is the caller's.
    const Base base = stack <= frame && frame < top ? Base{u"fp"_s, frame} : Base{u"sp"_s, stack};
    StackFrame result{{}, qint64(top - stack), top - stack <= bytesShown};
    const Address bottom = result.isWhole ? stack : top - bytesShown;
    const QByteArray bytes = machine.memory(bottom, int(top - bottom));
    for (qsizetype offset = bytes.size() - 2; offset >= 0; offset -= 2) {
        const Address address = bottom + Address(offset);
        result.words.push_back({address, base.nameOf(address), 2,
                                qFromLittleEndian<quint16>(bytes.constData() + offset), address == top - 2});
    }
    return result;
}

} // namespace

StackFrame readStackFrame(Machine& machine, const std::vector<Register>& registers, const QString& code,
                          Address returnAddress)
{
    const Address top = machine.stackPointer(1);
    const std::optional<Base> stack = findBase(registers, {u"rsp"_s, u"esp"_s, u"sp"_s});
    if (!stack || top < stack->value)
        return {};
    if (registers.front().bytes == 2)
        return readSixteenBitFrame(machine, stack->value, findBase(registers, {u"fp"_s})->value, top);
    const bool isArm32 = findBase(registers, {u"cpsr"_s}) && !findBase(registers, {u"x30"_s});
    const Address wordBytes = stack->name == "esp"_L1 || isArm32 ? 4 : 8;
    Base base = *stack;
    if (const std::optional<Base> frame = findBase(registers, {u"rbp"_s, u"ebp"_s, u"x29"_s, u"fp"_s});
        frame && stack->value <= frame->value && frame->value <= top && stack->value != top &&
        !offsetsFrom(frame->name, code).empty())
        base = *frame;

    std::set<Address> named;
    for (const qint64 offset : offsetsFrom(base.name, code))
        named.insert(base.value + Address(offset));
    Address bottom = stack->value;
    if (const auto lowest = named.lower_bound(bottom - redZoneBytes); stack->name == "rsp"_L1 && lowest != named.end())
        bottom = std::min(bottom, *lowest / wordBytes * wordBytes);

    StackFrame result{{}, qint64(top - bottom), top - bottom <= bytesShown};
    bottom = std::max(bottom, top - bytesShown);
    const QByteArray bytes = top > bottom ? machine.memory(bottom, int(top - bottom)) : QByteArray();
    for (Address offset = 0; offset + 4 <= Address(bytes.size());) {
        const Address address = bottom + offset;
        const bool isHalf =
            wordBytes == 4 || address % 8 != 0 || named.contains(address + 4) || offset + 8 > Address(bytes.size());
        const char* const data = bytes.constData() + offset;
        const quint64 value = isHalf ? qFromLittleEndian<quint32>(data) : qFromLittleEndian<quint64>(data);
        result.words.push_back(
            {address, base.nameOf(address), isHalf ? 4 : 8, value, value != 0 && value == returnAddress});
        offset += isHalf ? 4 : 8;
    }
    std::ranges::reverse(result.words);
    return result;
}

} // namespace gimlet
