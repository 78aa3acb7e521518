#include "bars/NoticeBar.h"

#include "controls/Accessible.h"
#include "controls/FlatButton.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace gimlet {

NoticeBar::NoticeBar(QMainWindow& window, const QString& notice)
{
    setObjectName("notice"_L1);
    setAccessibleName(tr("Notice"));
    setMovable(false);
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(notice);
    label->setToolTip(u"<p>%1</p>"_s.arg(notice.toHtmlEscaped()));
    label->setForegroundRole(QPalette::WindowText);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* dismiss = new FlatButton(tr("Dismiss"), tr("Hide this notice"));
    connect(dismiss, &FlatButton::clicked, this, &QObject::deleteLater);
    connect(dismiss, &FlatButton::clicked, this, &NoticeBar::dismissed);

    auto* strip = new QWidget;
    strip->setBackgroundRole(QPalette::Midlight);
    strip->setAutoFillBackground(true);
    strip->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    // A toolbar does not grow with a text that wraps.
    strip->setFixedHeight(fontMetrics().lineSpacing() * 5 / 2);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(10, 0, 4, 0);
    row->addWidget(label, 1);
    row->addLayout(m_choices);
    row->addWidget(dismiss);
    addWidget(strip);
    window.addToolBarBreak();
    window.addToolBar(this);
    show();
    announce(*label);
}

void NoticeBar::addChoice(const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    // Acting may open a file, and so delete this bar.
    connect(button, &QPushButton::clicked, this, [this, act] {
        QMetaObject::invokeMethod(window(), act, Qt::QueuedConnection);
        hide();
        deleteLater();
    });
    m_choices->addWidget(button);
}

} // namespace gimlet
