#pragma once

#include "links/Remarks.h"
#include "listings/Graph.h"
#include "painting/Theme.h"

#include <QCache>
#include <QPainter>
#include <QTextLayout>

namespace gimlet {

/// How a row stands to the selection and the pointer.
struct RowState {
    std::optional<Evidence> selected;
    std::optional<Evidence> hovered;
    /// The keyboard is on it.
    bool isCurrent = false;
    /// Picked for copying, or found.
    Span picked;
    QString markedName;
    /// Of the first remark on it.
    std::optional<RemarkKind> remark;
    /// It stands for the instruction that runs next, or for one with a breakpoint.
    std::optional<Evidence> running;
    std::optional<Evidence> breakpoint;
};

/// Where a row's parts go.
struct RowGeometry {
    QRectF bounds;
    /// The left edge of the gutter, which is outside `bounds` when the pane is scrolled.
    double left = 0;
};

/// Paints the rows of a listing, the same way in a text pane and in a graph's blocks.
class RowPainter {
public:
    RowPainter();

    /// Follows the zoom.
    void takeFont();
    void setListing(ListingPtr listing);
    [[nodiscard]] const ListingPtr& listing() const { return m_listing; }
    [[nodiscard]] GraphMetrics metrics() const { return m_metrics; }
    [[nodiscard]] const QFont& smallFont() const { return m_smallFont; }
    /// The width of the gutter with the gap after it.
    [[nodiscard]] double gutterWidth() const;

    [[nodiscard]] const Row& row(int index) const { return prepared(index).row; }
    /// `x` counts from the gutter's left edge. Past the end of the text the column is its length.
    [[nodiscard]] int columnAt(int index, double x) const;
    [[nodiscard]] double xOf(TextPlace place) const;

    void paintBackground(QPainter& painter, int index, const QRectF& bounds, const RowState& state,
                         const Theme& theme) const;
    void paintText(QPainter& painter, int index, const RowGeometry& geometry, const RowState& state,
                   const Theme& theme) const;

private:
    struct Prepared {
        Row row;
        QTextLayout layout;
        const Theme* theme = nullptr;
    };

    Prepared& prepared(int index) const;
    void layOut(Prepared& prepared, const Theme* theme) const;

    QFont m_font;
    QFont m_smallFont;
    GraphMetrics m_metrics;
    ListingPtr m_listing;
    mutable QCache<int, Prepared> m_rows;
};

/// A diamond for what was optimized, and a hollow one for anything else.
void paintRemarkMark(QPainter& painter, QPointF centre, RemarkKind kind, const Theme& theme);

/// A dot for a breakpoint and an arrow for where the program stands. Each is hollow where its link is a guess.
void paintRunMarks(QPainter& painter, QPointF centre, std::optional<Evidence> running,
                   std::optional<Evidence> breakpoint, const Theme& theme);

/// The pen that outlines what runs next; dashed for a guess.
QPen runningPen(Evidence evidence, double width, const Theme& theme);

/// A sure link is filled. A guess is only outlined, with dashes, so that it never looks like a fact.
void paintLink(QPainter& painter, const QRectF& bounds, Evidence evidence, const QColor& fill, const QColor& outline);

} // namespace gimlet
