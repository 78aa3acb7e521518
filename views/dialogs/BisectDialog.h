#pragma once

#include "session/Bisector.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace gimlet {

/// Starts a bisection, which runs the user's program, and shows what it found.
class BisectDialog : public QDialog {
    Q_OBJECT

public:
    BisectDialog(Bisector& bisector, QWidget* parent);

    void reject() override;

private:
    void showState();

    Bisector& m_bisector;
    QLineEdit* m_test = new QLineEdit;
    QProgressBar* m_progress = new QProgressBar;
    QLabel* m_status = new QLabel;
    QPushButton* m_start = new QPushButton;
    QPushButton* m_show = new QPushButton(tr("Go to the Pass"));
};

} // namespace gimlet
