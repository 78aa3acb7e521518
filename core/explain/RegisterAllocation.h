#pragma once

#include "analysis/Timeline.h"
#include "ir/Rtx.h"

namespace gimlet {

/// An insn's place among the insns of the `ira` step.
using InsnPosition = Id<struct InsnPositionTag>;
using PseudoId = Id<struct PseudoTag>;

/// An insn first reads and then writes, so one value can end there and another begin.
struct HalfInsn {
    InsnPosition insn;
    bool isWriting = false;

    auto operator<=>(const HalfInsn&) const = default;
    [[nodiscard]] int halves() const { return 2 * insn.value + int(isWriting); }
};

/// Both ends are part of it.
struct LiveRange {
    HalfInsn first;
    HalfInsn last;
};

/// Where a pseudo is kept.
struct Home {
    enum class Kind {
        Register,
        Slot,
        /// IRA gave it no register, and what `reload` made of that is not known.
        Memory,
        /// An equal constant or memory operand took its place.
        Replaced,
        Unknown,
    };

    Kind kind = Kind::Unknown;
    /// Of the hard register or the slot.
    int number = 0;
    /// `bx` or `[sp + 16]`; empty if the dumps do not tell.
    std::string name;

    auto operator<=>(const Home&) const = default;
};

struct Pseudo {
    RegisterNumber number;
    std::string mode;
    /// Empty if GCC names none.
    std::string variable;
    /// Both in the order of the insns.
    std::vector<LiveRange> ranges;
    std::vector<HalfInsn> occurrences;

    Home chosenByIra;
    Home home;
    /// It leaves its register for a stretch, as around a call.
    bool isSplit = false;

    [[nodiscard]] bool isLiveAt(InsnPosition insn) const;
};

struct RegisterAllocation {
    /// That of `ira`: the last in which the insns have pseudos.
    StepId step;
    Table<InsnPosition, StatementId> insns;
    /// In the order in which they come to life.
    Table<PseudoId, Pseudo> pseudos;
    /// False where the log of `reload` does not tell, so that the homes are only IRA's choice.
    bool isFinal = false;
};

/// Reads the dumps of `ira` and `reload`. Absent if there is no `ira` step, or if its dump has no live sets.
std::optional<RegisterAllocation> readRegisterAllocation(const Timeline& timeline);

} // namespace gimlet
