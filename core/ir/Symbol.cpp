#include "ir/Symbol.h"

#include "ir/Text.h"

#include <cstdlib>
#include <cxxabi.h>
#include <memory>

namespace gimlet {
namespace {

constexpr std::size_t comfortableLength = 64;

bool isInOperatorName(std::string_view text, std::size_t at)
{
    const std::size_t word = text.find_last_not_of("<=>-", at);
    return word != std::string_view::npos && text.substr(0, word + 1).ends_with("operator");
}

/// The position after the `>` that closes the `<` at `open`.
std::size_t endOfArguments(std::string_view text, std::size_t open)
{
    int depth = 0;
    for (std::size_t at = open; at < text.size(); ++at) {
        if ((text[at] == '<' || text[at] == '>') && !isInOperatorName(text, at))
            depth += text[at] == '<' ? 1 : -1;
        if (depth == 0)
            return at + 1;
    }
    return text.size();
}

/// Only an instance of a template has one, and it ends at the last space before the parameters.
std::string_view withoutReturnType(std::string_view signature)
{
    std::size_t start = 0;
    for (std::size_t at = 0; at < signature.size() && !signature.substr(at).starts_with("operator"); ++at) {
        if (signature.substr(at).starts_with("(anonymous"))
            at = std::min(signature.find(')', at), signature.size() - 1);
        else if (signature[at] == '(')
            return at > 0 && signature[at - 1] == '>' && !contains(signature, "thunk to ") ? signature.substr(start)
                                                                                           : signature;
        else if (signature[at] == '<')
            at = endOfArguments(signature, at) - 1;
        else if (signature[at] == ' ')
            start = at + 1;
    }
    return contains(signature, "thunk to ") ? signature : signature.substr(start);
}

} // namespace

std::string demangled(std::string_view symbol)
{
    if (!symbol.starts_with("_Z"))
        return std::string(symbol);
    const std::string root(rootSymbol(symbol));
    const std::unique_ptr<char, decltype(&std::free)> name(abi::__cxa_demangle(root.c_str(), nullptr, nullptr, nullptr),
                                                           &std::free);
    return name ? name.get() + std::string(symbol.substr(root.size())) : std::string(symbol);
}

std::string_view rootSymbol(std::string_view symbol)
{
    return symbol.substr(0, symbol.find('.', 1));
}

bool isDeletingDestructor(std::string_view symbol)
{
    return symbol.starts_with("_Z") && symbol.ends_with("D0Ev");
}

std::string shortSignature(std::string_view signature)
{
    std::string text(withoutReturnType(signature));
    for (const std::string_view unwritten : {"__cxx11::", "[abi:cxx11]", "(anonymous namespace)::", "{anonymous}::"})
        replaceAll(text, unwritten, "");
    for (const std::string_view name :
         {", std::allocator<", ", std::char_traits<", ", std::less<", ", std::default_delete<"}) {
        for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at))
            text.erase(at, endOfArguments(text, at + name.size() - 1) - at);
    }
    while (contains(text, " >"))
        replaceAll(text, " >", ">");
    replaceAll(text, "basic_string<char>", "string");
    replaceAll(text, "basic_string_view<char>", "string_view");
    for (std::size_t at = text.find('<'); at != std::string::npos && text.size() > comfortableLength;
         at = text.find('<', at + 1)) {
        const std::size_t length = endOfArguments(text, at) - at;
        if (!isInOperatorName(text, at) && length > 16)
            text.replace(at, length, "<…>");
    }
    return text;
}

std::string withSymbolsDemangled(std::string_view text)
{
    std::string result;
    std::size_t at = 0;
    while (at < text.size()) {
        std::size_t end = text[at] == '"' ? endOfQuoted(text, at) : at + 1;
        if (text[at] != '$' && isWordCharacter(text[at])) {
            while (end < text.size() && isWordCharacter(text[end]))
                ++end;
        }
        result += demangled(text.substr(at, end - at));
        at = end;
    }
    return result;
}

} // namespace gimlet
