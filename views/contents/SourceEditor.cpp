#include "contents/SourceEditor.h"

#include "contents/Editing.h"
#include "contents/RowView.h"
#include "contents/SourceMargin.h"

#include <QAccessible>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr qsizetype charactersLoadedAtOnce = 50'000;

TextPlace placeOf(const QTextDocument& document, int position)
{
    const QTextBlock block = document.findBlock(position);
    return {block.blockNumber(), position - block.position()};
}

} // namespace

SourceEditor::SourceEditor(Document& document, SourcePresenter& presenter, SourceNotes& notes)
    : m_document(document), m_presenter(presenter), m_notes(notes), m_margin(new SourceMargin(*this, presenter, notes))
{
    setAccessibleName(tr("Source"));
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    viewport()->setMouseTracking(true);
    m_hoverRest.setSingleShot(true);
    m_hoverRest.setInterval(hoverRestMs);

    connect(&document, &Document::opened, this, [this] { loadText(false); });
    connect(&document, &Document::reloaded, this, [this] { loadText(true); });
    connect(this->document(), &QTextDocument::contentsChange, this, &SourceEditor::reportText);
    // Deleting moves no caret, but changes what it is on.
    for (const auto signal : {&QPlainTextEdit::cursorPositionChanged, &QPlainTextEdit::textChanged})
        connect(this, signal, this, [this] { reportCaret(Navigator::Move::Step); });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEditor::fitMargin);
    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));

    const auto takeMarks = [this] {
        const bool sameSelected = std::exchange(m_selected, m_presenter.selected()) == m_selected;
        const bool sameRunning = std::exchange(m_running, m_presenter.running()) == m_running;
        if (std::exchange(m_hovered, m_presenter.hovered()) != m_hovered || !sameSelected || !sameRunning)
            viewport()->update();
        m_margin->update();
    };
    for (const auto signal :
         {&SourcePresenter::marksChanged, &SourcePresenter::selectionChanged, &SourcePresenter::hoverChanged})
        connect(&presenter, signal, this, takeMarks);
    connect(&presenter, &SourcePresenter::selectionChanged, this, [this] { reveal(m_selected); });
    connect(&presenter, &SourcePresenter::hoverChanged, &m_hoverRest, qOverload<>(&QTimer::start));
    connect(&m_hoverRest, &QTimer::timeout, this, [this] { reveal(m_hovered); });
    connect(&notes, &SourceNotes::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&notes, &SourceNotes::changed, m_margin, qOverload<>(&QWidget::update));
    connect(&presenter, &SourcePresenter::diagnosticsChanged, this, &SourceEditor::showDiagnostics);
    connect(&presenter, &SourcePresenter::coloursChanged, this, [this] {
        ++m_colourGeneration;
        viewport()->update();
    });
    connect(&presenter, &SourcePresenter::caretRequested, this, &SourceEditor::putCaret);
    m_loading.setSingleShot(true);
    connect(&m_loading, &QTimer::timeout, this, &SourceEditor::loadMore);
    fitToFont();
}

void SourceEditor::fitToFont()
{
    setTabStopDistance(columnsPerTab * QFontMetricsF(font()).horizontalAdvance(u' '));
    fitMargin();
}

void SourceEditor::loadText(bool keepsPlace)
{
    const QScopedValueRollback quiet(m_quiet, true);
    if (!keepsPlace) {
        m_unloaded = m_document.text();
        clear();
        loadMore();
        return;
    }
    while (!m_unloaded.isEmpty())
        loadMore();
    allowEditing(m_document.readOnlyReason().isEmpty());
    // Replacing the text as an edit lets undo bring back what was here.
    const TextPlace caret = placeOf(*document(), textCursor().position());
    const int scroll = verticalScrollBar()->value();
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(m_document.text());
    setTextCursor(cursorAt(caret));
    verticalScrollBar()->setValue(scroll);
}

