#include "explain/PassDescription.h"

#include "explain/Glossary.h"
#include "ir/Text.h"

namespace gimlet {

std::optional<PassDescription> descriptionOf(const PassId& pass)
{
    const std::string id = pass.toString();
    std::string_view key = id;
    if (!lookUp(Glossary::Passes, key))
        takeLastNumber(key);
    const GlossaryRow& row = lookUp(Glossary::Passes, key);
    if (!row)
        return std::nullopt;
    PassDescription description{row[0], {}, say(row[2])};
    for (std::string_view flags = row[1]; !flags.empty();)
        description.flags.push_back(takeUntil(flags, ' '));
    return description;
}

} // namespace gimlet
