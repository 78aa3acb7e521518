#include "panes/DiagnosticsPane.h"

#include "links/Wording.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>

using namespace Qt::StringLiterals;

namespace gimlet {

DiagnosticsPane::DiagnosticsPane(SourcePresenter& presenter)
    : Pane(u"diagnostics"_s, tr("Diagnostics")), m_presenter(presenter)
{
    m_list->setAccessibleName(windowTitle());
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setMinimumHeight(40);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    body().addWidget(m_list, 1);
    widget()->setFocusProxy(m_list);
    connect(&presenter, &SourcePresenter::diagnosticsChanged, this, &DiagnosticsPane::showContent);
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated})
        connect(m_list, signal, this, [this](const QModelIndex& index) { goTo(index.row()); });
}

void DiagnosticsPane::showContent()
{
    m_list->clear();
    int problems = 0;
    bool hasErrors = false;
    for (const auto& [diagnostic, range] : m_presenter.diagnostics()) {
        const QString place = diagnostic.location ? describe(*diagnostic.location) : QString();
        auto* item = new QTreeWidgetItem(
            m_list, {describe(diagnostic.severity), QFileInfo(place).fileName(), toQString(diagnostic.message)});
        item->setToolTip(1, u"<p>%1</p>"_s.arg(place.toHtmlEscaped()));
        item->setToolTip(2, u"<p>%1</p>"_s.arg(item->text(2).toHtmlEscaped()));
        if (diagnostic.severity != Severity::Note) {
            const bool isError = diagnostic.severity == Severity::Error;
            item->setIcon(
                0, style()->standardIcon(isError ? QStyle::SP_MessageBoxCritical : QStyle::SP_MessageBoxWarning));
            hasErrors |= isError;
            ++problems;
        }
    }
    if (m_list->topLevelItemCount() == 0) {
        auto* nothing = new QTreeWidgetItem(m_list, {tr("GCC has nothing to report.")});
        nothing->setFlags({});
    }
    setWindowTitle(problems > 0 ? tr("Diagnostics (%1)").arg(problems) : tr("Diagnostics"));
    setHeading(windowTitle(), {});
    if (!std::exchange(m_hadErrors, hasErrors) && hasErrors)
        raise();
}

void DiagnosticsPane::goTo(int index)
{
    const std::vector<PlacedDiagnostic> diagnostics = m_presenter.diagnostics();
    if (std::size_t(index) < diagnostics.size() && diagnostics[std::size_t(index)].range)
        m_presenter.goTo(diagnostics[std::size_t(index)].range->begin);
}

void DiagnosticsPane::perform(EditVerb verb)
{
    if (verb == EditVerb::SelectAll)
        m_list->selectAll();
    if (verb != EditVerb::Copy)
        return;
    QStringList lines;
    for (const QTreeWidgetItem* item : m_list->selectedItems())
        lines << u"%1: %2: %3"_s.arg(item->text(1), item->text(0), item->text(2));
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

} // namespace gimlet
