#pragma once

#include "controls/Accessible.h"
#include "painting/RowPainter.h"
#include "presenters/ListingPresenter.h"

#include <QAbstractScrollArea>
#include <QResizeEvent>
#include <QTimer>

namespace gimlet {

/// How long the pointer must rest before other panes scroll to what it is over.
constexpr int hoverRestMs = 200;

/// As when another pane opens, which must not hide the selection. A scroll bar or a drag takes less at a time.
inline bool losesMuchHeight(const QResizeEvent& event)
{
    constexpr int much = 60;
    return event.oldSize().height() - event.size().height() > much;
}

/// What a text pane and a graph have in common: rows that are pointed at, chosen, searched and copied.
class RowView : public QAbstractScrollArea, public SpokenList {
    Q_OBJECT

public:
    explicit RowView(ListingPresenter& presenter);

    /// False if the text is not there.
    bool find(const QString& needle, int direction, bool staysOnMatch);
    /// What is picked, or else the rows that are lit.
    void copy() const;
    void pickAll();

    [[nodiscard]] const ListingPtr& listing() const { return m_painter.listing(); }
    [[nodiscard]] GraphMetrics metrics() const { return m_painter.metrics(); }
    /// In the viewport; empty if the row is not drawn.
    [[nodiscard]] virtual QRectF boundsOf(int row) const = 0;
    /// The middle of a character, in the viewport.
    [[nodiscard]] virtual QPointF pointOf(TextPlace place) const = 0;

    [[nodiscard]] int spokenCount() const override;
    [[nodiscard]] Item spokenItem(int index) const override;
    [[nodiscard]] std::optional<int> spokenCurrent() const override;

protected:
    [[nodiscard]] virtual std::optional<TextPlace> placeAt(QPointF point) const = 0;
    virtual void scrollTo(TextPlace place, bool centre) = 0;
    virtual void followMetrics() = 0;

    [[nodiscard]] ListingPresenter& presenter() const { return m_presenter; }
    [[nodiscard]] const RowPainter& rows() const { return m_painter; }
    [[nodiscard]] RowState stateOf(int row) const;
    /// False while this view still shows an older listing than the presenter's.
    [[nodiscard]] bool isLive() const { return listing() && listing() == m_presenter.listing(); }
    void setListing(const ListingPtr& listing);
    /// Scrolls to the first of these rows, unless one of them is in view.
    void reveal(const RowMarks& marks);
    void pick(TextPlace from, TextPlace to);
    /// Selects what is at the place or, on a label, goes where it leads. The margin takes breakpoints.
    void click(TextPlace place, bool isInMargin);

    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void moveCurrent(int row);
    void goToChange(int direction);
    void markNextName();
    void followFirstLink();
    [[nodiscard]] QString toolTipAt(QPointF point) const;

    ListingPresenter& m_presenter;
    RowPainter m_painter;
    std::optional<TextPlace> m_current;
    TextPlace m_pickStart;
    TextPlace m_pickEnd;
    QTimer m_hoverRest;
};

} // namespace gimlet
