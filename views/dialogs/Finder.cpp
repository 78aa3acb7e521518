#include "dialogs/Finder.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace gimlet {

Finder::Finder(QWidget& window) : QFrame(&window, Qt::Popup)
{
    setFrameStyle(QFrame::Box | QFrame::Plain);
    setForegroundRole(QPalette::PlaceholderText);
    m_query->setPlaceholderText(tr("Go to a function, a pass or an action"));
    m_query->setAccessibleName(m_query->placeholderText());
    m_query->setTextMargins(4, 4, 4, 4);
    m_query->installEventFilter(this);
    m_list->setAccessibleName(m_query->placeholderText());
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 260);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(m_query);
    column->addWidget(m_list);
    connect(m_query, &QLineEdit::textChanged, this, &Finder::showMatches);
    connect(m_query, &QLineEdit::returnPressed, this, &Finder::choose);
    // The keyboard stays in the query, so that is where a screen reader learns of the choice.
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_query->setAccessibleDescription(item ? item->text(0) : QString());
    });
    connect(m_list, &QTreeWidget::clicked, this, &Finder::choose);
}

void Finder::open(std::vector<SearchEntry> entries)
{
    m_entries = std::move(entries);
    m_query->clear();
    showMatches();
    const QWidget& window = *parentWidget();
    resize(std::min(720, window.width() - 40), std::min(420, window.height() - 100));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 60)));
    show();
    m_query->setFocus();
}

void Finder::showMatches()
{
    m_matches = search(m_entries, m_query->text());
    m_list->clear();
    for (const SearchEntry* entry : m_matches) {
        auto* item = new QTreeWidgetItem(m_list, {entry->title, entry->detail});
        item->setSizeHint(0, {0, fontMetrics().height() + 8});
        item->setForeground(1, palette().placeholderText());
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    if (m_matches.empty())
        (new QTreeWidgetItem(m_list, {tr("Nothing matches.")}))->setDisabled(true);
}

void Finder::choose()
{
    const int row = m_list->currentIndex().row();
    if (row < 0 || m_matches.empty())
        return;
    const std::function<void()> go = m_matches[std::size_t(row)]->go;
    hide();
    go();
}

bool Finder::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool movesInList =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (movesInList)
        QCoreApplication::sendEvent(m_list, event);
    return movesInList;
}

} // namespace gimlet
