#pragma once

#include "contents/GraphView.h"
#include "panes/ListingPane.h"

namespace gimlet {

/// GIMPLE or RTL, as a graph or as text.
class IrPane : public ListingPane {
    Q_OBJECT

public:
    IrPane(const QString& name, const QString& title, IrPresenter& presenter);

    [[nodiscard]] QVariantMap options() const override;
    void setOptions(const QVariantMap& options) override;
    /// Goes to the next of the pane's styles.
    void cycleStyle();

private:
    void showContent() override;
    void addStyle(IrStyle style, const QString& text, const QString& description);

    IrPresenter& m_presenter;
    IrStyle m_firstStyle;
    GraphView* m_graph;
    QMap<IrStyle, FlatButton*> m_styles;
    FlatButton* m_changes = nullptr;
    QAction* m_pin = nullptr;
};

} // namespace gimlet
