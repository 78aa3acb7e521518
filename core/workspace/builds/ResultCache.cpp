#include "builds/ResultCache.h"

// Entries that go are moved to a local list, so that their files are deleted after the lock has been released.

namespace gimlet {
namespace {

constexpr std::int64_t weightLimit = std::int64_t{16} << 20;
constexpr std::size_t entryLimit = 32;

// Rough bytes of memory. Dumps are on disk, or in memory that is not Gimlet's own.
constexpr std::int64_t dumpBytesPerByte = 8;
constexpr std::int64_t bytesPerSourceByte = 3;
constexpr std::int64_t bytesPerAssemblyLine = 140;
constexpr std::int64_t bytesPerFunction = 1500;

template <class Entries, class Predicate>
void moveIf(Entries& from, Entries& to, const Predicate& goes)
{
    for (auto entry = from.begin(); entry != from.end();) {
        const auto next = std::next(entry);
        if (goes(*entry))
            to.splice(to.end(), from, entry);
        entry = next;
    }
}

} // namespace

std::int64_t ResultCache::Entry::weight() const
{
    if (!compilation)
        return run->assembly->lines.size() * bytesPerAssemblyLine;
    std::int64_t bytes =
        compilation->dumps->bytes / dumpBytesPerByte + compilation->catalog.functions().size() * bytesPerFunction;
    for (const JourneyPtr& journey : journeys)
        bytes += std::int64_t(journey->timeline().bytes());
    return bytes;
}

void ResultCache::dropOutdated(const QByteArray& key, std::list<Entry>& dropped)
{
    moveIf(m_entries, dropped, [&](const Entry& entry) { return entry.key == key && !entry.run->isCurrent(); });
}

/// The present build keeps its last two entries, a capture and its plain run, however large they are.
void ResultCache::trim(std::list<Entry>& dropped)
{
    const QByteArray present = m_entries.front().key;
    std::int64_t weight = 0;
    std::size_t count = 0;
    bool keptCapture = false;
    std::vector<const SourceMap*> sources;
    moveIf(m_entries, dropped, [&](const Entry& entry) {
        if (entry.key == present && (!entry.compilation || !std::exchange(keptCapture, true)))
            return false;
        weight += entry.weight();
        const SourceMap* source =
            entry.compilation && entry.key != present ? entry.compilation->build.source.get() : nullptr;
        if (source && std::ranges::count(sources, source) == 0)
            weight += sources.emplace_back(source)->text().size() * bytesPerSourceByte;
        return weight > weightLimit || ++count > entryLimit;
    });
}

std::vector<CompilationPtr> ResultCache::compilations(const QByteArray& key)
{
    std::list<Entry> dropped;
    const std::scoped_lock lock(m_mutex);
    dropOutdated(key, dropped);
    std::vector<CompilationPtr> found;
    for (const Entry& entry : m_entries) {
        if (entry.key == key && entry.compilation)
            found.push_back(entry.compilation);
    }
    return found;
}

JourneyPtr ResultCache::journey(const Compilation& compilation, FunctionId function)
{
    const std::scoped_lock lock(m_mutex);
    for (const Entry& entry : m_entries) {
        for (const JourneyPtr& journey : entry.journeys) {
            if (&journey->compilation() == &compilation && journey->functionId() == function)
                return journey;
        }
    }
    return nullptr;
}

CompilerRunPtr ResultCache::plainRun(const QByteArray& key)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.key == key && !entry.compilation && entry.run->isCurrent();
    });
    return found == m_entries.end() ? nullptr : found->run;
}

void ResultCache::add(const QByteArray& key, const CompilationPtr& compilation, const JourneyPtr& journey)
{
    std::list<Entry> dropped;
    const std::scoped_lock lock(m_mutex);
    moveIf(m_entries, dropped,
           [&](const Entry& entry) { return entry.compilation && entry.compilation->dumps == compilation->dumps; });
    Entry entry{key, compilation, compilation, {}};
    if (!dropped.empty() && dropped.front().compilation == compilation)
        entry.journeys = dropped.front().journeys;
    if (journey && std::ranges::count(entry.journeys, journey) == 0)
        entry.journeys.push_back(journey);
    m_entries.push_front(std::move(entry));
    trim(dropped);
}

void ResultCache::add(const QByteArray& key, const CompilerRunPtr& plainRun)
{
    std::list<Entry> dropped;
    const std::scoped_lock lock(m_mutex);
    moveIf(m_entries, dropped, [&](const Entry& entry) { return entry.key == key && !entry.compilation; });
    m_entries.push_front({key, plainRun, {}, {}});
    trim(dropped);
}

void ResultCache::remove(const Compilation& compilation)
{
    std::list<Entry> dropped;
    const std::scoped_lock lock(m_mutex);
    moveIf(m_entries, dropped, [&](const Entry& entry) { return entry.compilation.get() == &compilation; });
}

void ResultCache::clear()
{
    std::list<Entry> dropped;
    const std::scoped_lock lock(m_mutex);
    dropped.swap(m_entries);
}

} // namespace gimlet