/// Qt takes a quarter of a second over 100,000 lines, so they go in a piece at each turn of the event loop.
void SourceEditor::loadMore()
{
    const QScopedValueRollback quiet(m_quiet, true);
    const qsizetype lineEnd = m_unloaded.indexOf(u'\n', charactersLoadedAtOnce);
    const qsizetype length = lineEnd < 0 ? m_unloaded.size() : lineEnd;
    const int caret = textCursor().position();
    setUndoRedoEnabled(false);
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText(m_unloaded.left(length));
    m_unloaded.remove(0, length);
    if (textCursor().position() != caret) {
        end.setPosition(caret);
        setTextCursor(end);
    }
    setUndoRedoEnabled(m_unloaded.isEmpty());
    allowEditing(m_unloaded.isEmpty() && m_document.readOnlyReason().isEmpty());
    if (!m_unloaded.isEmpty()) {
        m_loading.start(1);
        return;
    }
    m_loading.stop();
    m_unloaded = QString();
    if (const std::optional<TextPlace> place = std::exchange(m_caretOnceLoaded, std::nullopt))
        putCaret(*place);
}

void SourceEditor::allowEditing(bool allowed)
{
    setReadOnly(!allowed);
    setTextInteractionFlags(textInteractionFlags() | Qt::TextSelectableByKeyboard);
}

void SourceEditor::putCaret(TextPlace place)
{
    if (!m_unloaded.isEmpty()) {
        m_caretOnceLoaded = place;
        return;
    }
    const QScopedValueRollback quiet(m_quiet, true);
    scrollTo(place);
    setTextCursor(cursorAt(place));
}

/// Only the lines that an edit touched are read back.
void SourceEditor::reportText(int position, int /*removed*/, int added)
{
    if (m_quiet || !m_unloaded.isEmpty())
        return;
    const QTextBlock first = document()->findBlock(std::min(position, document()->characterCount() - 1));
    const QTextBlock last = document()->findBlock(std::min(position + added, document()->characterCount() - 1));
    QStringList lines;
    for (QTextBlock block = first; block != last.next(); block = block.next())
        lines << block.text();
    m_document.replaceLines(first.blockNumber(), blockCount() - 1 - last.blockNumber(), lines);
}

void SourceEditor::reportCaret(Navigator::Move move)
{
    if (QAccessible::isActive())
        setAccessibleDescription(
            QTextDocumentFragment::fromHtml(m_notes.marginAsHtml(textCursor().blockNumber())).toPlainText());
    if (!m_quiet)
        m_presenter.moveCaret(
            {placeOf(*document(), textCursor().selectionStart()), placeOf(*document(), textCursor().selectionEnd())},
            move);
}

QTextCursor SourceEditor::cursorAt(TextPlace place) const
{
    const QTextBlock block = document()->findBlockByNumber(std::min(place.row, blockCount() - 1));
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::min(place.column, block.length() - 1));
    return cursor;
}

QPoint SourceEditor::pointOf(TextPlace place) const
{
    return cursorRect(cursorAt(place)).center() + QPoint(fontMetrics().horizontalAdvance(u' ') / 3, 0);
}

std::optional<TextPlace> SourceEditor::characterAt(QPoint point) const
{
    const QTextBlock block = cursorForPosition(point).block();
    const QRectF bounds = boundsOf(block);
    const QTextLine line = block.layout()->lineAt(0);
    if (!line.isValid() || !line.naturalTextRect().translated(bounds.topLeft()).contains(point))
        return std::nullopt;
    return TextPlace{block.blockNumber(), line.xToCursor(point.x() - bounds.left(), QTextLine::CursorOnCharacter)};
}

QRectF SourceEditor::boundsOf(const QTextBlock& block) const
{
    return blockBoundingGeometry(block).translated(contentOffset());
}

std::vector<QTextBlock> SourceEditor::visibleBlocks() const
{
    std::vector<QTextBlock> blocks;
    const int count = viewport()->height() / fontMetrics().lineSpacing() + 2;
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && int(blocks.size()) < count; block = block.next())
        blocks.push_back(block);
    return blocks;
}

/// Only the lines in view are coloured, so the size of the file does not matter.
void SourceEditor::colourVisibleLines()
{
    const Theme& theme = Theme::of(palette());
    for (QTextBlock& block : visibleBlocks()) {
        const auto colours =
            block.userState() == m_colourGeneration ? std::nullopt : m_presenter.colours(block.blockNumber());
        if (!colours)
            continue;
        QList<QTextLayout::FormatRange> formats;
        for (const auto& [span, kind] : *colours) {
            formats.append({span.start, span.length, {}});
            formats.last().format.setForeground(theme.colourOf(kind));
        }
        block.setUserState(m_colourGeneration);
        if (formats != block.layout()->formats()) {
            const QScopedValueRollback quiet(m_quiet, true);
            block.layout()->setFormats(formats);
            document()->markContentsDirty(block.position(), block.length());
        }
    }
}

