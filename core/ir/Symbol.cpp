#include "ir/Symbol.h"

#include "ir/Text.h"

#include <cstdlib>
#include <cxxabi.h>
#include <memory>

namespace gimlet {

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
