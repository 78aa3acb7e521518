#pragma once

#include "ir/Rtx.h"

#include <map>
#include <set>

namespace gimlet {

// What the dumps of `ira` and `reload` say, with `-blocks-details`, about where the pseudos went.

/// A hard register, or nothing for memory.
using Assignment = std::optional<RegisterNumber>;

/// IRA allocates a pseudo once for each loop that it treats as a region. Each such piece is an allocno.
struct Allocno {
    RegisterNumber pseudo;
    /// Pairs of IRA's program points.
    std::vector<std::pair<int, int>> ranges;
    bool isDecided = false;
    Assignment assignment;
};

struct IraLog {
    std::map<int, Allocno> allocnos;
    /// An insn writes at its point, and reads at the next.
    std::map<InsnUid, int> points;
    /// Where the pieces of a pseudo got different places, some got a new number. This gives the old one.
    std::map<RegisterNumber, RegisterNumber> renamedFrom;
    /// For those of the new numbers of which the log says it outright.
    std::map<RegisterNumber, Assignment> renamedInto;
};

IraLog readIraLog(std::string_view log);

struct LraLog {
    /// False for the older reload, whose log is not read, and for a dump without details.
    bool isKnown = false;
    /// The last word on each pseudo for which LRA overruled IRA.
    std::map<RegisterNumber, Assignment> assignments;
    /// Numbered through all of LRA's rounds.
    std::map<RegisterNumber, int> slotOf;
    /// An equal constant or memory operand took their place.
    std::set<RegisterNumber> replaced;
    /// The insns that set such pseudos, and were removed.
    std::set<InsnUid> removedInitializers;
    /// They leave their register for a stretch, as around a call.
    std::set<RegisterNumber> split;
    /// The registers of each insn that LRA made or changed, as it last printed the insn.
    std::map<InsnUid, std::vector<RegisterNumber>> operands;
    std::map<RegisterNumber, std::string> hardRegisterNames;
};

LraLog readLraLog(std::string_view text);

struct LiveSets {
    std::set<RegisterNumber> in;
    std::set<RegisterNumber> out;
};

/// The pseudos that GCC's dataflow has live at the ends of each block, from the comments between the insns.
std::map<BlockIndex, LiveSets> readLiveSets(std::string_view chain);

} // namespace gimlet
