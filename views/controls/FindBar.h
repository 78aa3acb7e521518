#pragma once

#include <QLabel>
#include <QLineEdit>

namespace gimlet {

/// The strip under a pane in which a search is typed. It stays hidden until it is opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    void open(bool withReplacement, const QString& initialText = {});
    void findAgain(int direction);
    void showResult(const QString& result) { m_result->setText(result); }
    void showFound(bool found);

Q_SIGNALS:
    /// While the text is being typed, the match that is shown stays if it still fits.
    void findRequested(const QString& text, int direction, bool staysOnMatch);
    void replaceRequested(const QString& text, const QString& replacement);
    void replaceAllRequested(const QString& text, const QString& replacement);
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLineEdit* m_text = new QLineEdit;
    QLineEdit* m_replacement = new QLineEdit;
    QWidget* m_replaceRow = new QWidget;
    QLabel* m_result = new QLabel;
};

} // namespace gimlet
