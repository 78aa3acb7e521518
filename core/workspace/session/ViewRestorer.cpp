#include "session/ViewRestorer.h"

#include "links/Wording.h"

namespace gimlet {

ViewRestorer::ViewRestorer(Document& document, Builder& builder, Navigator& navigator, Baseline& baseline)
    : m_builder(builder), m_navigator(navigator), m_baseline(baseline)
{
    for (const auto signal : {&Document::opened, &Document::edited})
        connect(&document, signal, this, [this] { m_awaited.reset(); });
    // The panes are still taking up the new function when the builder tells of it.
    connect(&builder, &Builder::shownChanged, this, &ViewRestorer::select, Qt::QueuedConnection);
}

SavedView ViewRestorer::presentView() const
{
    const Selection& selection = m_navigator.selection();
    const LinksPtr& links = m_navigator.links();
    SavedView view{toQString(selection.function), {}, {}, m_baseline.isShown(), {}, {}};
    const auto passAt = [&](std::optional<StepId> step) {
        return step ? toQString(links->journey().timeline()[*step].pass.toString()) : QString();
    };
    view.pass = passAt(m_navigator.step());
    view.against = passAt(m_baseline.chosenStep());
    // A selection in an old result is one in another text.
    if (links && !m_builder.isStale())
        view.selection = savedSelectionOf(*links, selection.focus, selection.name);
    return view;
}

void ViewRestorer::restore(const SavedView& view)
{
    if (!view.function.isEmpty())
        m_builder.showFunction(view.function.toStdString());
    if (!view.pass.isEmpty())
        m_navigator.goToPass(view.pass.toStdString());
    m_baseline.choosePass(view.against.toStdString());
    m_baseline.setShown(view.showsChanges);
    m_awaited = view;
}

void ViewRestorer::select()
{
    if (!m_awaited || !m_navigator.links())
        return;
    const SavedView view = *std::exchange(m_awaited, std::nullopt);
    const Focus focus = focusOf(view.selection, *m_navigator.links());
    if (focus != Focus() && (view.function.isEmpty() || view.function == toQString(m_navigator.selection().function)))
        m_navigator.select(focus, Navigator::Move::Step,
                           std::holds_alternative<StatementAt>(focus) ? view.selection.name : QString());
}

} // namespace gimlet
