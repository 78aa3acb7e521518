#include "dialogs/BisectDialog.h"

#include "painting/Theme.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace gimlet {

BisectDialog::BisectDialog(Bisector& bisector, QWidget* parent) : QDialog(parent), m_bisector(bisector)
{
    setWindowTitle(tr("Which Pass Changes the Program?"));
    auto* introduction =
        new QLabel(tr("Gimlet builds and runs the program about twenty times, with more or fewer passes "
                      "on, and compares its output and its exit status."));
    introduction->setWordWrap(true);
    m_test->setFont(codeFont());
    m_test->setMinimumWidth(460);
    m_test->setPlaceholderText(tr("optional, such as: ./check.sh {}"));
    m_test->setToolTip(tr("Run in place of the program. The program's path stands for {}, or else comes last."));
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setWordWrap(true);
    m_status->setAlignment(Qt::AlignTop);
    m_status->setMinimumHeight(7 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_start, QDialogButtonBox::ActionRole);
    buttons->addButton(m_show, QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(introduction);
    form->addRow(tr("&Test command"), m_test);
    form->addRow(m_progress);
    form->addRow(m_status);
    form->addRow(buttons);
    connect(m_start, &QPushButton::clicked, this,
            [this] { m_bisector.isBusy() ? m_bisector.cancel() : m_bisector.start(m_test->text()); });
    connect(buttons, &QDialogButtonBox::accepted, &bisector, &Bisector::showFound);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&bisector, &Bisector::changed, this, &BisectDialog::showState);
    showState();
}

void BisectDialog::reject()
{
    m_bisector.cancel();
    QDialog::reject();
}

void BisectDialog::showState()
{
    m_status->setText(m_bisector.statusText());
    m_progress->setRange(0, m_bisector.isBusy() ? 0 : 1);
    m_start->setText(m_bisector.isBusy() ? tr("Stop") : tr("Run the Program"));
    m_show->setEnabled(m_bisector.hasFoundPass());
    (m_bisector.hasFoundPass() ? m_show : m_start)->setDefault(true);
}

} // namespace gimlet
