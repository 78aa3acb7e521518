#pragma once

#include "support/Support.h"
#include "window/MainWindow.h"

#include <QTest>

#include <gmock/gmock.h>

namespace gimlet::test {

/// The real window on the real GCC, driven by clicks and keys.
class WindowTest : public testing::Test {
protected:
    WindowTest();
    ~WindowTest() override;

    void start(const std::function<void()>& beforeShown = {});
    void open(const QString& name, const QByteArray& text);
    /// Waits until every pane is up to date.
    void settle();
    static void waitUntil(const std::function<bool()>& condition);

    /// To whichever widget has the keyboard.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString& text);
    void trigger(const QString& action);
    void clickButton(const QWidget& within, const QString& text);
    /// Answers the next message box.
    void answerWith(int button);

    [[nodiscard]] TextPlace placeInSource(const QString& text) const;
    void clickSource(const QString& text);
    [[nodiscard]] static TextPlace placeIn(const ListingPane& pane, const QString& text);
    void clickRow(const ListingPane& pane, const QString& text);
    static void movePointer(QWidget* widget, QPointF point);

    [[nodiscard]] static std::vector<std::string> rowsOf(const ListingPresenter& presenter);
    [[nodiscard]] static std::vector<std::string> textsOf(const ListingPresenter& presenter, const RowMarks& marks);
    [[nodiscard]] static std::vector<std::string> lit(const ListingPresenter& presenter)
    {
        return textsOf(presenter, presenter.selected());
    }
    [[nodiscard]] std::vector<std::string> litSource() const;
    [[nodiscard]] std::string pass() const;
    [[nodiscard]] std::string function() const { return workspace->navigator.selection().function; }
    [[nodiscard]] std::string status() const { return window->statusLine().stateText().toStdString(); }
    [[nodiscard]] const Panes& panes() const { return window->panes(); }
    [[nodiscard]] SourceEditor& editor() const { return panes().source->editor(); }
    /// Their object names, from left to right and then downwards.
    [[nodiscard]] std::vector<std::string> openPanes() const;
    /// The text of the labels that a pane shows.
    [[nodiscard]] static std::string labelsOf(const QWidget& pane);

    Scratch scratch;
    Preferences preferences{scratch.path("settings.ini")};
    std::unique_ptr<Workspace> workspace;
    std::unique_ptr<MainWindow> window;
    std::string lastQuestion;
};

constexpr const char* loopSource = "int sum(const int *a, int n) {\n  int s = 0;\n  for (int i = 0; i < n; i++)\n    s "
                                   "+= a[i] * 3 + 1;\n  return s;\n}\n";

} // namespace gimlet::test
