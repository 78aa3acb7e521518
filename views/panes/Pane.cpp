#include "panes/Pane.h"

#include "painting/Theme.h"
#include "painting/Zoom.h"

#include <QEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

/// The header and the body of a pane: a fill with a hairline around it.
class Card : public QWidget {
public:
    enum class Part { Header, Body };

    explicit Card(Part part) : m_part(part) {}

    /// Larger type must not make the panes wider than the screen. The header gives up its switches instead.
    [[nodiscard]] QSize minimumSizeHint() const override
    {
        const QSize size = QWidget::minimumSizeHint();
        return m_part == Part::Header && zoom() > 1 ? QSize(size.height() * 4, size.height()) : size;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.fillRect(rect(), theme.border);
        const bool isHeader = m_part == Part::Header;
        painter.fillRect(rect().adjusted(1, 1, -1, isHeader ? 0 : -1), isHeader ? theme.header : theme.paper);
    }

private:
    Part m_part;
};

void fillWithCaution(QWidget& widget)
{
    widget.setBackgroundRole(QPalette::Midlight);
    widget.setForegroundRole(QPalette::WindowText);
    widget.setAutoFillBackground(true);
}

} // namespace

Pane::Pane(const QString& name, const QString& title) : QDockWidget(title), m_header(new Card(Card::Part::Header))
{
    setObjectName(name);
    setAccessibleName(title);
    QFont bold;
    bold.setBold(true);
    m_title->setFont(bold);
    m_title->setText(title);
    m_caveat->setContentsMargins(5, 1, 5, 1);
    fillWithCaution(*m_caveat);
    m_caveat->hide();

    auto* more = new FlatButton(u"⋯"_s, tr("More for this pane"));
    more->setAccessibleName(tr("%1 menu").arg(title));
    connect(more, &FlatButton::clicked, this, [this, more] {
        QMenu all(this);
        for (QAbstractButton* button : m_switchRow->findChildren<QAbstractButton*>()) {
            if (m_switchRow->isVisible() || button->isHidden())
                continue;
            QAction* action = all.addAction(button->text().replace(u'&', "&&"_L1), button, &QAbstractButton::click);
            action->setCheckable(button->isCheckable());
            action->setChecked(button->isChecked());
        }
        all.addSeparator();
        all.addActions(m_menu.actions());
        all.addSeparator();
        all.addAction(isFloating() ? tr("&Dock") : tr("&Float"), this, [this] { setFloating(!isFloating()); });
        all.addAction(tr("&Close"), this, &QWidget::close);
        all.exec(more->mapToGlobal(more->rect().bottomLeft()));
    });
    m_switches->setSpacing(0);
    m_switches->setContentsMargins({});
    auto* header = new QHBoxLayout(m_header);
    header->setContentsMargins(9, 3, 3, 2);
    header->setSpacing(0);
    m_tabs->setSpacing(0);
    header->addLayout(m_tabs);
    header->addWidget(m_title);
    header->addSpacing(6);
    header->addWidget(m_subtitle, 1);
    header->addWidget(m_caveat, 0, Qt::AlignVCenter);
    header->addWidget(m_switchRow);
    header->addWidget(more);
    setTitleBarWidget(m_header);
    m_header->installEventFilter(this);

    m_notice->setWordWrap(true);
    m_notice->setTextFormat(Qt::PlainText);
    m_notice->setForegroundRole(QPalette::WindowText);
    auto* strip = new QHBoxLayout(m_noticeStrip);
    strip->setContentsMargins(8, 4, 4, 4);
    strip->addWidget(m_notice, 1);
    fillWithCaution(*m_noticeStrip);
    m_noticeStrip->hide();

    setWidget(new Card(Card::Part::Body));
    m_body = new QVBoxLayout(widget());
    m_body->setContentsMargins(1, 1, 1, 1);
    m_body->setSpacing(0);
    m_body->addWidget(m_noticeStrip);
}

/// In large type, what the pane shows matters more than its switches, which then move into its menu.
bool Pane::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_header && (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
        const int needed = m_header->layout()->minimumSize().width() +
                           (m_switchRow->isHidden() ? m_switches->minimumSize().width() : 0) +
                           m_subtitle->fontMetrics().horizontalAdvance(m_subtitle->text());
        m_switchRow->setVisible(zoom() <= 1 || needed <= m_header->width());
    }
    return QDockWidget::eventFilter(watched, event);
}

void Pane::takeFocus()
{
    show();
    raise();
    activateWindow();
    widget()->setFocus(Qt::ShortcutFocusReason);
}

void Pane::setTabs(const QList<Pane*>& tabs)
{
    QStringList titles;
    for (const Pane* pane : tabs.size() > 1 ? tabs : QList<Pane*>())
        titles << pane->windowTitle();
    if (std::exchange(m_tabTitles, titles) == titles)
        return;
    while (const std::unique_ptr<QLayoutItem> item{m_tabs->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    m_title->setVisible(titles.isEmpty());
    showSubtitle();
    for (qsizetype index = 0; index < titles.size(); ++index) {
        auto* tab = new FlatButton(titles[index], {});
        tab->setCheckable(true);
        tab->setChecked(tabs[index] == this);
        connect(tab, &FlatButton::clicked, tabs[index], [this, tab, pane = tabs[index]] {
            tab->setChecked(pane == this);
            pane->takeFocus();
        });
        m_tabs->addWidget(tab);
    }
}

void Pane::setHeading(const QString& title, const QString& subtitle)
{
    m_title->setText(title);
    m_subtitleText = subtitle;
    showSubtitle();
}

/// Without the dash, it would look like one more tab.
void Pane::showSubtitle()
{
    m_subtitle->setText(m_tabTitles.isEmpty() || m_subtitleText.isEmpty() ? m_subtitleText : u"—  "_s + m_subtitleText);
    m_header->layout()->invalidate();
}

void Pane::setCaveat(const QString& word, const QString& explanation)
{
    m_caveat->setText(word);
    m_caveat->setToolTip(explanation);
    m_caveat->setVisible(!word.isEmpty());
}

void Pane::setNotice(const QString& notice)
{
    m_notice->setText(notice);
    m_noticeStrip->setVisible(!notice.isEmpty());
}

FlatButton* Pane::addSwitch(const QString& text, const QString& description)
{
    auto* button = new FlatButton(text, description);
    button->setCheckable(true);
    m_switches->addWidget(button);
    return button;
}

FlatButton* Pane::addNoticeButton(const QString& text)
{
    auto* button = new FlatButton(text, {}, FlatButton::Look::Filled);
    m_noticeStrip->layout()->addWidget(button);
    button->hide();
    return button;
}

} // namespace gimlet
