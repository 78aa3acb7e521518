#pragma once

#include "presenters/SourceNotes.h"

#include <QPlainTextEdit>

namespace gimlet {

/// The editor, with colours, diagnostics and links.
class SourceEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceEditor(Document& document, SourcePresenter& presenter, SourceNotes& notes);

    /// The middle of a character, in the viewport.
    [[nodiscard]] QPoint pointOf(TextPlace place) const;
    [[nodiscard]] std::vector<QTextBlock> visibleBlocks() const;
    [[nodiscard]] QRectF boundsOf(const QTextBlock& block) const;
    /// The rows follow the user's edits, as the underlines do.
    [[nodiscard]] QHash<int, Severity> worstDiagnosticOfRows() const;
    [[nodiscard]] const std::vector<Link<EditorRange>>& running() const { return m_running; }

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;

private:
    void loadText(bool keepsPlace);
    void loadMore();
    void allowEditing(bool allowed);
    void putCaret(TextPlace place);
    void reportText(int position, int removed, int added);
    void reportCaret(Navigator::Move move);
    void colourVisibleLines();
    void reveal(const std::vector<Link<EditorRange>>& marks);
    void scrollTo(TextPlace place);
    void showDiagnostics();
    void fitToFont();
    void fitMargin();
    void paintLinks(QPainter& painter, const std::vector<Link<EditorRange>>& marks, const QColor& fill,
                    const QColor& outline) const;
    /// Calls `paint` with the bounds of each line in view of each mark.
    void forEachPiece(const std::vector<Link<EditorRange>>& marks,
                      const std::function<void(const QRectF&, Evidence)>& paint) const;
    [[nodiscard]] QTextCursor cursorAt(TextPlace place) const;
    [[nodiscard]] std::optional<TextPlace> characterAt(QPoint point) const;

    Document& m_document;
    SourcePresenter& m_presenter;
    SourceNotes& m_notes;
    QWidget* m_margin;
    std::vector<Link<EditorRange>> m_selected;
    std::vector<Link<EditorRange>> m_hovered;
    std::vector<Link<EditorRange>> m_running;
    std::vector<PlacedDiagnostic> m_diagnostics;
    /// A line is coloured when its user state equals this.
    int m_colourGeneration = 0;
    /// True while the text or the caret is being changed by something other than the user's keys.
    bool m_quiet = false;
    QTimer m_hoverRest;
    /// The end of a large text that is not in the editor yet.
    QString m_unloaded;
    QTimer m_loading;
    std::optional<TextPlace> m_caretOnceLoaded;
};

} // namespace gimlet
