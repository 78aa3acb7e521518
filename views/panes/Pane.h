#pragma once

#include "controls/ElidedLabel.h"
#include "controls/FlatButton.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>

namespace gimlet {

/// The edits that the menu offers, and that each pane answers in its own way.
enum class EditVerb { Copy, SelectAll, Find, FindNext, FindPrevious };

/// A dock with a title, switches and a menu in its header, and a strip for notices under that.
class Pane : public QDockWidget {
    Q_OBJECT

public:
    /// `name` must never change: the remembered layout refers to it.
    Pane(const QString& name, const QString& title);

    virtual void perform(EditVerb verb) = 0;
    /// The pane's own switches, remembered with the layout.
    [[nodiscard]] virtual QVariantMap options() const { return {}; }
    virtual void setOptions(const QVariantMap& /*options*/) {}
    void takeFocus();
    /// The panes that share its place, itself among them. Their titles stand in its header, in place of a tab bar.
    void setTabs(const QList<Pane*>& tabs);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void setHeading(const QString& title, const QString& subtitle);
    /// A word in the header that warns against taking the content at face value; empty for none.
    void setCaveat(const QString& word, const QString& explanation);
    void setNotice(const QString& notice);
    FlatButton* addSwitch(const QString& text, const QString& description);
    /// A button in the notice strip; hidden until its owner shows it.
    FlatButton* addNoticeButton(const QString& text);
    [[nodiscard]] QMenu& menu() { return m_menu; }
    [[nodiscard]] QVBoxLayout& body() { return *m_body; }

private:
    void showSubtitle();

    QWidget* m_header = nullptr;
    QWidget* m_switchRow = new QWidget;
    QHBoxLayout* m_switches = new QHBoxLayout(m_switchRow);
    QHBoxLayout* m_tabs = new QHBoxLayout;
    QStringList m_tabTitles;
    QString m_subtitleText;
    QLabel* m_title = new QLabel;
    ElidedLabel* m_subtitle = new ElidedLabel(ElidedLabel::Width::OfRoom);
    QLabel* m_caveat = new QLabel;
    QWidget* m_noticeStrip = new QWidget;
    QLabel* m_notice = new QLabel;
    QVBoxLayout* m_body = nullptr;
    QMenu m_menu;
};

} // namespace gimlet
