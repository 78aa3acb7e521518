#include "painting/WindowStyle.h"

#include "painting/Theme.h"

#include <QMainWindow>
#include <QStyleOption>
#include <qdrawutil.h>

namespace gimlet {
namespace {

constexpr int labelMargins = 2;

} // namespace

int WindowStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* data) const
{
    // A combo box's popup would be as tall as the screen, and would measure every function of the file.
    return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
}

void WindowStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option); box && element == CE_ComboBoxLabel) {
        // A long C++ name begins with its scopes, so its end must show too.
        QStyleOptionComboBox elided = *box;
        const int room = subControlRect(CC_ComboBox, box, SC_ComboBoxEditField, widget).width() - labelMargins;
        elided.currentText = box->fontMetrics.elidedText(box->currentText, Qt::ElideMiddle, room);
        QProxyStyle::drawControl(element, &elided, painter, widget);
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void WindowStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const
{
    if (element != PE_IndicatorDockWidgetResizeHandle)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion's outlines are darker than the window, which a dark theme does not show.
    if (appearanceOf(option->palette) != Appearance::Dark)
        return;
    if (element == PE_PanelMenu || (element == PE_FrameLineEdit && !option->state.testFlag(State_HasFocus)))
        qDrawPlainRect(painter, option->rect, option->palette.color(QPalette::Mid));
    else if (element == PE_IndicatorCheckBox)
        qDrawPlainRect(painter, option->rect, option->palette.color(QPalette::PlaceholderText));
}

/// Panes that share a place have their tabs in their headers.
QSize WindowStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                    const QWidget* widget) const
{
    const bool isTabOfDock = type == CT_TabBarTab && widget && qobject_cast<const QMainWindow*>(widget->parentWidget());
    return isTabOfDock ? QSize(0, 0) : QProxyStyle::sizeFromContents(type, option, size, widget);
}

} // namespace gimlet
