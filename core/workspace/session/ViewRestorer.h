#pragma once

#include "session/Baseline.h"
#include "sharing/SavedExploration.h"

namespace gimlet {

/// Takes down what a workspace looks at, and takes a workspace there again. The layout is the window's business.
class ViewRestorer : public QObject {
public:
    ViewRestorer(Document& document, Builder& builder, Navigator& navigator, Baseline& baseline);

    [[nodiscard]] SavedView presentView() const;
    /// The selection follows once the function is there.
    void restore(const SavedView& view);

private:
    void select();

    Builder& m_builder;
    Navigator& m_navigator;
    Baseline& m_baseline;
    std::optional<SavedView> m_awaited;
};

} // namespace gimlet
