#include "explain/SymbolParts.h"

#include "explain/Glossary.h"
#include "ir/Symbol.h"
#include "ir/Text.h"

namespace gimlet {

void labelSuffixes(std::string_view symbol, Parts& parts)
{
    for (std::string_view rest = symbol.substr(rootSymbol(symbol).size()); !rest.empty();) {
        const std::string suffix = '.' + std::string(takeUntil(rest, '.'));
        parts.add(suffix, say(lookUp(Glossary::Suffixes, suffix)[0]));
    }
}

} // namespace gimlet
