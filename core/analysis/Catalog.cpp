#include "analysis/Catalog.h"

#include "ir/Symbol.h"
#include "ir/Text.h"

#include <algorithm>
#include <tuple>
#include <unordered_set>

namespace gimlet {
namespace {

std::string withoutSpaces(std::string_view text)
{
    std::string result(text);
    std::erase(result, ' ');
    return result;
}

/// `const char *` as the demangler spells it: `char const*`.
std::string withConstAfterType(std::string_view signature)
{
    std::string result;
    for (std::size_t at = 0; at < signature.size(); ++at) {
        const bool startsType = at > 0 && contains("(,<", signature.substr(at - 1, 1));
        std::string_view rest = trimmedLeft(signature.substr(at));
        if (startsType && skip(rest, "const ")) {
            const std::size_t end = std::min(rest.find_first_of("*&,)"), rest.size());
            result.append(rest.substr(0, end)).append("const");
            at = signature.size() - rest.size() + end - 1;
        } else {
            result += signature[at];
        }
    }
    return withoutSpaces(result);
}

bool isMangled(std::string_view symbol)
{
    return symbol.starts_with("_Z");
}

Function describe(const std::string& symbol, const FunctionRecord* record)
{
    Function function;
    function.symbol = symbol;
    function.signature = demangled(symbol);
    function.name = record ? record->name : function.signature;
    if (record) {
        function.record = *record;
        function.location = record->location;
    }
    if (isMangled(symbol) && contains(function.name, "_Z"))
        function.name = function.signature;
    // GCC prints both `mul.constprop.0` and `mul.constprop.1` as `mul.constprop`.
    if (!isMangled(symbol)) {
        if (contains(function.name, ".") && symbol.starts_with(function.name))
            function.name = symbol;
        function.signature = symbol.starts_with(function.name + ".") ? symbol : function.name;
    }
    return function;
}

/// The symbols that a clone may have been made from, the nearest first: `f.part.0` and `f` for `f.part.0.isra.0`.
std::vector<std::string> possibleOrigins(std::string_view symbol)
{
    std::vector<std::string> origins;
    for (std::size_t dot = symbol.rfind('.'); dot != std::string_view::npos && dot > 0;
         dot = symbol.rfind('.', dot - 1)) {
        if (dot + 1 == symbol.size() || isDigit(symbol[dot + 1]))
            continue;
        origins.emplace_back(symbol.substr(0, dot));
        // `target_clones` renames the function that it clones.
        origins.push_back(origins.back() + ".default");
    }
    return origins;
}

/// A thunk's symbol is `_ZTh<offset>_` or `_ZTv<offset>_<offset>_` and then its target's, less the `_Z`.
std::optional<std::string> targetOfThunk(std::string_view symbol)
{
    const bool isVirtual = skip(symbol, "_ZTv");
    if (!isVirtual && !skip(symbol, "_ZTh"))
        return std::nullopt;
    for (int offsets = isVirtual ? 2 : 1; offsets > 0; --offsets)
        takeUntil(symbol, '_');
    return "_Z" + std::string(symbol);
}

} // namespace

Catalog::Catalog(const std::vector<FunctionRecord>& records, const std::vector<Inlining>& inlinings,
                 const Assembly& assembly, bool assemblyIsPartial, const PlaceInFile& placeInFile)
{
    std::unordered_map<std::string_view, const FunctionRecord*> recordBySymbol;
    for (const FunctionRecord& record : records)
        recordBySymbol[record.symbol] = &record;
    std::unordered_set<std::string_view> emitted;
    for (const AsmFunction& function : assembly.functions) {
        emitted.insert(function.symbol);
        recordBySymbol.try_emplace(function.symbol, nullptr);
    }

    using Order = std::tuple<bool, int, bool, bool, std::string>;
    std::vector<std::pair<Order, Function>> functions;
    for (const auto& [symbol, record] : recordBySymbol) {
        Function function = describe(std::string(symbol), record);
        const std::optional<std::string> target = targetOfThunk(symbol);
        if (const auto found = target ? recordBySymbol.find(*target) : recordBySymbol.end();
            found != recordBySymbol.end() && found->second)
            function.location = found->second->location;
        const auto place = function.location ? placeInFile(*function.location) : std::nullopt;
        function.fromHeader = function.location && !place;
        function.emitted = emitted.contains(symbol) || (record && record->skipped && assemblyIsPartial);
        const bool derived = target || contains(function.name, ".") || isDeletingDestructor(symbol);
        Order order{!place, place.value_or(0), derived, !function.emitted, function.signature + '\0' + function.symbol};
        functions.emplace_back(std::move(order), std::move(function));
    }
    std::ranges::sort(functions, {}, &std::pair<Order, Function>::first);
    for (auto& [order, function] : functions) {
        m_bySymbol[function.symbol] = m_functions.endId();
        m_functions.add(std::move(function));
    }

    relateClones();
    relateEnclosed();
    relateAliases(assembly);
    relateInlined(inlinings);
}

/// A clone that was inlined before it got a body of its own is in no list, so its origin stands for it.
void Catalog::relateInlined(const std::vector<Inlining>& inlinings)
{
    const auto originOf = [this](const std::string& symbol) -> std::optional<FunctionId> {
        for (const std::string& candidate : possibleOrigins(symbol)) {
            if (const std::optional<FunctionId> origin = withSymbol(candidate))
                return origin;
        }
        return std::nullopt;
    };
    for (const auto& [calleeSymbol, callerSymbol] : inlinings) {
        const std::optional<FunctionId> callee =
            withSymbol(calleeSymbol) ? withSymbol(calleeSymbol) : originOf(calleeSymbol);
        std::optional<FunctionId> caller = withSymbol(callerSymbol);
        // The code that an origin has of its own need not hold what was inlined into its clone.
        if (const auto origin = caller ? std::nullopt : originOf(callerSymbol); origin && !m_functions[*origin].emitted)
            caller = origin;
        if (callee && caller && callee != caller && std::ranges::count(m_functions[*callee].inlinedInto, *caller) == 0)
            m_functions[*callee].inlinedInto.push_back(*caller);
    }
}

void Catalog::relateClones()
{
    for (const FunctionId id : m_functions.ids()) {
        Function& function = m_functions[id];
        std::vector<std::string> candidates = possibleOrigins(function.symbol);
        if (std::optional<std::string> target = targetOfThunk(function.symbol))
            candidates.push_back(std::move(*target));
        for (const std::string& symbol : candidates) {
            const std::optional<FunctionId> origin = withSymbol(symbol);
            if (origin && origin != id && !function.origin)
                function.origin = origin;
        }
    }
}

/// What is declared inside a C++ function has a symbol of the form `_ZZ<the function>E<its own name>`.
void Catalog::relateEnclosed()
{
    for (Function& function : m_functions) {
        const std::string& symbol = function.symbol;
        const std::size_t start = symbol.find_first_not_of('Z', 1);
        if (!symbol.starts_with("_ZZ") || start == std::string::npos || function.origin)
            continue;
        for (std::size_t end = symbol.rfind('E'); end != std::string::npos && end > start && !function.enclosing;
             end = symbol.rfind('E', end - 1)) {
            const std::string encoding = symbol.substr(3, end - 3);
            function.enclosing = withSymbol("_Z" + encoding);
            // A function with C linkage, `main` among them, is a length and its name.
            if (std::string_view name = encoding; !function.enclosing && takeNumber(name))
                function.enclosing = withSymbol(std::string(name));
        }
    }
}

void Catalog::relateAliases(const Assembly& assembly)
{
    for (const Alias& alias : assembly.aliases) {
        const std::optional<FunctionId> target = withSymbol(alias.target);
        if (!target)
            continue;
        if (const std::optional<FunctionId> merged = withSymbol(alias.symbol)) {
            m_functions[*merged].mergedInto = target;
        } else {
            m_functions[*target].aliases.push_back(alias.symbol);
            m_bySymbol[alias.symbol] = *target;
        }
    }
}

std::optional<FunctionId> Catalog::withSymbol(const std::string& symbol) const
{
    const auto found = m_bySymbol.find(symbol);
    return found == m_bySymbol.end() ? std::nullopt : std::optional(found->second);
}

std::vector<FunctionId> Catalog::named(std::string_view name) const
{
    const std::optional<FunctionId> bySymbol = withSymbol(std::string(name));
    if (bySymbol && m_functions[*bySymbol].symbol == name)
        return {*bySymbol};
    const std::string wanted = withConstAfterType(name);
    const std::string_view beforeParameters = trimmed(name.substr(0, name.find('(')));
    const std::vector<std::function<bool(const Function&)>> tests{
        [&](const Function& f) {
            return withoutSpaces(f.signature) == wanted || withoutSpaces(f.name) == withoutSpaces(name);
        },
        [&](const Function& f) {
            return !f.record || f.record->genericTitle.empty() ? false : f.record->genericTitle == name;
        },
        [&](const Function& f) {
            return familyName(f.name) == name || (!isMangled(f.symbol) && f.name == beforeParameters);
        },
        [&](const Function& f) { return familyName(f.name).ends_with("::" + std::string(name)); },
        [&](const Function& f) { return withoutSpaces(shortSignature(f.signature)) == wanted; },
    };
    std::vector<FunctionId> found;
    for (const auto& test : tests) {
        for (const FunctionId id : m_functions.ids()) {
            if (test(m_functions[id]))
                found.push_back(id);
        }
        if (!found.empty())
            break;
    }
    if (found.empty() && bySymbol)
        return {*bySymbol};
    const std::vector<FunctionId> all = found;
    const bool anyInFile = std::ranges::any_of(all, [&](FunctionId id) { return !m_functions[id].fromHeader; });
    std::erase_if(found, [&](FunctionId id) {
        return (anyInFile && m_functions[id].fromHeader) || std::ranges::find(all, m_functions[id].origin) != all.end();
    });
    return found;
}

std::optional<FunctionId> Catalog::first() const
{
    for (const FunctionId id : m_functions.ids()) {
        const Function& function = m_functions[id];
        if (!function.fromHeader && !function.origin && function.record && !function.record->implicit)
            return id;
    }
    return m_functions.empty() ? std::nullopt : std::optional(FunctionId(0));
}

std::vector<FunctionId> Catalog::heirsOf(FunctionId id) const
{
    const Function& function = m_functions[id];
    std::vector<FunctionId> heirs;
    for (const FunctionId other : m_functions.ids()) {
        if (function.mergedInto == other || m_functions[other].origin == id ||
            std::ranges::count(function.inlinedInto, other) > 0)
            heirs.push_back(other);
    }
    return heirs;
}

std::string familyName(std::string_view name)
{
    std::string family;
    int depth = 0;
    for (std::size_t at = 0; at < name.size(); ++at) {
        if (depth == 0 && name.substr(at).starts_with("operator"))
            return family.append(name.substr(at));
        depth += name[at] == '<' && (depth > 0 || !name.substr(at).starts_with("<lambda"));
        if (depth == 0)
            family += name[at];
        depth -= name[at] == '>' && depth > 0;
    }
    return family;
}

} // namespace gimlet
