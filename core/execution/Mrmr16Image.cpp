#include "execution/Mrmr16Image.h"

#include "execution/Mrmr16Object.h"
#include "ir/Text.h"
#include "process/Sentences.h"

#include <algorithm>

namespace gimlet::mrmr16 {
namespace {

/// Deeper than this, aliases are taken to go round in a circle.
constexpr int deepestAlias = 16;

struct PlacedObject {
    const Object& object;
    std::array<std::size_t, Object::SegmentCount> starts{};

    [[nodiscard]] Word addressOf(Object::Place place) const { return Word(starts.at(place.segment) + place.offset); }
    [[nodiscard]] bool defines(std::string_view symbol) const
    {
        return object.labels.contains(symbol) || object.aliases.contains(symbol);
    }
    [[nodiscard]] bool exports(std::string_view symbol) const
    {
        return defines(symbol) && object.globals.contains(symbol);
    }
};

Failure undefined(std::string_view symbol)
{
    if (symbol == "main")
        return {Sentences::tr("It has no function main.")};
    return {Sentences::tr("Nothing defines %1. The runtime of mrmr16 has putchar, puts, exit, abort, memcpy, memmove, "
                          "memset, memcmp and strlen.")
                .arg(QString::fromUtf8(symbol))};
}

class Linker {
public:
    Linker(const Object& program, const Object& runtime) : m_program{program}, m_runtime{runtime} {}

    Result<Image> link(const Assembly& program, const Assembly& runtime)
    {
        if (!m_program.exports("main"))
            return undefined("main");
        if (!place())
            return doesNotFit();
        for (const auto& [placed, assembly] : {std::pair(&m_program, &program), {&m_runtime, &runtime}}) {
            for (const auto& [offset, instruction] : placed->object.instructions)
                m_image.code[placed->addressOf({Object::Code, offset})] = instruction;
            for (const auto& [label, place] : placed->object.labels) {
                if (place.segment == Object::Code && !label.starts_with(".L") && assembly->findFunction(label))
                    m_image.functions[placed->addressOf(place)] = label;
            }
            if (const std::optional<Failure> failure = fillReferences(*placed))
                return *failure;
        }
        for (const auto& [line, offset] : m_program.object.lineOffsets)
            m_image.addresses[line] = m_program.addressOf({Object::Code, offset});
        for (const auto& [symbol, address] : {std::pair("_start", &m_image.entry), {"main", &m_image.main}}) {
            const Result<quint64> value = valueOfSymbol(m_runtime, symbol, 0);
            if (!value)
                return value.failure();
            *address = Word(*value);
        }
        return std::move(m_image);
    }

private:
    bool place()
    {
        std::vector<std::uint8_t>& memory = m_image.memory;
        memory.resize(codeStart);
        for (const Object::Segment segment : {Object::Code, Object::Constants, Object::Variables}) {
            if (segment == Object::Constants)
                m_image.code.resize(memory.size());
            if (segment == Object::Variables)
                m_image.variablesStart = Word(memory.size());
            for (PlacedObject* placed : {&m_program, &m_runtime}) {
                const std::size_t alignment = placed->object.alignment;
                if (alignment > stackTop)
                    return false;
                memory.resize((memory.size() + alignment - 1) / alignment * alignment);
                placed->starts.at(segment) = memory.size();
                std::ranges::copy(placed->object.segments.at(segment), std::back_inserter(memory));
            }
        }
        return memory.size() < stackTop;
    }

    std::optional<Failure> fillReferences(const PlacedObject& placed)
    {
        for (const Object::Reference& reference : placed.object.references) {
            const Result<quint64> value = valueOf(placed, reference.expression, 0);
            if (!value)
                return value.failure();
            const std::size_t address = placed.addressOf(reference.place);
            if (reference.bytes == 0)
                m_image.code[address].value = Word(*value);
            for (std::size_t byte = 0; byte < std::size_t(reference.bytes); ++byte)
                m_image.memory[address + byte] = std::uint8_t(*value >> 8 * byte);
        }
        return std::nullopt;
    }

    [[nodiscard]] Result<quint64> valueOf(const PlacedObject& user, std::string_view expression, int depth) const
    {
        quint64 sum = 0;
        do {
            skip(expression, "+");
            const bool isSubtracted = skip(expression, "-");
            const std::string_view term = expression.substr(0, expression.find_first_of("+-"));
            expression.remove_prefix(term.size());
            bool isNumber = false;
            const quint64 number = QByteArray(term.data(), qsizetype(term.size())).toULongLong(&isNumber, 0);
            const Result<quint64> value = isNumber ? number : valueOfSymbol(user, trimmed(term), depth);
            if (!value)
                return value.failure();
            sum += isSubtracted ? -*value : *value;
        } while (!expression.empty());
        return sum;
    }

    [[nodiscard]] Result<quint64> valueOfSymbol(const PlacedObject& user, std::string_view symbol, int depth) const
    {
        const PlacedObject* owner = user.defines(symbol) && !user.exports(symbol) ? &user
                                    : m_program.exports(symbol)                   ? &m_program
                                    : m_runtime.exports(symbol)                   ? &m_runtime
                                                                                  : nullptr;
        if (!owner && user.object.weak.contains(symbol))
            return 0;
        if (!owner || depth > deepestAlias)
            return undefined(symbol);
        if (const auto label = owner->object.labels.find(symbol); label != owner->object.labels.end())
            return owner->addressOf(label->second);
        return valueOf(*owner, owner->object.aliases.at(symbol), depth + 1);
    }

    PlacedObject m_program;
    PlacedObject m_runtime;
    Image m_image;
};

} // namespace

Result<Image> layOut(const Assembly& program, const Assembly& runtime)
{
    const Result<Object> programObject = assemble(program);
    const Result<Object> runtimeObject = assemble(runtime);
    if (!programObject || !runtimeObject)
        return (programObject ? runtimeObject : programObject).failure();
    return Linker(*programObject, *runtimeObject).link(program, runtime);
}

} // namespace gimlet::mrmr16
