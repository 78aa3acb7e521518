#include "presenters/SourcePresenter.h"

#include "ir/Text.h"
#include "links/Wording.h"

namespace gimlet {
namespace {

/// A byte that is no part of a UTF-8 sequence shows as one replacement character.
int unitsIn(std::string_view bytes)
{
    return int(toQString(bytes).size());
}

} // namespace

SourcePresenter::SourcePresenter(Document& document, Builder& builder, Navigator& navigator)
    : m_document(document), m_builder(builder), m_navigator(navigator), m_source(document.source())
{
    connect(&document, &Document::stateChanged, this, &SourcePresenter::followDocument);
    connect(&document, &Document::opened, this, [this] {
        m_caret = {};
        m_caretAwaitsLinks = false;
        m_navigator.forgetPlaces();
    });
    connect(&navigator, &Navigator::contentChanged, this, &SourcePresenter::followContent);
    connect(&navigator, &Navigator::focusChanged, this, &SourcePresenter::selectionChanged);
    connect(&navigator, &Navigator::hoverChanged, this, &SourcePresenter::hoverChanged);
    connect(&builder, &Builder::runFinished, this, [this] {
        measureDrift();
        Q_EMIT diagnosticsChanged();
    });
}

void SourcePresenter::followDocument()
{
    if (m_source == m_document.source())
        return;
    const SourceMapPtr old = std::exchange(m_source, m_document.source());
    m_parsed = false;
    m_parseJob.start(
        [old, source = m_source](const std::stop_token&) {
            old->forgetTree();
            return source->tree() != nullptr;
        },
        [this](bool) {
            m_parsed = true;
            Q_EMIT coloursChanged();
        });
    measureDrift();
    Q_EMIT marksChanged();
}

void SourcePresenter::measureDrift()
{
    const auto driftFrom = [this](const CompilationPtr& run) {
        return run && run->build.source != m_source
                   ? TextDrift(run->build.source->text().bytes(), m_source->text().bytes())
                   : TextDrift();
    };
    m_linkDrift = driftFrom(m_builder.compilation());
    m_diagnosticDrift = driftFrom(m_builder.lastRun());
}

void SourcePresenter::followContent()
{
    measureDrift();
    const bool isOtherFunction =
        std::exchange(m_function, m_navigator.selection().function) != m_navigator.selection().function;
    if (m_navigator.links() && !m_builder.isStale() && std::exchange(m_caretAwaitsLinks, false))
        QMetaObject::invokeMethod(this, &SourcePresenter::selectAtCaret, Qt::QueuedConnection);
    else if (isOtherFunction)
        putCaretInFunction();
    Q_EMIT selectionChanged();
}

int SourcePresenter::offsetOf(TextPlace place) const
{
    const TextRange line = m_source->text().line(place.row + 1);
    const std::string_view bytes = m_source->text().text(line);
    int offset = 0;
    for (int column = 0; column < place.column && offset < line.size(); ++column) {
        // A sequence is as long as the shortest prefix that decodes to something, or else one stray byte.
        int length = 1;
        while (length <= 4 && !QByteArrayView(bytes.substr(std::size_t(offset), std::size_t(length))).isValidUtf8())
            ++length;
        column += length == 4 ? 1 : 0;
        offset += length > 4 ? 1 : length;
    }
    return line.begin + offset;
}

TextPlace SourcePresenter::placeOf(int offset) const
{
    const int line = m_source->text().lineAt(offset);
    return {line - 1, unitsIn(m_source->text().text({m_source->text().line(line).begin, offset}))};
}

std::optional<std::vector<std::pair<Span, TokenKind>>> SourcePresenter::colours(int row) const
{
    if (!m_parsed)
        return std::nullopt;
    Row coloured;
    setText(coloured, m_source->text().text(m_source->text().line(row + 1)), m_source->tree()->tokens(row + 1));
    return coloured.colours;
}

QString SourcePresenter::wordAt(TextPlace place) const
{
    for (const auto& [span, kind] : colours(place.row).value_or(decltype(Row::colours)())) {
        if (span.contains(place.column) && (kind == TokenKind::Comment || kind == TokenKind::String))
            return {};
    }
    const std::string& bytes = m_source->text().bytes();
    const auto at = bytes.begin() + offsetOf(place);
    const auto end = std::find_if_not(at, bytes.end(), isWordCharacter);
    const auto begin = std::find_if_not(std::make_reverse_iterator(at), bytes.rend(), isWordCharacter).base();
    return at == end ? QString() : toQString({begin, end});
}

int SourcePresenter::lineWithCode(int row) const
{
    const LinksPtr& links = m_navigator.links();
    const std::optional<TextRange> compiled = m_linkDrift.toCompiled(m_source->text().line(row + 1));
    const int line = links && compiled ? links->journey().source().text().lineAt(compiled->begin) : 0;
    return line > 0 && links->hasCode(line) ? line : 0;
}

std::optional<EditorRange> SourcePresenter::presentPlaceOf(TextRange compiled) const
{
    const std::optional<TextRange> range = m_linkDrift.toCurrent(compiled);
    return range ? std::optional(editorRange(*range)) : std::nullopt;
}

std::vector<Link<EditorRange>> SourcePresenter::marksOf(const Focus& focus) const
{
    std::vector<Link<EditorRange>> marks;
    for (const Link<TextRange>& link :
         m_navigator.links() ? m_navigator.links()->source(focus) : std::vector<Link<TextRange>>()) {
        if (const std::optional<EditorRange> range = presentPlaceOf(link.target))
            marks.push_back({*range, link.evidence});
    }
    return marks;
}

void SourcePresenter::showRun(RunMarks& marks)
{
    m_run = &marks;
    for (const auto signal : {&RunMarks::positionChanged, &RunMarks::breakpointsChanged})
        connect(m_run, signal, this, &SourcePresenter::marksChanged);
}

std::vector<Link<EditorRange>> SourcePresenter::running() const
{
    const std::optional<AsmLineId> line = m_run->position();
    return marksOf(line ? Focus(*line) : Focus());
}

std::vector<PlacedDiagnostic> SourcePresenter::diagnostics() const
{
    std::vector<PlacedDiagnostic> placed;
    const CompilationPtr& run = m_builder.lastRun();
    if (!run)
        return placed;
    // Errors have room of their own, so that no flood of warnings hides them.
    constexpr int mostOfEachKind = 500;
    std::map<bool, int> counts;
    for (const Diagnostic& diagnostic : run->diagnostics) {
        if (++counts[diagnostic.severity == Severity::Error] > mostOfEachKind)
            continue;
        placed.push_back({diagnostic, {}});
        const std::optional<int> offset =
            diagnostic.location ? run->build.source->offsetOf(*diagnostic.location) : std::nullopt;
        if (!offset)
            continue;
        // The word at the place, or the last character of the line if the place is just past it.
        const SourceText& text = run->build.source->text();
        const TextRange line = text.line(text.lineAt(*offset));
        TextRange word{std::max(line.begin, std::min(*offset, line.end - 1)), std::min(*offset + 1, line.end)};
        while (word.end < line.end && isWordCharacter(text.bytes()[std::size_t(word.begin)]) &&
               isWordCharacter(text.bytes()[std::size_t(word.end)]))
            ++word.end;
        if (const std::optional<TextRange> range = m_diagnosticDrift.toCurrent(word))
            placed.back().range = editorRange(*range);
    }
    if (const int hidden = int(run->diagnostics.size() - placed.size()); hidden > 0)
        placed.push_back({{Severity::Note, {}, tr("Messages that are not listed: %1").arg(hidden).toStdString()}, {}});
    if (!run->failure.isEmpty() && (placed.empty() || run->outcome == Outcome::Failed))
        placed.push_back({{Severity::Error, {}, run->failure.toStdString()}, {}});
    return placed;
}

/// The function list follows the caret, so a function chosen elsewhere takes the caret with it.
void SourcePresenter::putCaretInFunction()
{
    const LinksPtr& links = m_navigator.links();
    if (!links || !links->journey().function().location)
        return;
    const Journey& journey = links->journey();
    const std::optional<TextRange> caret = m_linkDrift.toCompiled(m_caret);
    const auto atCaret = caret ? functionsAt(journey.compilation(), caret->begin) : std::vector<FunctionId>();
    if (std::ranges::count(atCaret, journey.functionId()) > 0)
        return;
    if (std::holds_alternative<TextRange>(m_navigator.selection().focus) &&
        areOnlyInlined(journey.compilation().catalog, atCaret, journey.functionId()))
        return;
    const std::optional<int> offset = journey.source().offsetOf(*journey.function().location);
    if (const std::optional<TextRange> name = offset ? m_linkDrift.toCurrent({*offset, *offset}) : std::nullopt) {
        m_caret = *name;
        Q_EMIT caretRequested(placeOf(name->begin));
    }
}

void SourcePresenter::moveCaret(EditorRange range, Navigator::Move move)
{
    m_caret = {offsetOf(range.begin), offsetOf(range.end)};
    if (move == Navigator::Move::Jump)
        m_navigator.rememberPlace();
    m_builder.followCaret(m_caret.begin);
    m_caretAwaitsLinks = m_builder.isBusy() || m_builder.isStale();
    selectAtCaret();
}

void SourcePresenter::selectAtCaret()
{
    const std::optional<TextRange> range = m_linkDrift.toCompiled(m_caret);
    if (!m_navigator.links() || !range)
        m_navigator.select({}, Navigator::Move::Step);
    else
        m_navigator.select(range->size() > 0 ? *range : m_navigator.links()->focusAt(range->begin),
                           Navigator::Move::Step);
}

void SourcePresenter::hover(std::optional<TextPlace> place)
{
    const std::optional<TextRange> range =
        place ? m_linkDrift.toCompiled({offsetOf(*place), offsetOf(*place) + 1}) : std::nullopt;
    m_navigator.hover(range && m_navigator.links() ? m_navigator.links()->focusAt(range->begin) : Focus());
}

void SourcePresenter::goToLine(int line)
{
    const EditorRange range =
        editorRange(m_source->text().codeOfLine(std::clamp(line, 1, m_source->text().lineCount())));
    Q_EMIT caretRequested(range.begin);
    moveCaret(range, Navigator::Move::Jump);
}

void SourcePresenter::goTo(TextPlace place)
{
    Q_EMIT caretRequested(place);
    moveCaret({place, place}, Navigator::Move::Jump);
}

} // namespace gimlet
