#include "links/FunctionOutline.h"

#include "ir/Symbol.h"
#include "links/Wording.h"
#include "process/Sentences.h"

#include <map>

namespace gimlet {
namespace {

class Outliner {
public:
    explicit Outliner(const Compilation& compilation)
        : m_compilation(compilation), m_catalog(compilation.catalog), m_children(m_catalog.functions().size())
    {
        for (const FunctionId id : m_catalog.functions().ids()) {
            const Function& function = m_catalog[id];
            const std::optional<FunctionId> parent = function.origin ? function.origin : function.enclosing;
            (parent ? m_children[*parent] : function.fromHeader ? m_fromHeaders : m_fromFile).push_back(id);
        }
    }

    std::vector<OutlineEntry> outline()
    {
        addFamilies(m_fromFile, 0);
        if (!m_fromHeaders.empty()) {
            const auto count = std::ranges::count(m_catalog.functions(), true, &Function::fromHeader);
            m_entries.push_back({{}, 0, Sentences::tr("From headers (%1)").arg(count), {}});
            std::stable_partition(m_fromHeaders.begin(), m_fromHeaders.end(),
                                  [this](FunctionId id) { return m_catalog[id].emitted; });
            addFamilies(m_fromHeaders, 1);
        }
        return std::move(m_entries);
    }

private:
    void addFamilies(const std::vector<FunctionId>& functions, int depth)
    {
        std::map<std::string, std::vector<FunctionId>> families;
        for (const FunctionId id : functions)
            families[familyName(m_catalog[id].name)].push_back(id);
        for (const FunctionId first : functions) {
            const std::string name = familyName(m_catalog[first].name);
            const std::vector<FunctionId>& family = families[name];
            if (family.front() != first)
                continue;
            if (family.size() > 1)
                m_entries.push_back({{}, depth, shortName(name), {}});
            for (const FunctionId id : family)
                add(id, depth + (family.size() > 1 ? 1 : 0));
        }
    }

    void add(FunctionId id, int depth)
    {
        m_entries.push_back({id, depth, toQString(labelOf(m_catalog, id)), remarkOn(id), m_catalog[id].symbol,
                             m_catalog[id].signature});
        for (const FunctionId child : m_children[id])
            add(child, depth + 1);
    }

    [[nodiscard]] QString remarkOn(FunctionId id) const
    {
        const Function& function = m_catalog[id];
        QStringList remarks;
        if (isDeletingDestructor(function.symbol))
            remarks << Sentences::tr("deleting");
        if (function.mergedInto)
            remarks << Sentences::tr("merged");
        else if (!function.emitted && m_compilation.outcome == Outcome::Compiled)
            remarks << (!function.inlinedInto.empty() ? Sentences::tr("inlined")
                        : m_children[id].empty()      ? Sentences::tr("no code")
                                                      : Sentences::tr("replaced"));
        return remarks.join(QLatin1StringView(", "));
    }

    const Compilation& m_compilation;
    const Catalog& m_catalog;
    Table<FunctionId, std::vector<FunctionId>> m_children;
    std::vector<FunctionId> m_fromFile;
    std::vector<FunctionId> m_fromHeaders;
    std::vector<OutlineEntry> m_entries;
};

} // namespace

std::string labelOf(const Catalog& catalog, FunctionId id)
{
    const Function& function = catalog[id];
    const std::string outer = function.enclosing ? catalog[*function.enclosing].signature + "::" : std::string();
    if (!function.enclosing || !function.signature.starts_with(outer))
        return shortSignature(function.signature);
    return shortSignature(familyName(catalog[*function.enclosing].name)) +
           "::" + shortSignature(function.signature.substr(outer.size()));
}

std::vector<OutlineEntry> outlineFunctions(const Compilation& compilation)
{
    return Outliner(compilation).outline();
}

} // namespace gimlet
