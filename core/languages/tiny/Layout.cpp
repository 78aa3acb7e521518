#include "languages/tiny/Layout.h"

#include <utility>

namespace gimlet::tiny {
namespace {

constexpr std::int64_t wordBytes = 4;

} // namespace

Layout::Layout(Builder& builder, Evaluator evaluate) : m_builder(builder), m_evaluate(std::move(evaluate)) {}

void Layout::define(const Type& type, const std::string& name)
{
    if (m_shapes.contains(&type))
        return;
    Shape shape;
    if (type.kind == Type::Kind::Array)
        shape = shapeOfArray(type, name);
    else if (type.kind == Type::Kind::Record)
        shape = shapeOfRecord(type, name);
    else
        shape.unit = m_builder.type(type.kind == Type::Kind::Int     ? GCC_JIT_TYPE_INT
                                    : type.kind == Type::Kind::Float ? GCC_JIT_TYPE_FLOAT
                                                                     : GCC_JIT_TYPE_BOOL);
    shape.unitBytes = type.bytes.value_or(shape.unitBytes);
    m_shapes.emplace(&type, std::move(shape));
}

Layout::Shape Layout::shapeOfArray(const Type& type, const std::string& name)
{
    define(*type.element, name + "$row");
    const Shape& element = m_shapes.at(type.element);
    const Node& dimension = *type.written;
    const Origin& origin = dimension.origin;
    const std::optional<std::int64_t> count = type.count();
    if (count && type.bytes) {
        gcc_jit_type*& array = m_arrays[{element.unit, *count}];
        if (!array)
            array = gcc_jit_context_new_array_type(m_builder.context(), nullptr, element.unit, int(*count));
        return {.unit = array, .low = type.low == 0 ? nullptr : m_builder.integer(type.low.value_or(0))};
    }

    Shape shape{.unit = element.unit, .unitBytes = element.unitBytes};
    if (type.low != 0)
        shape.low = type.low ? constant(*type.low)
                             : remembered(widened(m_evaluate(dimension[0]), origin), name + "$low", origin);
    gcc_jit_rvalue* units = widened(m_evaluate(dimension.children.back()), origin);
    if (shape.low)
        units = arithmetic(GCC_JIT_BINARY_OP_MINUS, units, shape.low, origin);
    if (dimension.children.size() == 2)
        units = arithmetic(GCC_JIT_BINARY_OP_PLUS, units, constant(1), origin);
    if (element.units)
        units = arithmetic(GCC_JIT_BINARY_OP_MULT, units, element.units, origin);
    shape.units = remembered(units, name + "$size", origin);
    return shape;
}

Layout::Shape Layout::shapeOfRecord(const Type& type, const std::string& name)
{
    Shape shape;
    for (const Type::Field& field : type.fields)
        define(*field.type, std::string(name).append("$").append(field.declaration->text));
    if (type.bytes) {
        for (const auto& [declaration, fieldType] : type.fields) {
            shape.fields.push_back(gcc_jit_context_new_field(m_builder.context(), m_builder.at(declaration->origin),
                                                             unitOf(*fieldType),
                                                             std::string(declaration->text).c_str()));
        }
        shape.unit = gcc_jit_struct_as_type(gcc_jit_context_new_struct_type(
            m_builder.context(), nullptr, name.c_str(), int(shape.fields.size()), shape.fields.data()));
        return shape;
    }

    shape = {.unit = m_builder.type(GCC_JIT_TYPE_INT), .unitBytes = wordBytes, .units = constant(0)};
    for (const auto& [declaration, fieldType] : type.fields) {
        const Origin& origin = declaration->origin;
        const Shape& part = m_shapes.at(fieldType);
        gcc_jit_rvalue* words = part.units;
        if (!words) {
            words = constant((part.unitBytes + wordBytes - 1) / wordBytes);
        } else if (part.unitBytes != wordBytes) {
            words = arithmetic(GCC_JIT_BINARY_OP_MULT, words, constant(part.unitBytes), origin);
            words = arithmetic(GCC_JIT_BINARY_OP_PLUS, words, constant(wordBytes - 1), origin);
            words = arithmetic(GCC_JIT_BINARY_OP_DIVIDE, words, constant(wordBytes), origin);
        }
        shape.offsets.push_back(shape.units);
        shape.units = remembered(arithmetic(GCC_JIT_BINARY_OP_PLUS, shape.units, words, origin),
                                 std::string(name).append("$").append(declaration->text) + "$end", origin);
    }
    return shape;
}

gcc_jit_rvalue* Layout::bytesOf(const Type& type, const Origin& origin)
{
    const Shape& shape = m_shapes.at(&type);
    gcc_jit_rvalue* bytes = constant(shape.unitBytes);
    if (shape.units)
        bytes = arithmetic(GCC_JIT_BINARY_OP_MULT, shape.units, bytes, origin);
    return gcc_jit_context_new_cast(m_builder.context(), m_builder.at(origin), bytes,
                                    m_builder.type(GCC_JIT_TYPE_SIZE_T));
}

gcc_jit_lvalue* Layout::element(const Type& array, gcc_jit_lvalue* whole, gcc_jit_rvalue* index, const Origin& origin)
{
    const Shape& shape = m_shapes.at(&array);
    gcc_jit_rvalue* stride = m_shapes.at(array.element).units;
    if (shape.units)
        index = widened(index, origin);
    if (shape.low)
        index = arithmetic(GCC_JIT_BINARY_OP_MINUS, index, shape.low, origin);
    if (stride)
        index = arithmetic(GCC_JIT_BINARY_OP_MULT, index, stride, origin);
    gcc_jit_rvalue* base = shape.units ? addressOf(whole) : gcc_jit_lvalue_as_rvalue(whole);
    return gcc_jit_context_new_array_access(m_builder.context(), m_builder.at(origin), base, index);
}

gcc_jit_lvalue* Layout::field(const Type& record, gcc_jit_lvalue* whole, std::string_view name, const Origin& origin)
{
    const Shape& shape = m_shapes.at(&record);
    const std::size_t index = record.indexOf(name).value_or(0);
    gcc_jit_location* location = m_builder.at(origin);
    if (!shape.units)
        return gcc_jit_lvalue_access_field(whole, location, shape.fields[index]);
    gcc_jit_lvalue* word =
        gcc_jit_context_new_array_access(m_builder.context(), location, addressOf(whole), shape.offsets[index]);
    return target(pointerTo(*record.fields[index].type, addressOf(word), origin));
}

gcc_jit_lvalue* Layout::target(gcc_jit_rvalue* pointer)
{
    gcc_jit_lvalue* place = gcc_jit_rvalue_dereference(pointer, nullptr);
    m_pointers[place] = pointer;
    return place;
}

gcc_jit_rvalue* Layout::addressOf(gcc_jit_lvalue* place)
{
    const auto found = m_pointers.find(place);
    return found == m_pointers.end() ? gcc_jit_lvalue_get_address(place, nullptr) : found->second;
}

gcc_jit_rvalue* Layout::pointerTo(const Type& type, gcc_jit_rvalue* address, const Origin& origin)
{
    return gcc_jit_context_new_cast(m_builder.context(), m_builder.at(origin), address,
                                    gcc_jit_type_get_pointer(unitOf(type)));
}

gcc_jit_rvalue* Layout::arithmetic(gcc_jit_binary_op operation, gcc_jit_rvalue* left, gcc_jit_rvalue* right,
                                   const Origin& origin)
{
    return gcc_jit_context_new_binary_op(m_builder.context(), m_builder.at(origin), operation,
                                         gcc_jit_rvalue_get_type(left), left, right);
}

gcc_jit_rvalue* Layout::widened(gcc_jit_rvalue* value, const Origin& origin)
{
    return gcc_jit_context_new_cast(m_builder.context(), m_builder.at(origin), value,
                                    m_builder.type(GCC_JIT_TYPE_LONG));
}

gcc_jit_rvalue* Layout::remembered(gcc_jit_rvalue* value, const std::string& name, const Origin& origin)
{
    gcc_jit_lvalue* local = m_builder.local(origin, gcc_jit_rvalue_get_type(value), name);
    m_builder.assign(origin, local, value);
    return gcc_jit_lvalue_as_rvalue(local);
}

gcc_jit_rvalue* Layout::constant(std::int64_t value) const
{
    return m_builder.integer(value, GCC_JIT_TYPE_LONG);
}

} // namespace gimlet::tiny
