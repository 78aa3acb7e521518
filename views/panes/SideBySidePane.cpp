#include "panes/SideBySidePane.h"

#include <QGridLayout>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace gimlet {

SideBySidePane::SideBySidePane(SidePresenter& before, SidePresenter& after)
    : ListingPane(u"sideBySide"_s, tr("Side by Side"), after),
      m_columns{{{before, new ElidedLabel(ElidedLabel::Width::OfRoom), new ListingView(before)},
                 {after, new ElidedLabel(ElidedLabel::Width::OfRoom), new ListingView(after)}}},
      m_ir(addSwitch(tr("This Pass"), tr("The two builds at the timeline's cursor"))),
      m_assembly(addSwitch(tr("Assembly"), tr("The assembly of the two builds")))
{
    auto* grid = new QGridLayout(m_page);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    auto* divider = new QFrame;
    divider->setFrameShape(QFrame::VLine);
    divider->setForegroundRole(QPalette::Mid);
    grid->addWidget(divider, 0, 1, 2, 1);
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        const auto& [presenter, caption, view] = m_columns[index];
        caption->setContentsMargins(10, 3, 4, 3);
        caption->setSizePolicy(caption->sizePolicy().horizontalPolicy(), QSizePolicy::Fixed);
        view->setAccessibleName(index == 0 ? tr("Before") : tr("After"));
        grid->addWidget(caption, 0, 2 * int(index));
        grid->addWidget(view, 1, 2 * int(index));
        grid->setColumnStretch(2 * int(index), 1);
        connect(view->verticalScrollBar(), &QScrollBar::valueChanged, m_columns[1 - index].view->verticalScrollBar(),
                &QScrollBar::setValue);
        // With a bar under one column only, the two would not have the same number of rows in view.
        view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    }
    m_columns[0].view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page->setFocusProxy(m_columns[1].view);
    addPage(m_page);

    connect(this, &QDockWidget::visibilityChanged, &before, &ListingPresenter::setVisible);
    connect(&before, &ListingPresenter::contentChanged, this, &SideBySidePane::showContent);
    connect(m_ir, &FlatButton::clicked, this, [this] { setShowsAssembly(false); });
    connect(m_assembly, &FlatButton::clicked, this, [this] { setShowsAssembly(true); });
}

RowView* SideBySidePane::currentView() const
{
    return !m_page->isVisible() ? nullptr : m_columns[m_columns[0].view->hasFocus() ? 0 : 1].view;
}

void SideBySidePane::setShowsAssembly(bool shows)
{
    for (const Column& column : m_columns)
        column.presenter.setShowsAssembly(shows);
}

void SideBySidePane::showContent()
{
    const SidePresenter& after = m_columns[1].presenter;
    m_ir->setVisible(after.offersAssembly());
    m_assembly->setVisible(after.offersAssembly());
    m_ir->setChecked(!after.showsAssembly());
    m_assembly->setChecked(after.showsAssembly());
    showPage(after.listing() ? m_page : nullptr, windowTitle());
    for (const auto& [presenter, caption, view] : m_columns) {
        caption->setText(presenter.caption());
        view->showContent();
    }
}

} // namespace gimlet
