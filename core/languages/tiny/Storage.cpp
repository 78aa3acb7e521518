#include "languages/tiny/Storage.h"

namespace gimlet::tiny {
namespace {

/// Half of the stack that Linux gives a program by default.
constexpr std::int64_t mostStackBytes = 4 << 20;
/// What is no larger stays a local in any case.
constexpr std::int64_t smallBytes = 16;
/// Filling more than this takes much longer than `malloc` does.
constexpr int bufferBytes = 4096;

} // namespace

Storage::Storage(Builder& builder, Layout& layout) : m_builder(builder), m_layout(layout) {}

void Storage::declare(const Node& variable, const Type& type, bool isInLoop)
{
    const std::string name(variable.text);
    const Origin& origin = variable.origin;
    if (type.bytes && takeFromStack(*type.bytes)) {
        m_places[&variable] = m_builder.local(origin, m_layout.unitOf(type), name);
        return;
    }

    gcc_jit_type* pointerType = gcc_jit_type_get_pointer(m_layout.unitOf(type));
    gcc_jit_lvalue* pointer = m_builder.local(origin, pointerType, name);
    m_places[&variable] = m_layout.target(gcc_jit_lvalue_as_rvalue(pointer));
    if (!isInLoop || type.bytes || !takeFromStack(bufferBytes)) {
        m_allocations[&variable] = pointer;
        return allocate(variable, type, pointer);
    }

    gcc_jit_context* context = m_builder.context();
    gcc_jit_type* words =
        gcc_jit_context_new_array_type(context, nullptr, m_builder.type(GCC_JIT_TYPE_INT), bufferBytes / 4);
    gcc_jit_lvalue* buffer = m_builder.local(origin, words, name + "$buffer");
    gcc_jit_lvalue* heap = m_builder.local(origin, pointerType, name + "$heap");
    m_allocations[&variable] = heap;
    m_builder.assign(origin, pointer, m_layout.pointerTo(type, m_layout.addressOf(buffer), origin));
    m_builder.assign(origin, heap, gcc_jit_context_null(context, pointerType));

    const Builder::Label large = m_builder.newLabel("large");
    const Builder::Label ready = m_builder.newLabel("ready");
    m_builder.branch(origin,
                     gcc_jit_context_new_comparison(context, m_builder.at(origin), GCC_JIT_COMPARISON_GT,
                                                    m_layout.bytesOf(type, origin),
                                                    m_builder.integer(bufferBytes, GCC_JIT_TYPE_SIZE_T)),
                     large, ready);
    m_builder.place(large);
    allocate(variable, type, heap);
    m_builder.assign(origin, pointer, gcc_jit_lvalue_as_rvalue(heap));
    m_builder.place(ready);
}

void Storage::release(const Node& variable)
{
    const auto found = m_allocations.find(&variable);
    if (found == m_allocations.end())
        return;
    const Origin& origin = variable.origin;
    m_builder.evaluate(origin, m_builder.call(origin, "free", {gcc_jit_lvalue_as_rvalue(found->second)}));
}

bool Storage::takeFromStack(std::int64_t bytes)
{
    const bool fits = bytes <= smallBytes || m_stackBytes + bytes <= mostStackBytes;
    m_stackBytes += fits ? bytes : 0;
    return fits;
}

void Storage::allocate(const Node& variable, const Type& type, gcc_jit_lvalue* pointer)
{
    const Origin& origin = variable.origin;
    gcc_jit_rvalue* memory = m_builder.call(origin, "malloc", {m_layout.bytesOf(type, origin)});
    m_builder.assign(origin, pointer, m_layout.pointerTo(type, memory, origin));

    gcc_jit_rvalue* address = gcc_jit_lvalue_as_rvalue(pointer);
    gcc_jit_rvalue* isNull =
        gcc_jit_context_new_comparison(m_builder.context(), m_builder.at(origin), GCC_JIT_COMPARISON_EQ, address,
                                       gcc_jit_context_null(m_builder.context(), gcc_jit_rvalue_get_type(address)));
    const Builder::Label failed = m_builder.newLabel("failed");
    const Builder::Label allocated = m_builder.newLabel("allocated");
    m_builder.branch(origin, isNull, failed, allocated);
    m_builder.place(failed);
    m_builder.stop(origin, m_builder.source().spell(origin.position) + ": no memory for " + inQuotes(variable.text) +
                               ": its size is negative or too large");
    m_builder.place(allocated);
}

} // namespace gimlet::tiny
