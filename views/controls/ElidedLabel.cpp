#include "controls/ElidedLabel.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gimlet {

ElidedLabel::ElidedLabel(Width width, Qt::Alignment alignment) : m_width(width), m_alignment(alignment)
{
    setForegroundRole(QPalette::PlaceholderText);
}

void ElidedLabel::setText(const QString& text)
{
    if (text == this->text())
        return;
    setAccessibleName(text);
    update();
    if (m_width == Width::OfText)
        updateGeometry();
}

QSize ElidedLabel::sizeHint() const
{
    const int width = m_width == Width::OfText ? fontMetrics().horizontalAdvance(text()) + 2 : 0;
    return QSize(width, fontMetrics().height()).grownBy(contentsMargins());
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text()) <= contentsRect().width())
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       QStringLiteral("<p>%1</p>").arg(text().toHtmlEscaped()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawText(contentsRect(), int(m_alignment | Qt::AlignVCenter),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace gimlet
