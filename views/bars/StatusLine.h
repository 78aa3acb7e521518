#pragma once

#include "controls/ElidedLabel.h"
#include "controls/FlatButton.h"
#include "session/Navigator.h"

#include <QProgressBar>
#include <QStatusBar>

namespace gimlet {

/// What the compiler is doing, and how the link under the pointer is known.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Builder& builder, Navigator& navigator);

    [[nodiscard]] QString stateText() const { return m_state->text(); }
    [[nodiscard]] bool needsAttention() const { return m_builder.hasProblem() || !m_complaint.isEmpty(); }

private:
    void showState();
    void showFocus();

    Builder& m_builder;
    Navigator& m_navigator;
    ElidedLabel* m_state = new ElidedLabel(ElidedLabel::Width::OfText);
    ElidedLabel* m_focus = new ElidedLabel(ElidedLabel::Width::OfRoom, Qt::AlignRight);
    QProgressBar* m_progress = new QProgressBar;
    FlatButton* m_cancel;
    /// Short work shows no progress, which would only flicker.
    QTimer m_longWork;
    QString m_complaint;
};

} // namespace gimlet
