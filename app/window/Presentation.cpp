#include "window/Presentation.h"

#include "window/MainWindow.h"

#include <QEvent>

namespace gimlet {
namespace {

constexpr int longestLeavingMs = 600;

} // namespace

Presentation::Presentation(MainWindow& window) : m_window(window)
{
    connect(&window.workspace().navigator, &Navigator::contentChanged, this, [this] {
        if (isOn() && isOnRtl() != m_showsRtl)
            showPanes();
    });
    m_leaving.setSingleShot(true);
    connect(&m_leaving, &QTimer::timeout, this, &Presentation::giveLayoutBack);
    window.installEventFilter(this);
}

void Presentation::setOn(bool on)
{
    if (on == isOn())
        return;
    const Frame before = m_before.value_or(Frame{m_window.saveGeometry(), m_window.windowState()});
    m_before = on ? std::optional(before) : std::nullopt;
    if (on) {
        m_leaving.stop();
        m_ownSize = m_window.size();
        showPanes();
    } else {
        m_leaving.start(m_window.size() == m_ownSize ? 0 : longestLeavingMs);
    }
    m_window.applyLook();
    m_window.setWindowState(on ? before.state | Qt::WindowFullScreen : before.state);
    Q_EMIT toggled(on);
}

/// The panes get their sizes back only in a window that has its own back, and the desktop takes its time over that.
bool Presentation::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && m_leaving.isActive() && m_window.size() == m_ownSize)
        m_leaving.start(0);
    return false;
}

void Presentation::giveLayoutBack()
{
    m_window.arranger().takeBack(Arranger::Borrower::Presentation);
    m_window.showBars();
}

QByteArray Presentation::ownGeometry() const
{
    return m_before ? m_before->geometry : m_window.saveGeometry();
}

void Presentation::choosePane(const QString& name, bool chosen)
{
    QStringList names = m_window.preferences().presentedPanes();
    names.removeAll(name);
    m_window.preferences().setPresentedPanes(chosen ? names << name : names);
    if (isOn())
        showPanes();
}

bool Presentation::isOnRtl() const
{
    const Navigator& navigator = m_window.workspace().navigator;
    const std::optional<StepId> step = navigator.step();
    return step ? navigator.links()->journey().timeline()[*step].snapshot->form == Form::Rtl : m_showsRtl;
}

/// Large type leaves no room for both GIMPLE and RTL, so where both are chosen they take turns.
void Presentation::showPanes()
{
    const Panes& panes = m_window.panes();
    QStringList names = m_window.preferences().presentedPanes();
    m_showsRtl = isOnRtl();
    if (names.contains(panes.gimple->objectName()) && names.contains(panes.rtl->objectName()))
        names.removeAll((m_showsRtl ? panes.gimple : panes.rtl)->objectName());
    PaneColumns columns;
    for (const Pane* pane : panes.all()) {
        if (names.contains(pane->objectName()))
            columns << QStringList{pane->objectName()};
    }
    m_window.arranger().lend(Arranger::Borrower::Presentation, columns);
}

void Presentation::step(int direction)
{
    if (Classroom& classroom = m_window.classroom(); classroom.player().lesson())
        classroom.pane().readOn(direction);
    else
        m_window.workspace().navigator.stepBy(direction, true);
}

} // namespace gimlet
