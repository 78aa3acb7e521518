#pragma once

#include "execution/Mrmr16Image.h"

#include <set>

namespace gimlet::mrmr16 {

/// One assembly file, read but not yet given its addresses. Its texts are views of the assembly's.
struct Object {
    enum Segment { Code, Constants, Variables, SegmentCount };

    struct Place {
        Segment segment = Code;
        std::size_t offset = 0;
    };

    /// A sum of numbers and symbols, such as `table+4`, that is to be filled in.
    struct Reference {
        Place place;
        std::string_view expression;
        /// 0 for the operand of an instruction.
        int bytes = 0;
    };

    std::array<std::vector<std::uint8_t>, SegmentCount> segments;
    /// The largest that any part asks for.
    std::size_t alignment = 2;
    /// By their offsets in the code.
    std::map<std::size_t, Instruction> instructions;
    std::map<AsmLineId, std::size_t> lineOffsets;
    std::map<std::string_view, Place> labels;
    /// What `.set` defines.
    std::map<std::string_view, std::string_view> aliases;
    std::set<std::string_view> globals;
    std::set<std::string_view> weak;
    std::vector<Reference> references;
};

Result<Object> assemble(const Assembly& assembly);

Failure doesNotFit();

} // namespace gimlet::mrmr16
