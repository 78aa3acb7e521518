#include "panes/IrPane.h"

using namespace Qt::StringLiterals;

namespace gimlet {

IrPane::IrPane(const QString& name, const QString& title, IrPresenter& presenter)
    : ListingPane(name, title, presenter), m_presenter(presenter), m_firstStyle(presenter.style()),
      m_graph(new GraphView(presenter))
{
    m_graph->setAccessibleName(tr("%1 graph").arg(title));
    addPage(m_graph);
    addStyle(IrStyle::Graph, tr("Graph"), tr("Blocks and edges"));
    if (presenter.form() == Form::Rtl) {
        addStyle(IrStyle::Text, tr("Compact"), tr("One line for each insn"));
        addStyle(IrStyle::Full, tr("Full"), tr("As GCC prints it"));
    } else {
        addStyle(IrStyle::Text, tr("Text"), tr("With declarations and jumps"));
    }

    m_changes = addSwitch(tr("Changes"), tr("Mark what the pass added, changed and removed (Ctrl+D)"));
    connect(m_changes, &FlatButton::clicked, &presenter.baseline(), &Baseline::setShown);
    m_pin = menu().addAction(tr("&Pin to This Pass"));
    m_pin->setCheckable(true);
    connect(m_pin, &QAction::triggered, &presenter, &IrPresenter::setPinned);

    auto* corner = new QHBoxLayout(m_graph->viewport());
    corner->setContentsMargins(0, 0, 3, 3);
    corner->addStretch();
    auto* zoomButtons = new QWidget;
    zoomButtons->setBackgroundRole(QPalette::AlternateBase);
    zoomButtons->setAutoFillBackground(true);
    corner->addWidget(zoomButtons, 0, Qt::AlignBottom);
    auto* buttons = new QHBoxLayout(zoomButtons);
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    const auto addZoom = [&](const QString& text, const QString& description, auto action) {
        auto* button = new FlatButton(text, description);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &FlatButton::clicked, this, action);
        buttons->addWidget(button);
    };
    addZoom(u"−"_s, tr("Zoom out (- or Ctrl+wheel)"), [this] { m_graph->zoomBy(1 / GraphView::zoomStep); });
    addZoom(u"+"_s, tr("Zoom in (+ or Ctrl+wheel)"), [this] { m_graph->zoomBy(GraphView::zoomStep); });
    addZoom(tr("Fit"), tr("Show the whole graph (0)"), [this] { m_graph->fit(); });
}

void IrPane::addStyle(IrStyle style, const QString& text, const QString& description)
{
    FlatButton* button = m_styles[style] = addSwitch(text, description);
    button->setChecked(style == m_presenter.style());
    connect(button, &FlatButton::clicked, this, [this, style] { m_presenter.setStyle(style); });
}

void IrPane::cycleStyle()
{
    const auto next = std::as_const(m_styles).upperBound(m_presenter.style());
    m_presenter.setStyle(next == m_styles.cend() ? m_styles.firstKey() : next.key());
}

void IrPane::showContent()
{
    for (const auto& [style, button] : m_styles.asKeyValueRange())
        button->setChecked(style == m_presenter.style());
    m_changes->setChecked(m_presenter.baseline().isShown());
    m_pin->setChecked(m_presenter.isPinned());
    const bool showsGraph = m_presenter.listing() && m_presenter.showsGraph();
    showPage(showsGraph ? m_graph : nullptr, m_presenter.title());
    if (showsGraph)
        m_graph->showContent();
    else
        m_graph->clear();
}

QVariantMap IrPane::options() const
{
    return {{u"style"_s, int(m_presenter.style())}};
}

void IrPane::setOptions(const QVariantMap& options)
{
    const auto style = IrStyle(options.value(u"style"_s, int(m_firstStyle)).toInt());
    m_presenter.setPinned(false);
    m_presenter.setStyle(m_styles.contains(style) ? style : m_firstStyle);
}

} // namespace gimlet
