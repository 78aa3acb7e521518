#pragma once

#include "lessons/LessonPlayer.h"

#include <QPointer>
#include <QTextBrowser>
#include <QTextTable>

namespace gimlet {

/// The prose of a step: its question, the predictions to choose from and, once it is revealed, its answer.
class LessonText : public QTextBrowser {
    Q_OBJECT

public:
    explicit LessonText(LessonPlayer& player);

    /// Scrolls by a screenful. False if there is no more to read that way.
    bool scrollOn(int direction);

protected:
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPage();
    void addMarkdown(QTextCursor& cursor, const QString& markdown) const;
    void addChoices(QTextCursor& cursor);
    void addVerdict(QTextCursor& cursor) const;
    [[nodiscard]] int startOfPage() const;
    /// Only while the question is open.
    [[nodiscard]] std::optional<std::size_t> choiceAt(QPoint point) const;

    LessonPlayer& m_player;
    QPointer<QTextTable> m_choices;
    /// Where the present page starts in the text. An answer stands under its question.
    int m_pagePosition = 0;
};

} // namespace gimlet
