#pragma once

#include "session/Builder.h"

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
    /// A line of the present assembly that is in another function.
    void goToInstruction(const std::string& function, AsmLineId line);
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
    /// A selection, and what its focus means something in.
    struct Place {
        Selection selection;
        std::weak_ptr<const Timeline> timeline;
        Hash text = 0;
        /// Which of its function's instructions is in focus. That holds in every run of the same build.
        std::optional<int> instruction;
        /// It was found in the assembly of the present build, and no timeline for it has been seen.
        bool isInPresentBuild = false;
        /// The focus in the terms that outlast new flags.
        Focus asSource;
    };

    [[nodiscard]] Place here() const;
    [[nodiscard]] Selection arrivalAt(const Place& place) const;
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
};

} // namespace gimlet
