#include "controls/FlatButton.h"

#include "painting/Theme.h"

#include <QPainter>

namespace gimlet {

FlatButton::FlatButton(const QString& text, const QString& description, Look look) : m_look(look)
{
    setText(text);
    setToolTip(description);
    setAccessibleDescription(description);
    // A sign says nothing when it is read out, and Qt would take the `&` of AT&T for a shortcut.
    if (text.size() == 1 || text.contains(u'&'))
        setAccessibleName(description);
    setShortcut({});
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QFont FlatButton::fontWhen(bool checked) const
{
    QFont result = font();
    result.setBold(checked && m_look == Look::Plain);
    return result;
}

QSize FlatButton::sizeHint() const
{
    const QFontMetrics metrics(fontWhen(isCheckable()));
    const QSize padding = m_look == Look::Filled ? QSize(18, 10) : QSize(8, 8);
    return QSize(std::max(metrics.horizontalAdvance(text()), 10), metrics.height()) + padding;
}

void FlatButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    const bool filled = m_look == Look::Filled && isChecked();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(filled ? theme.text : theme.accent) : QPen(Qt::NoPen));
    painter.setBrush(filled ? QBrush(theme.accent) : underMouse() && isEnabled() ? QBrush(theme.linked) : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QColor resting = m_look == Look::Filled ? theme.text : theme.faint;
    painter.setPen(filled ? theme.onAccent : !isEnabled() ? theme.border : isChecked() ? theme.accent : resting);
    painter.setFont(fontWhen(isChecked()));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace gimlet
