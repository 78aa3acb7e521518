#pragma once

#include "panes/ListingPane.h"
#include "presenters/AssemblyPresenter.h"

namespace gimlet {

class AssemblyPane : public ListingPane {
    Q_OBJECT

public:
    AssemblyPane(AssemblyPresenter& presenter, Builder& builder);

    [[nodiscard]] QVariantMap options() const override;
    void setOptions(const QVariantMap& options) override;
    /// The switches, for the window's own menu.
    [[nodiscard]] QList<QAction*> switches() { return menu().actions(); }

private:
    void showContent() override;
    void setIntelSyntax(bool intel);

    AssemblyPresenter& m_presenter;
    Builder& m_builder;
    FlatButton* m_att;
    FlatButton* m_intel;
    QAction* m_intelAction = nullptr;
    QMap<QAction*, bool AssemblyOptions::*> m_options;
};

} // namespace gimlet
