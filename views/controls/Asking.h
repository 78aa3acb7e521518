#pragma once

#include <QMessageBox>

namespace gimlet {

/// The question is plain text, since it quotes users' names and flags.
inline QMessageBox::StandardButton ask(QWidget& window, const QString& question, QMessageBox::StandardButtons buttons,
                                       QMessageBox::StandardButton defaultButton)
{
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Gimlet"), question, buttons, &window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(defaultButton);
    return QMessageBox::StandardButton(box.exec());
}

} // namespace gimlet
