#include "window/Panes.h"

#include <QApplication>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace gimlet {

Panes::Panes(QMainWindow& window, Workspace& workspace)
    : source(new SourcePane(workspace.document, workspace.source, workspace.notes)),
      gimple(new IrPane(u"gimple"_s, u"GIMPLE"_s, workspace.gimple)),
      secondGimple(new IrPane(u"secondGimple"_s, tr("Second GIMPLE"), workspace.secondGimple)),
      rtl(new IrPane(u"rtl"_s, u"RTL"_s, workspace.rtl)),
      secondRtl(new IrPane(u"secondRtl"_s, tr("Second RTL"), workspace.secondRtl)),
      assembly(new AssemblyPane(workspace.assembly, workspace.builder)),
      pass(new PassPane(workspace.navigator, workspace.comparer)), diagnostics(new DiagnosticsPane(workspace.source)),
      log(new ListingPane(u"log"_s, tr("Log"), workspace.log)),
      remarks(new ListingPane(u"remarks"_s, tr("Remarks"), workspace.remarks)),
      history(new ListingPane(u"history"_s, tr("History"), workspace.history)),
      header(new ListingPane(u"header"_s, tr("Header"), workspace.header)),
      sideBySide(new SideBySidePane(workspace.before, workspace.after)), stages(new StagesPane(workspace.stages)),
      frontEnd(new FrontEndPane(workspace.frontEnd)), run(new RunPane(workspace.runner)),
      registers(new RegistersPane(workspace.registers)),
      stack(new ListingPane(u"stack"_s, tr("Stack"), workspace.stack)), explain(new ExplainPane(workspace.explain)),
      liveRanges(new LiveRangesPane(workspace.liveRanges)),
      pattern(new ListingPane(u"pattern"_s, tr("Pattern"), workspace.pattern)), m_window(window), m_workspace(workspace)
{
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    // Qt is still moving the docks when it tells of one.
    const auto showTabsSoon = [this] {
        QMetaObject::invokeMethod(
            &m_window, [this] { showTabs(); }, Qt::QueuedConnection);
    };
    for (Pane* pane : all()) {
        QObject::connect(pane, &Pane::visibilityChanged, &window, showTabsSoon);
        QObject::connect(pane, &Pane::dockLocationChanged, &window, showTabsSoon);
        QObject::connect(pane, &Pane::windowTitleChanged, &window, showTabsSoon);
    }
    QObject::connect(pass, &PassPane::liveRangesRequested, liveRanges, [this] { openLiveRanges(); });
    QObject::connect(&workspace.comparer, &Comparer::compilerRebuilt, sideBySide, [this] {
        sideBySide->setShowsAssembly(true);
        openWithRoom(*sideBySide);
    });
    QObject::connect(&workspace.header, &HeaderPresenter::opened, header, [this] {
        const bool wasClosed = header->isHidden();
        const int half = source->height() / 2;
        header->show();
        header->raise();
        if (wasClosed)
            m_window.resizeDocks({source, header}, {half, half}, Qt::Vertical);
    });
}

QList<Pane*> Panes::all() const
{
    return {source,   header,      frontEnd, secondGimple, gimple,  secondRtl, rtl,
            assembly, sideBySide,  stages,   liveRanges,   pattern, pass,      remarks,
            log,      diagnostics, run,      registers,    stack,   explain,   history};
}

