#include "presenters/ListingPresenter.h"

#include "links/Wording.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace gimlet {

ListingPresenter::ListingPresenter(Navigator& navigator) : m_navigator(navigator)
{
    connect(&navigator, &Navigator::contentChanged, this, &ListingPresenter::refreshIfChanged);
    connect(&navigator.builder(), &Builder::stateChanged, this, [this] {
        if (!m_navigator.links() && !builder().links())
            refresh();
    });
    connect(&navigator, &Navigator::focusChanged, this, [this] {
        m_selected = marksOf(m_navigator.selection().focus);
        Q_EMIT selectionChanged();
    });
    connect(&navigator, &Navigator::hoverChanged, this, [this] {
        m_hovered = marksOf(m_navigator.hovered());
        Q_EMIT hoverChanged();
    });
}

void ListingPresenter::setVisible(bool visible)
{
    if (std::exchange(m_visible, visible) != visible && visible)
        refresh();
}

void ListingPresenter::refresh()
{
    takeContent();
    Q_EMIT contentChanged();
}

void ListingPresenter::refreshIfChanged()
{
    if (takeContent())
        Q_EMIT contentChanged();
}

bool ListingPresenter::takeContent()
{
    if (!m_visible)
        forget();
    Content old = std::exchange(m_content, m_visible ? present() : Content());
    const bool sameMarks = std::exchange(m_selected, marksOf(m_navigator.selection().focus)) == m_selected;
    const bool isSame = old == m_content && sameMarks && m_hovered.empty();
    m_hovered.clear();
    markPosition();
    markBreakpoints();
    if (old.listing && old.listing != m_content.listing)
        releaseInBackground(std::move(old.listing));
    return !isSame;
}

RowMarks ListingPresenter::marksOf(const Focus& focus) const
{
    return m_visible && listing() && focus != Focus() ? listing()->marks(focus) : RowMarks();
}

void ListingPresenter::showRun(RunMarks& marks)
{
    m_run = &marks;
    connect(m_run, &RunMarks::positionChanged, this, [this] {
        markPosition();
        Q_EMIT runChanged();
    });
    connect(m_run, &RunMarks::breakpointsChanged, this, [this] {
        markBreakpoints();
        Q_EMIT runChanged();
    });
}

RowMarks ListingPresenter::rowsOfInstruction(AsmLineId line) const
{
    RowMarks rows = marksOf(line);
    // What a pass has replaced does not run.
    std::erase_if(rows, [this](const auto& mark) { return listing()->row(mark.first).change == RowChange::Removed; });
    return rows;
}

void ListingPresenter::markPosition()
{
    const std::optional<AsmLineId> line = m_run && listing() ? m_run->position() : std::nullopt;
    m_running = line ? rowsOfInstruction(*line) : RowMarks();
}

void ListingPresenter::markBreakpoints()
{
    m_breakpoints.clear();
    for (const AsmLineId line : m_run&& listing() ? m_run->stops() : std::vector<AsmLineId>())
        m_breakpoints.merge(rowsOfInstruction(line));
}

void ListingPresenter::toggleBreakpoint(int row)
{
    const auto hasCode = [this](int index) {
        return !m_navigator.links()->instructions(listing()->row(index).focus).empty();
    };
    const RowStyle style = listing()->row(row).style;
    if (m_navigator.links() && (style == RowStyle::Heading || style == RowStyle::Label)) {
        while (row + 1 < listing()->rowCount() && listing()->row(row + 1).style != RowStyle::Heading && !hasCode(row))
            ++row;
    }
    m_run->toggle(listing()->row(row).focus);
}

int ListingPresenter::homeRow() const
{
    constexpr int rowsOfContext = 2;
    return listing() ? std::max(0, listing()->nextChange(-1, 1).value_or(0) - rowsOfContext) : 0;
}

QString ListingPresenter::tipOf(const Row& row) const
{
    const std::vector<const PlacedRemark*> remarks = remarksOn(row);
    return remarks.empty() ? row.tip
                           : (row.tip + u'\n' + describe(m_navigator.links()->journey().timeline(), remarks)).trimmed();
}

void ListingPresenter::hover(std::optional<int> row)
{
    m_navigator.hover(row && listing() ? listing()->row(*row).focus : Focus());
}

void ListingPresenter::select(TextPlace place, Navigator::Move move)
{
    m_navigator.select(listing()->row(place.row).focus, move);
}

bool ListingPresenter::canFollow(TextPlace place) const
{
    return listing()->jumpTarget(place.row, place.column).has_value();
}

bool ListingPresenter::follow(TextPlace place)
{
    std::optional<int> target = listing()->jumpTarget(place.row, place.column);
    if (!target)
        return false;
    select(place, Navigator::Move::Jump);
    // The label itself links to nothing, so the selection goes to the first code after it.
    int code = *target;
    const auto isBareLabel = [&](const Row& row) {
        return row.focus == Focus() && (code == *target || row.style != RowStyle::Heading);
    };
    while (code + 1 < listing()->rowCount() && isBareLabel(listing()->row(code)))
        ++code;
    select({code, -1}, Navigator::Move::Jump);
    Q_EMIT jumped(*target);
    return true;
}

void ListingPresenter::followFirst(int row)
{
    static const QRegularExpression stringOrWord(QStringLiteral(R"re("(?:[^"\\]++|\\.)*+"|(\w+))re"));
    constexpr int mostWordsTried = 200;
    int tried = 0;
    for (const QRegularExpressionMatch& match : stringOrWord.globalMatch(listing()->text(row))) {
        if (match.hasCaptured(1) && (++tried > mostWordsTried || follow({row, int(match.capturedStart())})))
            return;
    }
}

QString ListingPresenter::spokenText(int index) const
{
    const Row row = listing()->row(index);
    // In the order of `RowChange`.
    const QStringList changes{{}, tr("added"), tr("removed"), tr("changed"), tr("moved"), {}};
    QStringList words{changes[int(row.change)], (row.gutter + u' ' + row.text).simplified(), row.note};
    if (const auto mark = m_selected.find(index); mark != m_selected.end())
        words << (isGuess(mark->second) ? tr("linked, by a guess") : tr("linked"));
    if (m_breakpoints.contains(index))
        words << tr("breakpoint");
    if (m_running.contains(index))
        words << tr("runs next");
    words.removeAll(QString());
    return words.join(QStringLiteral(", "));
}

void ListingPresenter::followLink(const QString& symbol)
{
    m_navigator.showFunction(symbol.toStdString());
}

QString ListingPresenter::fateMessage() const
{
    const LinksPtr& links = m_navigator.links();
    return links ? describeFateAsHtml(links->journey(), u"<br>"_s) : builder().placeholder().toHtmlEscaped();
}

} // namespace gimlet
