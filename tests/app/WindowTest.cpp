#include "WindowTest.h"

#include "menus/Menus.h"

#include <QApplication>
#include <QMessageBox>
#include <QTextBlock>

namespace gimlet::test {

WindowTest::WindowTest()
{
    QApplication::setPalette(paletteFor(Appearance::Light));
    start();
}

WindowTest::~WindowTest()
{
    window.reset();
    workspace.reset();
    QThreadPool::globalInstance()->waitForDone();
}

void WindowTest::start(const std::function<void()>& beforeShown)
{
    window.reset();
    workspace = std::make_unique<Workspace>(cacheFolder());
    window = std::make_unique<MainWindow>(*workspace, preferences);
    addMenus(*window);
    if (preferences.layout().docks.isEmpty()) {
        window->resize(1366, 740);
        window->resetLayout();
    }
    if (beforeShown)
        beforeShown();
    window->show();
    if (!QTest::qWaitForWindowActive(window.get()))
        throw std::runtime_error("the window did not become active");
}

void WindowTest::open(const QString& name, const QByteArray& text)
{
    window->files().open(scratch.write(name, text));
    settle();
}

void WindowTest::waitUntil(const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 60'000))
        throw std::runtime_error("what was waited for did not happen");
}

void WindowTest::settle()
{
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        waitUntil([this] { return workspace->isSettled(); });
    }
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QWidget* popup = QApplication::activePopupWidget();
    if (!popup && !window->isActiveWindow()) {
        window->activateWindow();
        waitUntil([this] { return window->isActiveWindow(); });
    }
    QTest::keyClick(popup && popup->focusWidget() ? popup->focusWidget() : QApplication::focusWidget(), key, modifiers);
    settle();
}

std::vector<std::string> WindowTest::openPanes() const
{
    QList<Pane*> open = window->findChildren<Pane*>();
    open.removeIf([](const Pane* pane) { return pane->visibleRegion().isEmpty(); });
    std::ranges::sort(open, {}, [](const Pane* pane) { return std::pair(pane->x(), pane->y()); });
    std::vector<std::string> names;
    for (const Pane* pane : open)
        names.push_back(pane->objectName().toStdString());
    return names;
}

void WindowTest::type(const QString& text)
{
    QWidget* popup = QApplication::activePopupWidget();
    QTest::keyClicks(popup ? popup->focusWidget() : QApplication::focusWidget(), text);
}

void WindowTest::trigger(const QString& action)
{
    window->findChild<QAction*>(action)->trigger();
    settle();
}

void WindowTest::clickButton(const QWidget& within, const QString& text)
{
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        if (button->text() == text && button->isVisible()) {
            QTest::mouseClick(button, Qt::LeftButton);
            settle();
            return;
        }
    }
    throw std::runtime_error("no button " + text.toStdString());
}

void WindowTest::answerWith(int button)
{
    auto* poll = new QTimer(window.get());
    QObject::connect(poll, &QTimer::timeout, poll, [this, poll, button] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            poll->stop();
            lastQuestion = box->text().toStdString();
            QTest::mouseClick(box->button(QMessageBox::StandardButton(button)), Qt::LeftButton);
        }
    });
    poll->start(5);
}

TextPlace WindowTest::placeInSource(const QString& text) const
{
    const QTextCursor found = editor().document()->find(text);
    if (found.isNull())
        throw std::runtime_error("the source has no " + text.toStdString());
    return {found.blockNumber(), found.selectionStart() - found.block().position()};
}

void WindowTest::clickSource(const QString& text)
{
    QTest::mouseClick(editor().viewport(), Qt::LeftButton, {}, editor().pointOf(placeInSource(text)));
    settle();
}

TextPlace WindowTest::placeIn(const ListingPane& pane, const QString& text)
{
    return findText(*pane.currentView()->listing(), text, {}, 1).value();
}

void WindowTest::clickRow(const ListingPane& pane, const QString& text)
{
    RowView& view = *pane.currentView();
    const QPoint point = view.pointOf(placeIn(pane, text)).toPoint();
    if (!view.viewport()->rect().contains(point))
        throw std::runtime_error(text.toStdString() + " is out of view");
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, point);
    settle();
}

void WindowTest::movePointer(QWidget* widget, QPointF point)
{
    QTest::mouseMove(widget->window()->windowHandle(), widget->mapTo(widget->window(), point.toPoint()));
}

std::vector<std::string> WindowTest::rowsOf(const ListingPresenter& presenter)
{
    std::vector<std::string> texts;
    for (int row = 0; presenter.listing() && row < presenter.listing()->rowCount(); ++row)
        texts.push_back(presenter.listing()->text(row).simplified().toStdString());
    return texts;
}

std::vector<std::string> WindowTest::textsOf(const ListingPresenter& presenter, const RowMarks& marks)
{
    std::vector<std::string> texts;
    for (const auto& [row, evidence] : marks)
        texts.push_back(presenter.listing()->text(row).simplified().toStdString());
    return texts;
}

std::vector<std::string> WindowTest::litSource() const
{
    std::vector<std::string> texts;
    for (const auto& [range, evidence] : workspace->source.selected()) {
        const QString line = editor().document()->findBlockByNumber(range.begin.row).text();
        texts.push_back(line.mid(range.begin.column, range.end.column - range.begin.column).toStdString());
    }
    return texts;
}

std::string WindowTest::pass() const
{
    return workspace->navigator.links()->journey().timeline()[workspace->navigator.step().value()].pass.toString();
}

std::string WindowTest::labelsOf(const QWidget& pane)
{
    QStringList texts;
    for (const QWidget* child : pane.findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<const QLabel*>(child); label && child->isVisible())
            texts << label->text();
        else if (const auto* elided = dynamic_cast<const ElidedLabel*>(child); elided && child->isVisible())
            texts << elided->text();
    }
    return texts.join('|').toStdString();
}

} // namespace gimlet::test
