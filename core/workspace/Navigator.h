#pragma once

#include "workspace/Builder.h"

namespace gimlet {

/// Where the user is. There is one, and every pane follows it.
struct Selection {
    std::string function;
    /// Kept even where a function skips this pass, so that the next function returns to it.
    PassId pass{PassFamily::Tree, "optimized"};
    Focus focus;
    /// The SSA name or register whose definitions and uses are marked. It is in the statement in focus.
    QString name;

    bool operator==(const Selection&) const = default;
};

/// Owns the selection, what the pointer is over, and the way back.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(Builder& builder);

    [[nodiscard]] const Builder& builder() const { return m_builder; }
    /// Null while there is no function.
    [[nodiscard]] const LinksPtr& links() const { return m_links; }
    [[nodiscard]] const Selection& selection() const { return m_selection; }
    [[nodiscard]] const Focus& hovered() const { return m_hovered; }
    /// The timeline's cursor.
    [[nodiscard]] std::optional<StepId> step() const { return m_step; }
    /// What is known about the thing hovered, or else selected.
    [[nodiscard]] QString focusText() const;

    /// A click is a place to come back to; a step with the arrow keys only moves on from one.
    enum class Move { Jump, Step };

    void showFunction(const std::string& name);
    /// A place in the present build, which may be in another function.
    void goTo(const Selection& selection);
    void goToStep(StepId step, Move move = Move::Jump);
    /// `tree:dse1` or `dse1`, looked up once the function is there.
    void goToPass(const std::string& name);
    void stepBy(int direction, bool changedOnly);
    void select(const Focus& focus, Move move, const QString& name = {});
    void hover(const Focus& focus);

    [[nodiscard]] bool canGoBack() const { return !m_back.empty(); }
    [[nodiscard]] bool canGoForward() const { return !m_forward.empty(); }
    void goBack() { travel(m_back, m_forward); }
    void goForward() { travel(m_forward, m_back); }
    /// Notes the present place before a move that does not go through this class.
    void rememberPlace();
    void forgetPlaces();

Q_SIGNALS:
    /// The function or the step is another, and with it perhaps the focus.
    void contentChanged();
    void focusChanged();
    void hoverChanged();
    void historyChanged();
    /// A request that could not be followed.
    void complained(const QString& message);

private:
    struct Place {
        Selection selection;
        /// The focus means something only in the same build.
        int buildNumber = 0;
    };

    void adopt();
    void locateStep();
    void travel(std::vector<Place>& from, std::vector<Place>& to);

    Builder& m_builder;
    LinksPtr m_links;
    Selection m_selection;
    std::optional<StepId> m_step;
    Focus m_hovered;
    std::string m_passToFind;
    std::optional<Place> m_destination;
    std::vector<Place> m_back;
    std::vector<Place> m_forward;
    int m_buildNumber = 0;
    bool m_buildIsNew = false;
};

} // namespace gimlet
