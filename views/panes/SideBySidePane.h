#pragma once

#include "panes/ListingPane.h"
#include "presenters/SidePresenter.h"

namespace gimlet {

/// A diff in two columns that scroll together.
class SideBySidePane : public ListingPane {
    Q_OBJECT

public:
    SideBySidePane(SidePresenter& before, SidePresenter& after);

    [[nodiscard]] RowView* currentView() const override;

    void setShowsAssembly(bool shows);

private:
    struct Column {
        SidePresenter& presenter;
        ElidedLabel* caption;
        ListingView* view;
    };

    void showContent() override;

    std::array<Column, 2> m_columns;
    QWidget* m_page = new QWidget;
    FlatButton* m_ir;
    FlatButton* m_assembly;
};

} // namespace gimlet
