#include "languages/tiny/Storage.h"

namespace gimlet::tiny {
namespace {

/// Half of the stack that Linux gives a program by default.
constexpr std::int64_t mostStackBytes = 4 << 20;
/// What is no larger stays a local in any case.
constexpr std::int64_t smallBytes = 16;

} // namespace

Storage::Storage(Builder& builder, Layout& layout) : m_builder(builder), m_layout(layout) {}

void Storage::declare(const Node& variable, const Type& type)
{
    const std::string name(variable.text);
    const Origin& origin = variable.origin;
    if (type.bytes && (*type.bytes <= smallBytes || m_stackBytes + *type.bytes <= mostStackBytes)) {
        m_stackBytes += *type.bytes;
        m_places[&variable] = m_builder.local(origin, m_layout.unitOf(type), name);
        return;
    }

    gcc_jit_type* pointerType = gcc_jit_type_get_pointer(m_layout.unitOf(type));
    gcc_jit_lvalue* pointer = m_builder.local(origin, pointerType, name);
    m_places[&variable] = m_layout.target(gcc_jit_lvalue_as_rvalue(pointer));
    m_scopes.back().push_back({origin, pointer});
    if (m_loopDepth == 0)
        return allocate(variable, type, pointer);

    gcc_jit_lvalue* room = m_builder.local(origin, m_builder.type(GCC_JIT_TYPE_SIZE_T), name + "$room");
    m_builder.assignAt(m_beforeLoop, origin, pointer, gcc_jit_context_null(m_builder.context(), pointerType));
    m_builder.assignAt(m_beforeLoop, origin, room, m_builder.integer(0, GCC_JIT_TYPE_SIZE_T));
    const Builder::Label grow = m_builder.newLabel("grow");
    const Builder::Label fits = m_builder.newLabel("fits");
    m_builder.branch(origin,
                     gcc_jit_context_new_comparison(m_builder.context(), m_builder.at(origin), GCC_JIT_COMPARISON_GT,
                                                    m_layout.bytesOf(type, origin), gcc_jit_lvalue_as_rvalue(room)),
                     grow, fits);
    m_builder.place(grow);
    release({origin, pointer});
    allocate(variable, type, pointer);
    m_builder.assign(origin, room, m_layout.bytesOf(type, origin));
    m_builder.place(fits);
}

void Storage::allocate(const Node& variable, const Type& type, gcc_jit_lvalue* pointer)
{
    const Origin& origin = variable.origin;
    gcc_jit_rvalue* memory = m_builder.call(origin, "malloc", {m_layout.bytesOf(type, origin)});
    m_builder.assign(origin, pointer, m_layout.pointerTo(type, memory, origin));

    gcc_jit_rvalue* address = gcc_jit_lvalue_as_rvalue(pointer);
    gcc_jit_rvalue* null = gcc_jit_context_null(m_builder.context(), gcc_jit_rvalue_get_type(address));
    const Builder::Label failed = m_builder.newLabel("failed");
    const Builder::Label allocated = m_builder.newLabel("allocated");
    m_builder.branch(
        origin,
        gcc_jit_context_new_comparison(m_builder.context(), m_builder.at(origin), GCC_JIT_COMPARISON_EQ, address, null),
        failed, allocated);
    m_builder.place(failed);
    m_builder.stop(origin, m_builder.source().spell(origin.position) + ": no memory for " + inQuotes(variable.text) +
                               ": its size is negative or too large");
    m_builder.place(allocated);
}

void Storage::release(const Held& held)
{
    m_builder.evaluate(held.origin, m_builder.call(held.origin, "free", {gcc_jit_lvalue_as_rvalue(held.pointer)}));
}

void Storage::enterScope()
{
    if (m_loopDepth == 0)
        m_scopes.emplace_back();
}

void Storage::leaveScope()
{
    if (m_loopDepth > 0)
        return;
    for (const Held& held : m_scopes.back())
        release(held);
    m_scopes.pop_back();
}

void Storage::enterLoop()
{
    enterScope();
    if (m_loopDepth++ == 0)
        m_beforeLoop = m_builder.mark();
}

void Storage::leaveLoop()
{
    --m_loopDepth;
    leaveScope();
}

} // namespace gimlet::tiny
