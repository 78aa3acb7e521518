#include "dumps/VisitReader.h"

#include "dumps/GenericSection.h"
#include "dumps/GimpleReader.h"
#include "dumps/RtlReader.h"
#include "ir/Text.h"

#include <algorithm>

namespace gimlet {
namespace {

bool hasHeaders(const DumpFile& file)
{
    if (file.pass.family == PassFamily::Ipa)
        return rewritesFunctionsLater(file.pass);
    return std::ranges::any_of(file.sections,
                               [](const Section& section) { return section.header && section.header->uid; });
}

/// An IPA dump ends with all functions, one after the other. A body that stands apart from those is quoted by the log.
std::vector<const Body*> functionsIn(const DumpFile& file)
{
    constexpr std::int64_t emptyLinesBetween = 4;
    std::vector<const Body*> bodies;
    for (const Section& section : file.sections) {
        for (const Body& body : section.bodies) {
            if (file.pass.family == PassFamily::Ipa && !bodies.empty() &&
                body.range.begin > bodies.back()->range.end + emptyLinesBetween)
                bodies.clear();
            bodies.push_back(&body);
        }
    }
    return bodies;
}

std::vector<const Body*> withSignature(std::vector<const Body*> bodies, const std::string& signature)
{
    std::erase_if(bodies, [&](const Body* body) { return body->signature != signature; });
    return bodies;
}

bool sameCode(const Snapshot& first, const Snapshot& second)
{
    return std::ranges::equal(first.code(), second.code(), [&](StatementId a, StatementId b) {
        return first.lines[a].statement == second.lines[b].statement;
    });
}

class VisitReader {
public:
    VisitReader(const DumpFolder& folder, const FunctionRecord& function, SectionReader& sections)
        : m_folder(folder), m_function(function), m_sections(sections)
    {
    }

    std::vector<Visit> read(const std::stop_token& stop)
    {
        // Dumps with headers come first: they say what to look for in those without.
        m_visits.resize(m_folder.files.size());
        for (std::size_t index = 0; index < m_visits.size() && !stop.stop_requested(); ++index) {
            if (hasHeaders(m_folder.files[index]))
                m_visits[index] = readWithHeader(m_folder.files[index]);
        }
        for (std::size_t index = 0; index < m_visits.size() && !stop.stop_requested(); ++index) {
            if (m_folder.files[index].pass.is(PassFamily::Tree, "original"))
                m_visits[index] = readOriginal(index);
            else if (!hasHeaders(m_folder.files[index]))
                m_visits[index] = readWithoutHeader(index);
        }
        // In dumps that were made elsewhere, a plugin's pass is numbered after RTL, and nothing says where it ran.
        Form reached = Form::Generic;
        for (Visit& visit : m_visits) {
            if (visit.snapshot && visit.snapshot->form < reached)
                visit.snapshot.reset();
            else if (visit.snapshot)
                reached = visit.snapshot->form;
        }
        std::erase_if(m_visits, [](const Visit& visit) { return !visit.snapshot; });
        return std::move(m_visits);
    }

private:
    Visit readWithHeader(const DumpFile& file)
    {
        // A pass may print the header twice. The IR is at the end of the last section; all before it is log.
        Visit visit{file.pass, {}, {file.path, {}}, {}};
        const Section* last = nullptr;
        for (const Section& section : file.sections) {
            const bool isOurs = section.header && section.header->uid == m_function.uid;
            if (isOurs || (!section.header && file.pass.family == PassFamily::Ipa))
                visit.log.ranges.push_back(section.range);
            last = isOurs ? &section : last;
        }
        if (!last)
            return visit;

        if (file.pass.is(PassFamily::Rtl, finalInsnsFileName)) {
            visit.log.ranges.clear();
            visit.printed = {file.path, {last->range}};
            visit.snapshot = m_sections.readFinalInsns(file, *last, m_lastRtl.get());
        } else if (last->lastChain) {
            visit.log.ranges.back().end = *last->lastChain;
            const SectionReader::Chain& chain = m_sections.readChain(file, *last);
            m_lastRtl = visit.snapshot = chain.snapshot;
            visit.facts = chain.facts;
            visit.printed = {file.path, {{*last->lastChain, last->range.end}}};
        } else if (!last->bodies.empty()) {
            visit.log.ranges.back().end = last->bodies.back().range.begin;
            visit.snapshot = m_sections.readBody(file, last->bodies.back());
        }
        return visit;
    }

