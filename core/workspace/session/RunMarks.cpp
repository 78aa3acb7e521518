#include "session/RunMarks.h"

#include "analysis/LocalLabels.h"
#include "links/CodeUnits.h"
#include "source/TextDrift.h"

namespace gimlet {

RunMarks::RunMarks(Document& document, Navigator& navigator)
    : m_document(document), m_navigator(navigator), m_source(document.source())
{
    connect(&document, &Document::stateChanged, this, &RunMarks::followEdit);
    connect(&document, &Document::opened, this, &RunMarks::clearBreakpoints);
    connect(&navigator, &Navigator::contentChanged, this, &RunMarks::dropThoseInOtherCode);
}

/// A breakpoint moves with the start of its line or, if that was edited, with the end. Between two changes, as after
/// Replace All, it goes where its line went.
void RunMarks::followEdit()
{
    const SourceMapPtr old = std::exchange(m_source, m_document.source());
    if (old == m_source || m_breakpoints.lines.empty())
        return;
    const TextDrift drift(old->text().bytes(), m_source->text().bytes());
    std::vector<int> shifts;
    for (const int line : std::exchange(m_breakpoints.lines, {})) {
        const TextRange code = old->text().codeOfLine(line);
        std::optional<TextRange> kept = drift.toCurrent({code.begin, code.begin + 1});
        if (!kept && code.size() > 0)
            kept = drift.toCurrent({code.end - 1, code.end});
        if (kept) {
            m_breakpoints.lines.insert(m_source->text().lineAt(kept->begin));
            continue;
        }
        if (shifts.empty())
            shifts = lineShifts(old->text(), m_source->text());
        const int moved = line + shifts[std::size_t(std::min(line, old->text().lineCount()))];
        const bool keepsLineCount = old->text().lineCount() == m_source->text().lineCount();
        if (keepsLineCount || m_source->text().text(m_source->text().codeOfLine(moved)) == old->text().text(code))
            m_breakpoints.lines.insert(moved);
    }
    Q_EMIT breakpointsChanged();
}

/// The panes have yet to take up the new content, and will find the breakpoints as this leaves them.
void RunMarks::dropThoseInOtherCode()
{
    const CompilationPtr& compilation = m_navigator.builder().compilation();
    std::erase_if(m_breakpoints.inCode, [&](const Breakpoints::InCode& breakpoint) {
        const std::string& function = breakpoint.stops.front().function;
        if (!compilation || compilation->assembly == breakpoint.assembly)
            return !compilation;
        const bool isSkipped = !compilation->isChecked && !compilation->assembly->findFunction(function);
        return !isSkipped && !hasSameCode(*breakpoint.assembly, *compilation->assembly, function);
    });
}

void RunMarks::toggleLine(int line)
{
    if (m_breakpoints.lines.erase(line) == 0)
        m_breakpoints.lines.insert(line);
    Q_EMIT breakpointsChanged();
}

void RunMarks::toggle(const Focus& focus)
{
    const LinksPtr& links = m_navigator.links();
    if (!links || m_navigator.builder().isStale())
        return;
    std::vector<InstructionAt> stops = stopsOf(*links, focus);
    if (stops.empty()) {
        const auto* line = std::get_if<AsmLineId>(&focus);
        Q_EMIT refused(line && !links->journey().assemblyLines().contains(*line)
                           ? tr("That is no instruction of the function that is shown. Click it first.")
                           : tr("No instruction of this function comes from there, so the program cannot stop at it."));
        return;
    }
    const std::vector<Link<AsmLineId>> own = ownInstructions(*links, focus);
    const auto stopsHere = [&](const std::vector<InstructionAt>& others) {
        return std::ranges::any_of(linesOf(others), [&](AsmLineId line) {
            return std::ranges::count(own, line, &Link<AsmLineId>::target) > 0;
        });
    };
    const std::size_t removed =
        std::erase_if(m_breakpoints.inCode, [&](const Breakpoints::InCode& other) { return stopsHere(other.stops); }) +
        std::erase_if(m_breakpoints.lines, [&](int line) { return stopsHere(stopsOfLine(*links, line)); });
    if (removed == 0)
        m_breakpoints.inCode.push_back({std::move(stops), links->journey().compilation().assembly});
    Q_EMIT breakpointsChanged();
}

void RunMarks::clearBreakpoints()
{
    m_breakpoints = {};
    Q_EMIT breakpointsChanged();
}

void RunMarks::setPosition(const std::string& function, const std::vector<int>& trail)
{
    if (m_trail.empty() && trail.empty())
        return;
    m_trail.clear();
    for (const int index : trail)
        m_trail.push_back({function, index});
    Q_EMIT positionChanged();
}

std::vector<AsmLineId> RunMarks::linesOf(const std::vector<InstructionAt>& instructions) const
{
    const LinksPtr& links = m_navigator.links();
    if (!links || instructions.empty() || instructions.front().function != links->journey().function().symbol)
        return {};
    const std::vector<AsmLineId> all = instructionLines(*links);
    std::vector<AsmLineId> lines;
    for (const InstructionAt& instruction : instructions) {
        if (std::size_t(instruction.index) < all.size())
            lines.push_back(all[std::size_t(instruction.index)]);
    }
    return lines;
}

std::vector<AsmLineId> RunMarks::stops() const
{
    const LinksPtr& links = m_navigator.links();
    std::vector<AsmLineId> lines;
    for (const Breakpoints::InCode& breakpoint : m_breakpoints.inCode)
        std::ranges::copy(linesOf(breakpoint.stops), std::back_inserter(lines));
    if (!links || links->journey().source().fingerprint() != m_source->fingerprint())
        return lines;
    for (const int line : m_breakpoints.lines)
        std::ranges::copy(linesOf(stopsOfLine(*links, line)), std::back_inserter(lines));
    return lines;
}

std::vector<AsmLineId> RunMarks::trail() const
{
    return linesOf(m_trail);
}

std::optional<AsmLineId> RunMarks::position() const
{
    const std::vector<AsmLineId> lines = trail();
    return lines.empty() ? std::nullopt : std::optional(lines.back());
}

} // namespace gimlet
