#include "languages/driver/Builder.h"

#include <array>
#include <unistd.h>
#include <utility>

namespace gimlet::languages {
namespace {

/// GCC keeps no column beyond this one, and libgccjit searches a line's columns one by one.
constexpr int lastColumn = 4095;

std::string spell(gcc_jit_rvalue* value)
{
    return gcc_jit_object_get_debug_string(gcc_jit_rvalue_as_object(value));
}

std::string spell(gcc_jit_block* block)
{
    return gcc_jit_object_get_debug_string(gcc_jit_block_as_object(block));
}

} // namespace

Builder::Builder(const Source& source, const Origin& program, bool keepsList)
    : m_source(source),
      m_context(gcc_jit_context_acquire(), gcc_jit_context_release), m_end{{program.range.end, program.range.end},
                                                                           program.range.end},
      m_keepsList(keepsList)
{
    m_main = gcc_jit_context_new_function(context(), at(program), GCC_JIT_FUNCTION_EXPORTED, type(GCC_JIT_TYPE_INT),
                                          "main", 0, nullptr, 0);
    m_declarations.push_back({program.range, 0, "int main ()"});
    m_targets.push_back({"entry"});
    place(Label{});
}

gcc_jit_rvalue* Builder::integer(long value, gcc_jit_types kind) const
{
    return gcc_jit_context_new_rvalue_from_long(context(), type(kind), value);
}

gcc_jit_rvalue* Builder::string(const std::string& text) const
{
    return gcc_jit_context_new_string_literal(context(), text.c_str());
}

gcc_jit_location* Builder::at(const Origin& origin)
{
    gcc_jit_location*& location = m_locations[origin.position];
    if (!location) {
        const auto [line, column] = m_source.locate(origin.position);
        location =
            gcc_jit_context_new_location(context(), m_source.name().c_str(), line, column > lastColumn ? 0 : column);
    }
    return location;
}

gcc_jit_lvalue* Builder::local(const Origin& origin, gcc_jit_type* type, const std::string& name)
{
    if (m_keepsList) {
        const std::string typeName = gcc_jit_object_get_debug_string(gcc_jit_type_as_object(type));
        m_declarations.push_back({origin.range, 1, typeName + ' ' + name + ';'});
    }
    return gcc_jit_function_new_local(m_main, at(origin), type, name.c_str());
}

gcc_jit_rvalue* Builder::call(const Origin& origin, const char* function, std::vector<gcc_jit_rvalue*> arguments)
{
    return gcc_jit_context_new_call(context(), at(origin), gcc_jit_context_get_builtin_function(context(), function),
                                    int(arguments.size()), arguments.data());
}

void Builder::assign(const Origin& origin, gcc_jit_lvalue* place, gcc_jit_rvalue* value)
{
    gcc_jit_block_add_assignment(m_block, at(origin), place, value);
    m_last = origin;
    if (m_keepsList)
        m_code.push_back({origin.range, 2, spell(gcc_jit_lvalue_as_rvalue(place)) + " = " + spell(value) + ';'});
}

void Builder::evaluate(const Origin& origin, gcc_jit_rvalue* value)
{
    gcc_jit_block_add_eval(m_block, at(origin), value);
    m_last = origin;
    if (m_keepsList)
        m_code.push_back({origin.range, 2, "(void)" + spell(value) + ';'});
}

void Builder::stop(const Origin& origin, const std::string& message)
{
    if (!m_printError) {
        std::array parameters{
            gcc_jit_context_new_param(context(), nullptr, type(GCC_JIT_TYPE_INT), "file"),
            gcc_jit_context_new_param(context(), nullptr, type(GCC_JIT_TYPE_CONST_CHAR_PTR), "format")};
        m_printError =
            gcc_jit_context_new_function(context(), nullptr, GCC_JIT_FUNCTION_IMPORTED, type(GCC_JIT_TYPE_INT),
                                         "dprintf", int(parameters.size()), parameters.data(), 1);
    }
    std::array arguments{integer(STDERR_FILENO), string("%s\n"), string(message)};
    evaluate(origin,
             gcc_jit_context_new_call(context(), at(origin), m_printError, int(arguments.size()), arguments.data()));
    evaluate(origin, call(origin, "exit", {integer(1)}));
}

Builder::Label Builder::newLabel(const std::string& name)
{
    m_targets.push_back({name + std::to_string(m_targets.size())});
    return Label{m_targets.size() - 1};
}

void Builder::place(Label label)
{
    Target& target = m_targets[std::size_t(label)];
    // At -O0 an empty block would become a `nop`, so two labels in a row share one.
    if (m_block && !m_last) {
        target = {spell(m_block), m_block};
        return;
    }
    // GCC would give a jump without a location that of the function.
    if (m_block && m_last)
        jump(*m_last, label);
    m_block = target.block = gcc_jit_function_new_block(m_main, target.name.c_str());
    m_last.reset();
    if (m_keepsList)
        m_code.push_back({std::nullopt, 1, target.name + ':'});
}

void Builder::jump(const Origin& origin, Label target)
{
    branch(origin, nullptr, target, target);
}

void Builder::branch(const Origin& origin, gcc_jit_rvalue* condition, Label ifTrue, Label ifFalse)
{
    m_exits.push_back({std::exchange(m_block, nullptr), at(origin), condition, ifTrue, ifFalse});
    if (m_keepsList)
        m_code.push_back({origin.range, 2, {}});
}

void Builder::finish()
{
    for (const auto& [block, location, condition, ifTrue, ifFalse] : m_exits) {
        if (condition)
            gcc_jit_block_end_with_conditional(block, location, condition, targetOf(ifTrue).block,
                                               targetOf(ifFalse).block);
        else
            gcc_jit_block_end_with_jump(block, location, targetOf(ifTrue).block);
    }
    gcc_jit_block_end_with_return(m_block, at(m_end), integer(0));
}

std::vector<DumpItem> Builder::list() const
{
    std::vector<DumpItem> items = m_declarations;
    auto exit = m_exits.begin();
    for (DumpItem item : m_code) {
        if (item.text.empty()) {
            item.text = "goto " + targetOf(exit->ifTrue).name + ';';
            if (exit->condition)
                item.text = "if (" + spell(exit->condition) + ") " + item.text + " else goto " +
                            targetOf(exit->ifFalse).name + ';';
            ++exit;
        }
        items.push_back(std::move(item));
    }
    items.push_back({std::nullopt, 2, "return " + spell(integer(0)) + ';'});
    return items;
}

} // namespace gimlet::languages
