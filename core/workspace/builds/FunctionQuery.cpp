#include "builds/FunctionQuery.h"

#include "ir/Text.h"

#include <set>

namespace gimlet {
namespace {

/// `f` for `A::f(int) const`.
std::string unqualified(std::string_view name)
{
    const std::string family = familyName(trimmed(name.substr(0, name.find('('))));
    const std::size_t separator = family.find_last_of(": ");
    return separator == std::string::npos ? family : family.substr(separator + 1);
}

std::optional<int> offsetOf(const Function& function, const SourceMap& source)
{
    return function.location ? source.offsetOf(*function.location) : std::nullopt;
}

/// With no grammar for the language, a function runs from its first line to the next function.
std::vector<FunctionId> lastStartedBefore(const Compilation& compilation, int offset)
{
    const SourceMap& source = *compilation.build.source;
    std::vector<FunctionId> found;
    for (const FunctionId id : compilation.catalog.functions().ids()) {
        const std::optional<int> start = offsetOf(compilation.catalog[id], source);
        if (start && !compilation.catalog[id].origin && source.text().lineAt(*start) <= source.text().lineAt(offset))
            found = {id};
    }
    return found;
}

} // namespace

Wanted FunctionQuery::wanted(const SourceMap& source) const
{
    Wanted result;
    result.symbols = {name, current};
    result.name = unqualified(name);
    result.line = caret && name.empty() ? source.text().lineAt(*caret) : 0;
    result.first = name.empty() && current.empty() && !caret;
    return result;
}

std::vector<FunctionId> FunctionQuery::answer(const Compilation& compilation) const
{
    const Catalog& catalog = compilation.catalog;
    if (!name.empty())
        return catalog.named(name);
    const std::optional<FunctionId> shown = catalog.withSymbol(current);
    const std::vector<FunctionId> atCaret = caret ? functionsAt(compilation, *caret) : std::vector<FunctionId>();
    if (shown &&
        (atCaret.empty() || std::ranges::count(atCaret, *shown) > 0 || areOnlyInlined(catalog, atCaret, *shown)))
        return {*shown};
    if (!atCaret.empty())
        return {atCaret.front()};
    const std::optional<FunctionId> first = catalog.first();
    return first ? std::vector{*first} : std::vector<FunctionId>();
}

bool areOnlyInlined(const Catalog& catalog, const std::vector<FunctionId>& callees, FunctionId caller)
{
    if (std::ranges::any_of(callees, [&](FunctionId id) { return catalog[id].emitted; }))
        return false;
    std::set<FunctionId> seen;
    for (std::vector<FunctionId> pending = callees; !pending.empty();) {
        const Function& function = catalog[pending.back()];
        pending.pop_back();
        for (const FunctionId heir : function.inlinedInto) {
            if (seen.insert(heir).second)
                pending.push_back(heir);
        }
    }
    return seen.contains(caller);
}

std::vector<FunctionId> functionsAt(const Compilation& compilation, int offset)
{
    const SourceMap& source = *compilation.build.source;
    if (source.language() != Language::C && source.language() != Language::Cpp)
        return lastStartedBefore(compilation, offset);
    const std::vector<FunctionSyntax> around = source.tree()->functionsAt(offset);
    std::vector<FunctionId> found;
    if (around.empty())
        return found;
    for (const FunctionId id : compilation.catalog.functions().ids()) {
        const std::optional<int> start = offsetOf(compilation.catalog[id], source);
        if (!start || !around.front().range.contains(*start))
            continue;
        const std::vector<FunctionSyntax> own = source.tree()->functionsAt(*start);
        if (!own.empty() && own.front().range == around.front().range)
            found.push_back(id);
    }
    return found;
}

} // namespace gimlet
