#pragma once

#include "session/Comparer.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace gimlet {

/// Asks for the compiler and the flags of the other build.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    CompareDialog(const Builder& builder, Comparer& comparer, QWidget* parent);

    void accept() override;

private:
    Comparer& m_comparer;
    QComboBox* m_compilers = new QComboBox;
    QLineEdit* m_flags = new QLineEdit;
    QLabel* m_problem = new QLabel;
};

} // namespace gimlet