    /// The nearest GIMPLE snapshot in `direction` from the dump at `index`.
    [[nodiscard]] const Snapshot* neighbour(std::size_t index, int direction) const
    {
        for (index += std::size_t(direction); index < m_visits.size(); index += std::size_t(direction)) {
            if (const SnapshotPtr& snapshot = m_visits[index].snapshot; snapshot && snapshot->form == Form::Gimple)
                return snapshot.get();
        }
        return nullptr;
    }

    [[nodiscard]] bool hasNamesake() const
    {
        return std::ranges::count(m_folder.functions, m_function.name, &FunctionRecord::name) > 1;
    }

    /// Signatures repeat, so a body is taken only where no other function can be its owner.
    Visit readWithoutHeader(std::size_t index)
    {
        const DumpFile& file = m_folder.files[index];
        const Snapshot* before = neighbour(index, -1);
        const Snapshot* after = neighbour(index, 1);
        const Snapshot* known = before ? before : after;
        if (!known)
            return {};
        const std::vector<const Body*> all = functionsIn(file);
        std::vector<const Body*> bodies = withSignature(all, known->signature);
        if (bodies.empty() && after)
            bodies = withSignature(all, after->signature);

        std::vector<SnapshotPtr> candidates;
        for (const Body* body : bodies)
            candidates.push_back(m_sections.readBody(file, *body));
        // A function that is seen again later must be in this dump, so the only candidate is it.
        if (candidates.size() != 1 || (!(before && after) && hasNamesake())) {
            const auto same =
                std::ranges::find_if(candidates, [&](const SnapshotPtr& c) { return sameCode(*c, *known); });
            if (same != candidates.end())
                candidates = {*same};
            else
                std::erase_if(candidates, [&](const SnapshotPtr& c) {
                    return file.pass.family == PassFamily::Ipa || !sameStart(*c, *known);
                });
        }
        if (candidates.size() != 1)
            return {};
        const ByteRange log{0, file.pass.family == PassFamily::Ipa ? all.front()->range.begin : 0};
        return {file.pass, candidates.front(), {file.path, {log}}, {}};
    }

    static bool sameStart(const Snapshot& first, const Snapshot& second)
    {
        return first.firstLocation() && first.firstLocation() == second.firstLocation();
    }

    Visit readOriginal(std::size_t index)
    {
        // Clones and outlined parts are born later, and have no GENERIC of their own.
        const auto firstPass = std::ranges::find_if(m_folder.files, hasHeaders);
        if (firstPass == m_folder.files.end() || !m_visits[std::size_t(firstPass - m_folder.files.begin())].snapshot)
            return {};
        const DumpFile& file = m_folder.files[index];
        std::optional<ByteRange> range;
        if (const Section* section = findGenericSection(file, m_function, m_folder.functions))
            range = section->range;
        else if (const Snapshot* next = neighbour(index, 1))
            if (const auto bodies = withSignature(functionsIn(file), next->signature); bodies.size() == 1)
                range = bodies.front()->range;
        if (!range)
            return {};
        Snapshot generic = readGeneric(readRanges(file.path, {*range}), m_folder.marks);
        return {file.pass, std::make_shared<const Snapshot>(std::move(generic)), {file.path, {}}, {}};
    }

    const DumpFolder& m_folder;
    const FunctionRecord& m_function;
    SectionReader& m_sections;
    /// One for each dump, with no snapshot where the function is not in it.
    std::vector<Visit> m_visits;
    SnapshotPtr m_lastRtl;
};

} // namespace

std::vector<Visit> readVisits(const DumpFolder& folder, const FunctionRecord& function, SectionReader& sections,
                              const std::stop_token& stop)
{
    return VisitReader(folder, function, sections).read(stop);
}

} // namespace gimlet
