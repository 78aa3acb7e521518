#include "dumps/GenericSection.h"

#include "ir/Symbol.h"
#include "ir/Text.h"

#include <algorithm>

namespace gimlet {
namespace {

/// The words and signs of a signature, sorted, so that `const char*` equals the demangler's `char const*`.
std::vector<std::string_view> sortedWords(std::string_view text)
{
    std::vector<std::string_view> words;
    while (!(text = trimmedLeft(text)).empty()) {
        std::size_t length = 1;
        while (isWordCharacter(text.front()) && length < text.size() && isWordCharacter(text[length]))
            ++length;
        words.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    std::ranges::sort(words);
    return words;
}

/// All of a C++ title from the function's name on, or an empty text if it is another function's.
std::string_view fromName(std::string_view title, const std::string& name)
{
    const std::size_t at = title.find(name + "(");
    const bool startsName = at != std::string_view::npos && (at == 0 || title[at - 1] == ' ');
    return startsName && !contains(title.substr(at + name.size()), ")::") ? title.substr(at) : std::string_view();
}

bool mayHold(const SectionHeader& header, const FunctionRecord& function)
{
    // A deleting destructor has the title of the one that it calls, but not its body.
    if (isDeletingDestructor(function.symbol))
        return false;
    if (!function.genericTitle.empty())
        return header.name == function.genericTitle;
    if (!header.symbol.empty())
        return header.symbol == function.symbol;
    if (header.name == function.name)
        return true;
    const std::string_view signature = fromName(header.name, function.name);
    return !signature.empty() && sortedWords(signature) == sortedWords(demangled(rootSymbol(function.symbol)));
}

} // namespace

const Section* findGenericSection(const DumpFile& original, const FunctionRecord& function,
                                  const std::vector<FunctionRecord>& allFunctions)
{
    std::vector<const Section*> sections;
    for (const Section& section : original.sections) {
        if (section.header && mayHold(*section.header, function))
            sections.push_back(&section);
    }
    if (sections.empty())
        return nullptr;

    // Namesakes are printed in the order of the source. The variants of one constructor share a place and a section.
    std::vector<std::optional<Location>> places;
    for (const FunctionRecord& other : allFunctions) {
        if (mayHold(*sections.front()->header, other) && std::ranges::find(places, other.location) == places.end())
            places.push_back(other.location);
    }
    if (places.size() != sections.size())
        return nullptr;
    return sections[static_cast<std::size_t>(std::ranges::count_if(
        places, [&](const std::optional<Location>& place) { return place < function.location; }))];
}

} // namespace gimlet
