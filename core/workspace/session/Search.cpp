#include "session/Search.h"

#include "links/FunctionOutline.h"
#include "links/Wording.h"
#include "process/Sentences.h"

namespace gimlet {
namespace {

constexpr std::size_t matchesShown = 200;

enum class Fit { Whole, Start, Words, Letters, None };

bool holdsLettersOf(const QString& text, const QString& query)
{
    qsizetype at = 0;
    return std::ranges::all_of(query, [&](QChar letter) {
        at = text.indexOf(letter, at, Qt::CaseInsensitive) + 1;
        return at > 0;
    });
}

Fit fitOf(const SearchEntry& entry, const QString& query, const QStringList& words)
{
    const QString bare = entry.title.section(u':', 1).startsWith(u':') || !entry.title.contains(u':')
                             ? entry.title
                             : entry.title.section(u':', 1);
    if (bare.compare(query, Qt::CaseInsensitive) == 0 || entry.title == query)
        return Fit::Whole;
    if (bare.startsWith(query, Qt::CaseInsensitive))
        return Fit::Start;
    if (std::ranges::all_of(words, [&](const QString& word) {
            return entry.title.contains(word, Qt::CaseInsensitive) ||
                   entry.keyword.startsWith(word, Qt::CaseInsensitive);
        }))
        return Fit::Words;
    return holdsLettersOf(entry.title, query) ? Fit::Letters : Fit::None;
}

} // namespace

std::vector<SearchEntry> placesToGo(Navigator& navigator)
{
    std::vector<SearchEntry> entries;
    if (const CompilationPtr& compilation = navigator.builder().compilation()) {
        for (const FunctionId id : compilation->catalog.functions().ids()) {
            const Function& function = compilation->catalog[id];
            entries.push_back(
                {toQString(labelOf(compilation->catalog, id)),
                 function.fromHeader ? Sentences::tr("function from a header") : Sentences::tr("function"),
                 [&navigator, symbol = function.symbol] { navigator.showFunction(symbol); }, !function.fromHeader});
        }
    }
    if (const LinksPtr& links = navigator.links()) {
        for (const Step& step : links->journey().timeline().steps()) {
            const auto go = [&navigator, id = step.pass.toString()] {
                navigator.rememberPlace();
                navigator.goToPass(id);
            };
            entries.push_back({toQString(step.pass.toString()), describeChanges(step), go, step.changed});
        }
    }
    return entries;
}

std::vector<const SearchEntry*> search(const std::vector<SearchEntry>& entries, const QString& query)
{
    const QString wanted = query.trimmed();
    const QStringList words = wanted.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::tuple<Fit, bool, const SearchEntry*>> ranked;
    for (const SearchEntry& entry : entries) {
        if (const Fit fit = fitOf(entry, wanted, words); fit != Fit::None)
            ranked.emplace_back(fit, !entry.preferred, &entry);
    }
    std::ranges::sort(ranked);
    // Long names hold almost any letters, so those count only when nothing fits better.
    if (!ranked.empty() && std::get<Fit>(ranked.front()) != Fit::Letters)
        std::erase_if(ranked, [](const auto& match) { return std::get<Fit>(match) == Fit::Letters; });
    std::vector<const SearchEntry*> matches;
    for (std::size_t index = 0; index < std::min(ranked.size(), matchesShown); ++index)
        matches.push_back(std::get<const SearchEntry*>(ranked[index]));
    return matches;
}

} // namespace gimlet
