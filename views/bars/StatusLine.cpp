#include "bars/StatusLine.h"
#include "controls/Accessible.h"

#include <QBoxLayout>

namespace gimlet {
namespace {

constexpr int longWorkMs = 400;

} // namespace

StatusLine::StatusLine(Builder& builder, Navigator& navigator)
    : m_builder(builder), m_navigator(navigator),
      m_cancel(new FlatButton(tr("Cancel"), tr("Stop the compile (Ctrl+.)")))
{
    setSizeGripEnabled(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(90, 8);
    auto* content = new QWidget;
    content->setMinimumHeight(m_cancel->sizeHint().height());
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(8, 0, 8, 0);
    row->addWidget(m_state);
    row->addWidget(m_progress);
    row->addWidget(m_cancel);
    row->addWidget(m_focus, 1);
    addWidget(content, 1);

    m_longWork.setSingleShot(true);
    m_longWork.setInterval(longWorkMs);
    connect(&m_longWork, &QTimer::timeout, m_progress, &QWidget::show);
    connect(&m_longWork, &QTimer::timeout, m_cancel, &QWidget::show);
    connect(m_cancel, &FlatButton::clicked, &builder, &Builder::cancel);
    connect(&builder, &Builder::stateChanged, this, [this] {
        if (m_builder.isBusy())
            m_complaint.clear();
        showState();
    });
    connect(&navigator, &Navigator::complained, this, [this](const QString& message) {
        m_complaint = message;
        showState();
    });
    for (const auto signal : {&Navigator::contentChanged, &Navigator::focusChanged, &Navigator::hoverChanged})
        connect(&navigator, signal, this, &StatusLine::showFocus);
    showState();
    showFocus();
}

void StatusLine::showState()
{
    m_state->setText(m_complaint.isEmpty() ? m_builder.statusText() : m_complaint);
    m_state->setForegroundRole(needsAttention() ? QPalette::WindowText : QPalette::PlaceholderText);
    if (needsAttention())
        announce(*m_state);
    m_progress->hide();
    m_cancel->hide();
    if (m_builder.isBusy() || m_builder.isChecking())
        m_longWork.start();
    else
        m_longWork.stop();
}

void StatusLine::showFocus()
{
    const QString text = m_navigator.focusText();
    m_focus->setText(text.isEmpty() ? tr("← → previous and next pass that changed something  ·  Ctrl+K go to anything")
                                    : text);
}

} // namespace gimlet
