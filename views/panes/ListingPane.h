#pragma once

#include "contents/ListingView.h"
#include "controls/FindBar.h"
#include "panes/Pane.h"

#include <QStackedWidget>

namespace gimlet {

/// A pane that shows a presenter's listing, or its message where there is none.
class ListingPane : public Pane {
    Q_OBJECT

public:
    ListingPane(const QString& name, const QString& title, ListingPresenter& presenter);

    void perform(EditVerb verb) override;
    [[nodiscard]] const ListingPresenter& presenter() const { return m_presenter; }
    /// Null while a message is shown.
    [[nodiscard]] virtual RowView* currentView() const { return qobject_cast<RowView*>(m_pages->currentWidget()); }

protected:
    virtual void showContent();
    void addPage(QWidget* page) { m_pages->addWidget(page); }
    /// Shows `page` in place of the text, or the text if it is null.
    void showPage(QWidget* page, const QString& title);

private:
    void showCaveat();

    ListingPresenter& m_presenter;
    QStackedWidget* m_pages = new QStackedWidget;
    ListingView* m_text;
    QLabel* m_message = new QLabel;
    FindBar* m_findBar = new FindBar;
};

} // namespace gimlet
