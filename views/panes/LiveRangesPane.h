#pragma once

#include "contents/LiveRangesChart.h"
#include "panes/Pane.h"

namespace gimlet {

/// The chart of live ranges, or why there is none.
class LiveRangesPane : public Pane {
    Q_OBJECT

public:
    explicit LiveRangesPane(LiveRangesPresenter& presenter);

    void perform(EditVerb verb) override;
    [[nodiscard]] QVariantMap options() const override;
    void setOptions(const QVariantMap& options) override;
    [[nodiscard]] LiveRangesChart& chart() const { return *m_chart; }

private:
    void showContent();

    LiveRangesPresenter& m_presenter;
    LiveRangesChart* m_chart;
    std::map<LaneGrouping, FlatButton*> m_switches;
};

} // namespace gimlet