void Panes::showTabs() const
{
    // Qt's own tab bars have no height here, and the Tab key must not stop at them.
    for (QTabBar* bar : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        bar->setFocusPolicy(Qt::NoFocus);
    for (Pane* pane : all()) {
        const QList<QDockWidget*> others = m_window.tabifiedDockWidgets(pane);
        QList<Pane*> tabs = all();
        tabs.removeIf([&](Pane* other) { return other != pane && (other->isHidden() || !others.contains(other)); });
        pane->setTabs(tabs);
    }
}

Pane& Panes::focused() const
{
    for (Pane* pane : m_window.findChildren<Pane*>()) {
        if (pane->isAncestorOf(QApplication::focusWidget()))
            return *pane;
    }
    return *source;
}

void Panes::focusNext(int direction) const
{
    QList<Pane*> open = all();
    open.removeIf([](const Pane* pane) { return pane->isHidden(); });
    if (open.isEmpty())
        return;
    const bool hasFocus = focused().isAncestorOf(QApplication::focusWidget());
    open[hasFocus ? (open.indexOf(&focused()) + direction + open.size()) % open.size() : 0]->takeFocus();
}

void Panes::resetLayout() const
{
    for (Pane* pane : all()) {
        pane->setFloating(false);
        m_window.removeDockWidget(pane);
    }
    // With no central widget, the four panes and the strip below them are one nest of docks.
    m_window.addDockWidget(Qt::LeftDockWidgetArea, source);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, sideBySide);
    m_window.addDockWidget(Qt::LeftDockWidgetArea, pass);
    for (const QList<Pane*>& row :
         {QList<Pane*>{source, frontEnd, secondGimple, gimple, secondRtl, rtl, assembly}, {pass, remarks, explain}}) {
        for (qsizetype index = 1; index < row.size(); ++index)
            m_window.splitDockWidget(row[index - 1], row[index], Qt::Horizontal);
    }
    m_window.splitDockWidget(source, header, Qt::Vertical);
    for (const QList<Pane*>& tabs : {QList<Pane*>{sideBySide, stages, liveRanges, pattern},
                                     {pass, stack},
                                     {remarks, log, diagnostics, run},
                                     {explain, history, registers}}) {
        for (qsizetype index = 1; index < tabs.size(); ++index)
            m_window.tabifyDockWidget(tabs.front(), tabs[index]);
    }
    // Showing the others, however briefly, would widen the window to make room for them.
    const QList<Pane*> open{source, gimple, rtl, assembly, pass, remarks, log, diagnostics, explain, history};
    for (Pane* pane : all())
        pane->setVisible(open.contains(pane));
    remarks->raise();
    explain->raise();
    const auto share = [](int whole, std::initializer_list<int> percents) {
        QList<int> sizes;
        for (const int percent : percents)
            sizes << whole * percent / 100;
        return sizes;
    };
    m_window.resizeDocks({source, gimple, rtl, assembly}, share(m_window.width(), {23, 31, 25, 21}), Qt::Horizontal);
    m_window.resizeDocks({pass, remarks, explain}, share(m_window.width(), {30, 30, 40}), Qt::Horizontal);
    m_window.resizeDocks({source, pass}, share(m_window.height(), {76, 24}), Qt::Vertical);
}

void Panes::openSecond(Form form) const
{
    IrPane& first = form == Form::Rtl ? *rtl : *gimple;
    IrPane& second = form == Form::Rtl ? *secondRtl : *secondGimple;
    second.setOptions(first.options());
    second.takeFocus();
    (form == Form::Rtl ? m_workspace.secondRtl : m_workspace.secondGimple)
        .pinLike(form == Form::Rtl ? m_workspace.rtl : m_workspace.gimple);
}

void Panes::openWithRoom(Pane& pane) const
{
    pane.show();
    pane.raise();
    if (pane.height() < m_window.height() / 4)
        m_window.resizeDocks({&pane}, {m_window.height() / 3}, Qt::Vertical);
}

void Panes::toggleSideBySide() const
{
    sideBySide->visibleRegion().isEmpty() ? openWithRoom(*sideBySide) : sideBySide->hide();
}

void Panes::openStage(Stage stage) const
{
    m_workspace.stages.setStage(stage);
    openWithRoom(*stages);
}

void Panes::openFrontEnd(FrontEndStep step) const
{
    const bool wasClosed = frontEnd->isHidden();
    m_workspace.frontEnd.setStep(step);
    frontEnd->show();
    frontEnd->raise();
    if (wasClosed)
        m_window.resizeDocks({frontEnd}, {m_window.width() / 4}, Qt::Horizontal);
}

void Panes::open(Landmark landmark) const
{
    if (const Stage* stage = std::get_if<Stage>(&landmark))
        openStage(*stage);
    else
        openFrontEnd(std::get<FrontEndStep>(landmark));
}

QVariantMap Panes::options() const
{
    QVariantMap result;
    for (const Pane* pane : all())
        result[pane->objectName()] = pane->options();
    return result;
}

void Panes::setOptions(const QVariantMap& options) const
{
    for (Pane* pane : all())
        pane->setOptions(options.value(pane->objectName()).toMap());
}

} // namespace gimlet
