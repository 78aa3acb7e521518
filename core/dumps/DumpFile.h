#pragma once

#include "dumps/LocationMarks.h"
#include "ir/Visit.h"

#include <filesystem>

namespace gimlet {

/// A `;; Function` line.
struct SectionHeader {
    std::string name;
    /// Empty where GCC prints none.
    std::string symbol;
    std::optional<DeclUid> uid;
    /// By which GCC's `.dot` files know the function.
    std::optional<int> definitionNumber;
};

std::optional<SectionHeader> parseSectionHeader(std::string_view line);

/// A GIMPLE function as printed: attributes, signature, and the braces with all between them.
struct Body {
    std::string signature;
    ByteRange range;
};

struct Section {
    /// Absent for what precedes the first header.
    std::optional<SectionHeader> header;
    /// Without the header.
    ByteRange range;
    std::vector<Body> bodies;
    /// Where the last chain of insns starts. Earlier ones are quoted by the log.
    std::optional<std::int64_t> lastChain;
};

/// Where each function is in one of GCC's dumps.
struct DumpFile {
    PassId pass;
    std::filesystem::path path;
    std::vector<Section> sections;

    [[nodiscard]] std::int64_t size() const { return sections.back().range.end; }
};

/// 0 for a file that does not exist.
std::int64_t sizeOf(const std::filesystem::path& path);

/// Reads the file once, a piece at a time.
DumpFile indexDump(const std::filesystem::path& path, PassId pass, const LocationMarks& marks);

/// The bytes of the ranges, joined. A range that reaches past the end of the file is cut.
std::string readRanges(const std::filesystem::path& path, const std::vector<ByteRange>& ranges);

inline std::string textOf(const DumpPlace& place)
{
    return readRanges(place.file, place.ranges);
}

/// All of a file that is no dump; empty if there is none.
std::string readWholeFile(const std::filesystem::path& path);

} // namespace gimlet