void SourceEditor::scrollTo(TextPlace place)
{
    const int first = firstVisibleBlock().blockNumber();
    const int rowsInView = viewport()->height() / fontMetrics().lineSpacing();
    if (place.row < first || place.row >= first + rowsInView)
        verticalScrollBar()->setValue(place.row - rowsInView / 3);
    const int x = pointOf(place).x();
    if (x < 0 || x > viewport()->width() - 20) {
        const int fromStart = x + horizontalScrollBar()->value();
        horizontalScrollBar()->setValue(fromStart < viewport()->width() - 20 ? 0
                                                                             : fromStart - viewport()->width() * 2 / 3);
    }
}

void SourceEditor::reveal(const std::vector<Link<EditorRange>>& marks)
{
    const int first = firstVisibleBlock().blockNumber();
    const int last = first + viewport()->height() / fontMetrics().lineSpacing();
    const auto isInView = [&](const Link<EditorRange>& mark) {
        const EditorRange& range = mark.target;
        if (range.end.row < first || range.begin.row >= last)
            return false;
        return range.begin.row != range.end.row ||
               (pointOf(range.begin).x() < viewport()->width() && pointOf(range.end).x() > 0);
    };
    // One long line must not leave all later ones cut off at the left.
    const auto fitsUnscrolled = [&](const Link<EditorRange>& mark) {
        return pointOf(mark.target.begin).x() + horizontalScrollBar()->value() < viewport()->width() * 3 / 4;
    };
    if (!marks.empty() && !hasFocus() && horizontalScrollBar()->value() > 0 && fitsUnscrolled(marks.front()))
        horizontalScrollBar()->setValue(0);
    if (!marks.empty() && std::ranges::none_of(marks, isInView))
        scrollTo(marks.front().target.begin);
}

void SourceEditor::showDiagnostics()
{
    const Theme& theme = Theme::of(palette());
    m_diagnostics = m_presenter.diagnostics();
    std::erase_if(m_diagnostics,
                  [](const PlacedDiagnostic& d) { return !d.range || d.diagnostic.severity == Severity::Note; });
    QList<QTextEdit::ExtraSelection> underlines;
    for (const auto& [diagnostic, range] : m_diagnostics) {
        QTextEdit::ExtraSelection underline{cursorAt(range->begin), {}};
        underline.cursor.setPosition(cursorAt(range->end).position(), QTextCursor::KeepAnchor);
        underline.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        underline.format.setUnderlineColor(diagnostic.severity == Severity::Error ? theme.bad : theme.caution);
        underlines.append(underline);
    }
    setExtraSelections(underlines);
    m_margin->update();
}

QHash<int, Severity> SourceEditor::worstDiagnosticOfRows() const
{
    QHash<int, Severity> worst;
    const QList<QTextEdit::ExtraSelection> underlines = extraSelections();
    for (qsizetype index = 0; index < underlines.size(); ++index) {
        Severity& severity = worst[underlines[index].cursor.blockNumber()];
        severity = std::max(severity, m_diagnostics[std::size_t(index)].diagnostic.severity);
    }
    return worst;
}

void SourceEditor::fitMargin()
{
    const int width = m_margin->sizeHint().width();
    setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(0, 0, width, height());
}

void SourceEditor::paintLinks(QPainter& painter, const std::vector<Link<EditorRange>>& marks, const QColor& fill,
                              const QColor& outline) const
{
    forEachPiece(marks,
                 [&](const QRectF& bounds, Evidence evidence) { paintLink(painter, bounds, evidence, fill, outline); });
}

void SourceEditor::forEachPiece(const std::vector<Link<EditorRange>>& marks,
                                const std::function<void(const QRectF&, Evidence)>& paint) const
{
    for (const QTextBlock& block : marks.empty() ? std::vector<QTextBlock>() : visibleBlocks()) {
        const int row = block.blockNumber();
        for (const auto& [range, evidence] : marks) {
            if (row < range.begin.row || row > range.end.row)
                continue;
            const QRect start = cursorRect(cursorAt({row, row == range.begin.row ? range.begin.column : 0}));
            const QRect end = cursorRect(cursorAt({row, row == range.end.row ? range.end.column : block.length()}));
            paint(QRectF(start.left() - 1, start.top(), end.left() - start.left() + 2, start.height()), evidence);
        }
    }
}

