#pragma once

#include "ir/Id.h"
#include "ir/InsnTraits.h"
#include "ir/Location.h"

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gimlet {

/// The kinds before `Label` are code: they do something, and the matcher follows them.
enum class StatementKind {
    Assignment,
    Call,
    Phi,
    Condition,
    Switch,
    Goto,
    Return,
    InlineAsm,
    Exception,
    Pragma,
    Insn,
    JumpInsn,
    CallInsn,

    Label,
    /// A `goto` or `else` that GCC prints for an edge; no statement stands behind it.
    EdgeText,
    Declaration,
    /// Braces, `try`, `finally` and the like, before lowering.
    Structure,
    Debug,
    Note,
    JumpTable,
    /// A line of GENERIC, which is kept as text.
    Generic,
    NotUnderstood,
};

enum class NameRole {
    Use,
    Definition,
    /// A label or a temporary such as `D.1986`, whose number only tells it from the others.
    Mention,
};

/// An SSA name, a register or a numbered thing, at a place in a statement's text.
struct Name {
    int offset = 0;
    int length = 0;
    NameRole role = NameRole::Use;

    [[nodiscard]] std::string_view in(std::string_view text) const
    {
        return text.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(length));
    }
};

struct PhiArgument {
    std::string_view value;
    BlockIndex from;
};

/// What an insn does. How GCC printed it, with notes that most passes touch, stays in the dump: see `Visit::printed`.
struct Insn {
    InsnUid uid;
    InsnTraits traits;
    /// The machine description's name for the pattern, once GCC has recognized it.
    std::string patternName;
};

/// What the matcher compares, from the strictest to the loosest.
struct Fingerprints {
    Hash location = 0;
    /// All of the statement but block numbers and probabilities.
    Hash text = 0;
    /// As `text`, without the versions of SSA names and the numbers of pseudo registers, labels and temporaries.
    Hash variables = 0;
    /// As `variables`, without SSA names.
    Hash shape = 0;
};

/// A line of GIMPLE or an insn. Snapshots share a statement for as long as no pass touches it.
struct Statement {
    StatementKind kind = StatementKind::NotUnderstood;
    /// Free of location marks; for an insn, the compact form.
    std::string text;
    SharedLocation location;
    /// In GIMPLE these only look like SSA names: `Names` in analysis says which are.
    std::vector<Name> names;

    std::optional<Insn> insn;
    Fingerprints fingerprints;

    [[nodiscard]] bool isCode() const { return kind < StatementKind::Label; }

    /// The name that the statement defines, or an empty text.
    [[nodiscard]] std::string_view definition() const
    {
        for (const Name& name : names) {
            if (name.role == NameRole::Definition)
                return name.in(text);
        }
        return {};
    }
};

/// Whether an SSA name is the value that its variable had on entry.
constexpr bool isDefaultDefinition(std::string_view ssaName)
{
    return ssaName.ends_with("(D)");
}

constexpr std::string_view withoutEntryMark(std::string_view ssaName)
{
    return isDefaultDefinition(ssaName) ? ssaName.substr(0, ssaName.rfind('(')) : ssaName;
}

/// `x` for `x_3(D)`, and nothing for `_3`.
constexpr std::string_view variableOf(std::string_view ssaName)
{
    return ssaName.substr(0, ssaName.rfind('_'));
}

/// Of a statement that is a PHI, which must outlive them.
std::vector<PhiArgument> argumentsOf(const Statement& phi);

/// Owns the statements of the snapshots that were read together.
using StatementStore = std::deque<Statement>;

} // namespace gimlet
