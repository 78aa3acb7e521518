#pragma once

#include "panes/Pane.h"
#include "session/Runner.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gimlet {

/// The program's arguments, input and output, and the buttons that move it.
class RunPane : public Pane {
    Q_OBJECT

public:
    explicit RunPane(Runner& runner);

    /// A button for an action of the Run menu.
    void addButton(QAction& action);
    void editArguments();

    void perform(EditVerb verb) override;
    [[nodiscard]] QVariantMap options() const override;
    void setOptions(const QVariantMap& options) override;

    [[nodiscard]] QString output() const { return m_output->toPlainText(); }

private:
    QWidget* makeSettings();
    QWidget* makeTypingRow();
    void showState();
    void print(const QString& text);
    void printMore();

    Runner& m_runner;
    QHBoxLayout* m_buttons = new QHBoxLayout;
    QComboBox* m_units = new QComboBox;
    QLabel* m_status = new QLabel;
    QLineEdit* m_arguments = new QLineEdit;
    QPlainTextEdit* m_input = new QPlainTextEdit;
    QPlainTextEdit* m_output = new QPlainTextEdit;
    QLineEdit* m_typed = new QLineEdit;
    QWidget* m_typingRow = nullptr;
    QString m_unprinted;
    QTimer m_printing;
};

/// As a menu or a list offers it.
QString titleOf(StepUnit unit);

} // namespace gimlet
