#pragma once

#include "languages/driver/Source.h"

#include <libgccjit.h>

#include <memory>
#include <unordered_map>

namespace gimlet::languages {

/// Builds `int main(void)` in a libgccjit context, statement by statement, and keeps a list of what it hands over.
/// A front end makes types and expressions with libgccjit's own functions.
class Builder {
public:
    /// A place to jump to, which may come later.
    enum class Label : std::size_t {};

    /// Code goes into the entry block at first.
    Builder(const Source& source, const Origin& program, bool keepsList);

    [[nodiscard]] const Source& source() const { return m_source; }
    [[nodiscard]] gcc_jit_context* context() const { return m_context.get(); }
    [[nodiscard]] gcc_jit_type* type(gcc_jit_types kind) const { return gcc_jit_context_get_type(context(), kind); }
    [[nodiscard]] gcc_jit_rvalue* integer(long value, gcc_jit_types kind = GCC_JIT_TYPE_INT) const;
    [[nodiscard]] gcc_jit_rvalue* string(const std::string& text) const;
    gcc_jit_location* at(const Origin& origin);

    gcc_jit_lvalue* local(const Origin& origin, gcc_jit_type* type, const std::string& name);
    /// Of a function of the C library that GCC knows.
    gcc_jit_rvalue* call(const Origin& origin, const char* function, std::vector<gcc_jit_rvalue*> arguments);

    void assign(const Origin& origin, gcc_jit_lvalue* place, gcc_jit_rvalue* value);
    void evaluate(const Origin& origin, gcc_jit_rvalue* value);

    /// Makes the program print this on standard error and exit with status 1.
    void stop(const Origin& origin, const std::string& message);

    Label newLabel(const std::string& name);
    /// Starts the label's block. The block before runs on into it, unless that has ended in a jump or a branch.
    void place(Label label);
    void jump(const Origin& origin, Label target);
    void branch(const Origin& origin, gcc_jit_rvalue* condition, Label ifTrue, Label ifFalse);

    /// Ends `main` with `return 0`.
    void finish();
    /// In libgccjit's own words for types and expressions.
    [[nodiscard]] std::vector<DumpItem> list() const;

private:
    /// GCC lays blocks out in the order in which they are made. So each is made only when its label is placed, and the
    /// jumps are handed over at the end.
    struct Exit {
        gcc_jit_block* block;
        gcc_jit_location* location;
        gcc_jit_rvalue* condition;
        Label ifTrue;
        Label ifFalse;
    };

    struct Target {
        std::string name;
        gcc_jit_block* block = nullptr;
    };

    [[nodiscard]] const Target& targetOf(Label label) const { return m_targets[std::size_t(label)]; }

    const Source& m_source;
    std::unique_ptr<gcc_jit_context, void (*)(gcc_jit_context*)> m_context;
    std::unordered_map<std::size_t, gcc_jit_location*> m_locations;
    gcc_jit_function* m_main = nullptr;
    gcc_jit_function* m_printError = nullptr;
    /// Null after a jump.
    gcc_jit_block* m_block = nullptr;
    /// Of the block's last statement; absent while it has none.
    std::optional<Origin> m_last;
    Origin m_end;
    std::vector<Target> m_targets;
    std::vector<Exit> m_exits;
    bool m_keepsList;
    std::vector<DumpItem> m_declarations;
    /// The items of exits have no text here, since their targets may yet be merged.
    std::vector<DumpItem> m_code;
};

} // namespace gimlet::languages
