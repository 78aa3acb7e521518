#include "contents/LessonText.h"

#include "painting/Markdown.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr double proseScale = 1.12;
constexpr double headingScale = 1.25;
constexpr double textMargin = 14;
constexpr double gap = 9;

QTextBlockFormat paragraph()
{
    QTextBlockFormat format;
    format.setTopMargin(gap);
    format.setBottomMargin(gap);
    return format;
}

QString letterOf(std::size_t choice)
{
    return QChar(char16_t(u'A' + choice));
}

} // namespace

LessonText::LessonText(LessonPlayer& player) : m_player(player)
{
    setAccessibleName(tr("Text of the lesson"));
    setFrameShape(QFrame::NoFrame);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    document()->setDocumentMargin(textMargin);
    document()->setIndentWidth(2 * gap);
    connect(&player, &LessonPlayer::pageChanged, this, &LessonText::showPage);
}

void LessonText::addMarkdown(QTextCursor& cursor, const QString& markdown) const
{
    cursor.insertFragment(inertMarkdown(markdown, Theme::of(palette())));
}

void LessonText::addChoices(QTextCursor& cursor)
{
    const Theme& theme = Theme::of(palette());
    const std::vector<Choice>& choices = m_player.question().choices;
    QTextTableFormat look;
    look.setBorder(0);
    look.setTopMargin(gap);
    look.setBottomMargin(gap);
    look.setCellSpacing(3);
    look.setCellPadding(5);
    look.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    look.setColumnWidthConstraints(
        {QTextLength(QTextLength::FixedLength, 2.8 * fontMetrics().height()), QTextLength()});
    QTextTable* table = m_choices = cursor.insertTable(int(choices.size()), 2, look);
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const bool isRight = !m_player.isAsking() && choices[index].isRight;
        const bool isWrong = !isRight && m_player.prediction() == index;
        QTextCharFormat letter;
        letter.setFontWeight(QFont::Bold);
        letter.setForeground(m_player.isAsking() ? theme.accent
                             : isRight           ? theme.good
                             : isWrong           ? theme.bad
                                                 : theme.faint);
        table->cellAt(int(index), 0)
            .firstCursorPosition()
            .insertText((m_player.isAsking() ? u"○ "_s
                         : isRight           ? u"✓ "_s
                         : isWrong           ? u"✗ "_s
                                             : u"○ "_s) +
                            letterOf(index),
                        letter);
        QTextCursor words = table->cellAt(int(index), 1).firstCursorPosition();
        addMarkdown(words, choices[index].text);
        for (const int column : {0, 1}) {
            QTextTableCell cell = table->cellAt(int(index), column);
            QTextCharFormat fill = cell.format();
            fill.setBackground(isRight ? theme.addedPaper : isWrong ? theme.removedPaper : theme.heading);
            cell.setFormat(fill);
            cell.firstCursorPosition().setBlockFormat({});
        }
    }
    cursor.movePosition(QTextCursor::End);
}

void LessonText::addVerdict(QTextCursor& cursor) const
{
    const std::optional<std::size_t> prediction = m_player.prediction();
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    cursor.insertText(!prediction                                        ? tr("Answer")
                      : m_player.question().choices[*prediction].isRight ? tr("You predicted it.")
                                                                         : tr("Not quite. Here is why."),
                      bold);
}

void LessonText::showPage()
{
    clear();
    m_choices = nullptr;
    m_pagePosition = 0;
    if (!m_player.lesson())
        return;
    QFont prose = font();
    prose.setPointSizeF(prose.pointSizeF() * proseScale);
    document()->setDefaultFont(prose);
    const Page& question = m_player.question();
    QTextCursor cursor(document());
    QTextCharFormat heading;
    heading.setFontWeight(QFont::Bold);
    heading.setFontPointSize(prose.pointSizeF() * headingScale);
    cursor.insertText(inertMarkdown("# "_L1 + question.title, Theme::of(palette())).toPlainText(), heading);
    cursor.insertBlock(paragraph(), {});
    addMarkdown(cursor, question.text);
    if (!question.choices.empty())
        addChoices(cursor);
    else if (question.kind == Page::Kind::Question)
        cursor.insertBlock(paragraph(), {});
    if (m_player.isAsking()) {
        QTextCharFormat faint;
        faint.setForeground(Theme::of(palette()).faint);
        cursor.setBlockFormat(paragraph());
        cursor.insertText(question.choices.empty() ? tr("Make your prediction, then reveal the answer.")
                                                   : tr("Click your prediction, or type its letter."),
                          faint);
    } else if (question.kind == Page::Kind::Question) {
        cursor.setBlockFormat(paragraph());
        m_pagePosition = cursor.position();
        addVerdict(cursor);
        cursor.insertBlock(paragraph(), {});
        addMarkdown(cursor, m_player.page()->text);
    }
    verticalScrollBar()->setValue(startOfPage());
}

int LessonText::startOfPage() const
{
    const QRectF start = document()->documentLayout()->blockBoundingRect(document()->findBlock(m_pagePosition));
    return std::min(int(start.top() - textMargin), verticalScrollBar()->maximum());
}

bool LessonText::scrollOn(int direction)
{
    QScrollBar& bar = *verticalScrollBar();
    // The margin alone is not worth a press.
    if (direction > 0 ? bar.value() >= bar.maximum() - textMargin : bar.value() <= std::max(0, startOfPage()))
        return false;
    bar.setValue(bar.value() + direction * bar.pageStep() * 3 / 4);
    return true;
}

std::optional<std::size_t> LessonText::choiceAt(QPoint point) const
{
    const QTextTableCell cell =
        m_player.isAsking() && m_choices ? m_choices->cellAt(cursorForPosition(point)) : QTextTableCell();
    if (!cell.isValid() || point.y() < cursorRect(cell.firstCursorPosition()).top() - gap ||
        point.y() > cursorRect(cell.lastCursorPosition()).bottom() + gap)
        return std::nullopt;
    return std::size_t(cell.row());
}

void LessonText::mouseMoveEvent(QMouseEvent* event)
{
    QTextBrowser::mouseMoveEvent(event);
    viewport()->setCursor(choiceAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void LessonText::mouseReleaseEvent(QMouseEvent* event)
{
    QTextBrowser::mouseReleaseEvent(event);
    if (const std::optional<std::size_t> choice = choiceAt(event->pos());
        choice && event->button() == Qt::LeftButton && !textCursor().hasSelection())
        m_player.predict(*choice);
}

void LessonText::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
        showPage();
}

void LessonText::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    verticalScrollBar()->setValue(startOfPage());
}

} // namespace gimlet
