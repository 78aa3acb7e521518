#include "painting/WindowStyle.h"

#include <QMainWindow>
#include <QStyleOption>
#include <qdrawutil.h>

namespace gimlet {

int WindowStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* data) const
{
    // A combo box's popup would be as tall as the screen, and would measure every function of the file.
    return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

void WindowStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    if (element != CE_ToolBar)
        QProxyStyle::drawControl(element, option, painter, widget);
}

void WindowStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const
{
    if (element != PE_IndicatorDockWidgetResizeHandle)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion's edge of a menu or an open list is darker than the window, which a dark theme does not show.
    if (element == PE_PanelMenu)
        qDrawPlainRect(painter, option->rect, option->palette.color(QPalette::Mid));
}

/// Panes that share a place have their tabs in their headers.
QSize WindowStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                    const QWidget* widget) const
{
    const bool isTabOfDock = type == CT_TabBarTab && widget && qobject_cast<const QMainWindow*>(widget->parentWidget());
    return isTabOfDock ? QSize(0, 0) : QProxyStyle::sizeFromContents(type, option, size, widget);
}

} // namespace gimlet
