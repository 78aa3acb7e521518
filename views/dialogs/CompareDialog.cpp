#include "dialogs/CompareDialog.h"

#include "painting/Theme.h"
#include "toolchain/Flags.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace gimlet {

CompareDialog::CompareDialog(const Builder& builder, Comparer& comparer, QWidget* parent)
    : QDialog(parent), m_comparer(comparer)
{
    setWindowTitle(tr("Compare with Another Build"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [name, title, details] : builder.compilers())
        m_compilers->addItem(title, name);
    m_compilers->setCurrentIndex(m_compilers->findData(builder.compilerInUse()));
    const Result<QStringList> flags = builder.settings().flags();
    m_flags->setText(flags ? joinFlags(*flags) : QString());
    m_flags->setFont(codeFont());
    m_flags->setMinimumWidth(440);
    m_problem->setTextFormat(Qt::PlainText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* compare = buttons->addButton(tr("Compare"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Flags"), m_flags);
    form->addRow(tr("C&ompiler"), m_compilers);
    form->addRow(m_problem);
    form->addRow(buttons);
    // A button tells its dialog that it is the default, so it must be in the dialog by then.
    compare->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void CompareDialog::accept()
{
    const Result<QStringList> flags = splitFlags(m_flags->text());
    if (!flags) {
        m_problem->setText(flags.failure().message);
        return;
    }
    m_comparer.start({m_compilers->currentData().toString(), *flags, {}, {}});
    QDialog::accept();
}

} // namespace gimlet
