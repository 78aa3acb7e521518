#include "panes/WelcomePane.h"

#include "painting/Theme.h"
#include "painting/Zoom.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace gimlet {
namespace {

constexpr int padding = 7;
constexpr int widestPage = 1320;

/// A title over a few lines that say more.
class Tile : public QAbstractButton {
public:
    Tile(const WelcomePane::Entry& entry, int detailLines) : m_detailLines(detailLines)
    {
        setText(QString(entry.title).replace(u'&', "&&"_L1));
        setAccessibleDescription(entry.detail);
        if (detailLines == 1)
            setToolTip(Qt::convertFromPlainText(entry.detail));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        return {fontMetrics().height() * 10, (m_detailLines + 1) * fontMetrics().lineSpacing() + 2 * padding + 4};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = Theme::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? theme.accent : theme.border);
        painter.setBrush(underMouse() ? theme.linked : theme.header);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        const QRect room = rect().adjusted(padding + 2, padding, -padding, -padding);
        const QString detail = accessibleDescription();
        painter.setPen(theme.faint);
        painter.drawText(room.adjusted(0, fontMetrics().lineSpacing() + 3, 0, 0), Qt::TextWordWrap,
                         m_detailLines > 1 ? detail : fontMetrics().elidedText(detail, Qt::ElideRight, room.width()));
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(theme.accent);
        painter.drawText(room, Qt::TextShowMnemonic,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, room.width(), Qt::TextShowMnemonic));
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

private:
    int m_detailLines;
};

QLabel* heading(const QString& text, double scale)
{
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace

WelcomePane::WelcomePane() : Pane(u"welcome"_s, tr("Welcome"))
{
    FlatButton* leave = addSwitch(tr("Close"), tr("Go to the open file"));
    leave->setCheckable(false);
    connect(leave, &FlatButton::clicked, this, &QWidget::close);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setBackgroundRole(QPalette::Base);
    m_scroller->setWidgetResizable(true);
    m_scroller->setAlignment(Qt::AlignHCenter);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    body().addWidget(m_scroller, 1);
}

QLayout* WelcomePane::layOut(const Section& section, int columns)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(7);
    grid->addWidget(heading(section.title, 1.2), 0, 0, 1, columns);
    int place = columns;
    for (const Entry& entry : section.entries) {
        auto* tile = new Tile(entry, columns);
        // Opening can fill this page anew, and so delete the tile.
        connect(tile, &Tile::clicked, this, entry.open, Qt::QueuedConnection);
        grid->addWidget(tile, place / columns, place % columns);
        ++place;
    }
    return grid;
}

void WelcomePane::setContent(const Section& lessons, const std::vector<Section>& others)
{
    widget()->setFocusProxy(nullptr);
    auto* page = new QWidget;
    page->setMaximumWidth(int(widestPage * zoom()));
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(28, 20, 28, 16);
    rows->addWidget(heading(u"Gimlet"_s, 2.2));
    auto* motto = new QLabel(
        tr("See what GCC does to your code, one pass at a time. New to compilers? Start with the first lesson."));
    motto->setWordWrap(true);
    rows->addWidget(motto);
    rows->addSpacing(2 * padding);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(3 * padding);
    rows->addLayout(columns, 1);
    const auto addColumn = [&](const std::vector<Section>& sections, int tilesAcross) {
        auto* column = new QVBoxLayout;
        column->setSpacing(2 * padding);
        columns->addLayout(column, tilesAcross * 3 + 1);
        for (const Section& section : sections) {
            if (!section.entries.empty())
                column->addLayout(layOut(section, tilesAcross));
        }
        column->addStretch();
    };
    addColumn({lessons}, 2);
    for (const Section& section : others) {
        if (!section.entries.empty())
            addColumn({section}, 1);
    }
    m_scroller->setWidget(page);
    widget()->setFocusProxy(page->findChild<QAbstractButton*>());
}

void WelcomePane::closeEvent(QCloseEvent* event)
{
    Pane::closeEvent(event);
    Q_EMIT closed();
}

} // namespace gimlet