void SourceEditor::paintEvent(QPaintEvent* event)
{
    colourVisibleLines();
    const Theme& theme = Theme::of(palette());
    {
        QPainter painter(viewport());
        paintLinks(painter, m_hovered, theme.hovered, theme.hoverOutline);
        paintLinks(painter, m_selected, theme.linkedExpression, theme.accent);
        forEachPiece(m_running, [&](const QRectF& bounds, Evidence evidence) {
            painter.setPen(runningPen(evidence, 1, theme));
            painter.drawRect(bounds.adjusted(0.5, 0.5, -1, -1));
        });
    }
    QPlainTextEdit::paintEvent(event);
    QColor veil = theme.paper;
    veil.setAlphaF(0.62F);
    QPainter painter(viewport());
    const std::vector<QTextBlock> blocks = visibleBlocks();
    paintLinks(painter, m_notes.vanished(blocks.front().blockNumber(), blocks.back().blockNumber()), veil, veil);
}

bool SourceEditor::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange) {
        ++m_colourGeneration;
        showDiagnostics();
    } else if (event->type() == QEvent::FontChange) {
        fitToFont();
    }
    return QPlainTextEdit::event(event);
}

bool SourceEditor::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        m_presenter.hover({});
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<TextPlace> place = characterAt(help->pos());
    const int row = cursorForPosition(help->pos()).blockNumber();
    QToolTip::showText(help->globalPos(), m_notes.tipAsHtml(row, place ? std::optional(place->column) : std::nullopt),
                       viewport());
    return true;
}

void SourceEditor::resizeEvent(QResizeEvent* event)
{
    // Told of a new width, Qt lays out every line again, although none of them wraps.
    QResizeEvent heightOnly(event->size(), {event->size().width(), event->oldSize().height()});
    QPlainTextEdit::resizeEvent(&heightOnly);
    fitMargin();
    if (losesMuchHeight(*event))
        reveal(m_selected);
}

void SourceEditor::keyPressEvent(QKeyEvent* event)
{
    QTextCursor cursor = textCursor();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    void (*edit)(QTextCursor&) = isEnter                           ? insertIndentedLine
                                 : event->key() == Qt::Key_Tab     ? indent
                                 : event->key() == Qt::Key_Backtab ? unindent
                                 : event->text() == u'}'           ? insertClosingBrace
                                                                   : nullptr;
    if (!edit || isReadOnly()) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    edit(cursor);
    setTextCursor(cursor);
}

void SourceEditor::contextMenuEvent(QContextMenuEvent* event)
{
    const std::unique_ptr<QMenu> menu(createStandardContextMenu());
    menu->addSeparator();
    menu->addAction(tr("Toggle &Breakpoint"), this,
                    [this, row = cursorForPosition(event->pos()).blockNumber()] { m_presenter.toggleBreakpoint(row); });
    menu->exec(event->globalPos());
}

void SourceEditor::mousePressEvent(QMouseEvent* event)
{
    {
        const QScopedValueRollback quiet(m_quiet, true);
        QPlainTextEdit::mousePressEvent(event);
    }
    if (event->button() != Qt::LeftButton)
        return;
    // The caret goes to the nearer side of a character, but it is the character that was clicked.
    if (const std::optional<TextPlace> place = characterAt(event->pos()); place && !textCursor().hasSelection())
        m_presenter.moveCaret({*place, *place}, Navigator::Move::Jump);
    else
        reportCaret(Navigator::Move::Jump);
}

void SourceEditor::mouseMoveEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    m_presenter.hover(event->buttons() == Qt::NoButton ? characterAt(event->pos()) : std::nullopt);
}

/// A dropped file is to be opened by the window, not pasted as its address.
bool SourceEditor::canInsertFromMimeData(const QMimeData* source) const
{
    return !source->hasUrls() && QPlainTextEdit::canInsertFromMimeData(source);
}

} // namespace gimlet
