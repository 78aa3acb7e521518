#include "contents/Editing.h"
#include "WindowTest.h"

#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTextBlock>

#include <random>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

using Editing = WindowTest;

TEST_F(Editing, TheExampleOpensLinkedAndColoured)
{
    trigger("example");
    EXPECT_EQ(status(), "Up to date");
    EXPECT_THAT(rowsOf(workspace->assembly), Contains(StartsWith("leal")));
    editor().viewport()->repaint();
    EXPECT_EQ(editor().document()->begin().layout()->formats().at(0).format.foreground(),
              Theme::of(window->palette()).colourOf(TokenKind::Comment));
    EXPECT_FALSE(editor().document()->isUndoAvailable());
}

TEST_F(Editing, TypingRecompilesOnceAndLeavesTheFileAlone)
{
    open("sum.c", loopSource);
    clickSource("1;");
    int runs = 0;
    QObject::connect(&workspace->builder, &Builder::runFinished, [&runs] { ++runs; });
    type("4321");
    EXPECT_EQ(status(), "Compiling…");
    settle();
    EXPECT_EQ(runs, 1);
    EXPECT_THAT(lit(workspace->assembly), Contains(HasSubstr("43211")));
    EXPECT_EQ(scratch.read("sum.c"), loopSource);
    EXPECT_TRUE(window->isWindowModified());

    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_THAT(rowsOf(workspace->assembly), Not(Contains(HasSubstr("43211"))));
}

TEST_F(Editing, AnEditCancelsTheRunBeforeItAndTheWindowStaysAlive)
{
    // GCC would compute this for hours.
    workspace->builder.setSettings(
        {"gcc", "-O2", "-fconstexpr-ops-limit=9999999999999 -fconstexpr-loop-limit=2000000000"});
    open("f.cpp", "//constexpr int never = [] { for (int i = 0; i < 1 << 30; ++i) for (int j = 0; j < 1 << 30;) ++j; "
                  "return 0; }();\n"
                  "int f(void) { return 7; }\n");
    press(Qt::Key_1, Qt::ControlModifier);
    press(Qt::Key_Home, Qt::ControlModifier);
    for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Delete})
        QTest::keyClick(&editor(), key);
    const auto cancelIsOffered = [&] { return window->statusLine().findChild<QAbstractButton*>()->isVisible(); };
    waitUntil(cancelIsOffered);
    type("// ");
    settle();
    EXPECT_EQ(status(), "Up to date");

    editor().undo();
    waitUntil(cancelIsOffered);
    clickButton(window->statusLine(), "Cancel");
    EXPECT_THAT(status(), HasSubstr("cancelled"));
}

TEST_F(Editing, BrokenCodeKeepsTheLastGoodResultMarkedStale)
{
    open("sum.c", loopSource);
    clickSource("int s =");
    type("oops;");
    press(Qt::Key_Return);
    EXPECT_THAT(status(), AllOf(StartsWith("Stale"), HasSubstr("sum.c:2: ‘oops’ undeclared")));
    EXPECT_THAT(labelsOf(*panes().assembly), HasSubstr("stale"));
    ASSERT_THAT(editor().extraSelections(), SizeIs(1));
    EXPECT_EQ(editor().extraSelections()[0].cursor.selectedText(), "oops");
    clickRow(*panes().gimple, "_6 + s_");
    EXPECT_THAT(litSource(), ElementsAre("s += a[i] * 3 + 1"));

    const auto* list = panes().diagnostics->findChild<QTreeWidget*>();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualItemRect(list->topLevelItem(0)).topLeft() + QPoint(20, 5));
    EXPECT_EQ(editor().textCursor().blockNumber(), 1);
    EXPECT_EQ(editor().textCursor().positionInBlock(), 2);

    press(Qt::Key_1, Qt::ControlModifier);
    type("//");
    settle();
    EXPECT_EQ(status(), "Up to date");
    EXPECT_THAT(labelsOf(*panes().assembly), Not(HasSubstr("stale")));
    EXPECT_THAT(editor().extraSelections(), IsEmpty());
}

TEST_F(Editing, EachKindOfFailureHasAClearMessage)
{
    const auto setFlags = [&](const QString& flags) {
        press(Qt::Key_E, Qt::ControlModifier);
        type(flags);
        press(Qt::Key_Return);
    };
    open("empty.c", "");
    EXPECT_THAT(labelsOf(*panes().gimple), HasSubstr("empty.c is empty."));

    open("sum.c", loopSource);
    setFlags("-fbogus");
    EXPECT_THAT(status(), HasSubstr("unrecognized command-line option ‘-fbogus’"));
    setFlags("-fdisable-rtl-shorten");
    EXPECT_THAT(status(), AllOf(StartsWith("GCC crashed"), HasSubstr("can be browsed")));
    workspace->navigator.goToPass("combine");
    clickSource("* 3");
    EXPECT_THAT(lit(workspace->rtl), Not(IsEmpty()));
    EXPECT_THAT(labelsOf(*panes().assembly), HasSubstr("GCC crashed before it wrote the assembly."));

    workspace->builder.setSettings({"no-such-gcc"});
    open("other.c", loopSource);
    EXPECT_THAT(labelsOf(*panes().rtl), HasSubstr("The compiler no-such-gcc was not found"));
}

TEST_F(Editing, IndentsLikeTheFileAndReplaces)
{
    open("f.c", "int f(int n) {\n  return n;\n}\n");
    clickSource("return");
    type("if (n) {");
    press(Qt::Key_Return);
    type("n++;");
    press(Qt::Key_Return);
    type("}");
    press(Qt::Key_Return);
    EXPECT_EQ(editor().toPlainText(), "int f(int n) {\n  if (n) {\n    n++;\n  }\n  return n;\n}\n");
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Tab);
    EXPECT_TRUE(editor().toPlainText().startsWith("  int f(int n) {\n    if"));
    press(Qt::Key_Backtab, Qt::ShiftModifier);

    press(Qt::Key_H, Qt::ControlModifier);
    type("n++");
    press(Qt::Key_Tab);
    type("n += 99");
    clickButton(*panes().source, "All");
    EXPECT_EQ(editor().toPlainText(), "int f(int n) {\n  if (n) {\n    n += 99;\n  }\n  return n;\n}\n");
    EXPECT_THAT(rowsOf(workspace->assembly), Contains(HasSubstr("99")));
}

TEST_F(Editing, SavingChangesOnlyWhatWasEdited)
{
    open("f.c", "\xEF\xBB\xBF// no\xC2\xA0"
                "break\r\nint f(void) { return 1; }");
    clickSource("1;");
    type("2");
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(scratch.read("f.c"), "\xEF\xBB\xBF// no\xC2\xA0"
                                   "break\r\nint f(void) { return 21; }");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_EQ(preferences.recentFiles(), QStringList{scratch.path("f.c")});
}

TEST_F(Editing, AFileThatIsNotUtf8IsReadOnlyAndStillLinked)
{
    open("f.c", "int f(int x) { /*\xE9\xE9*/ return x * 9; }\n");
    EXPECT_THAT(labelsOf(*panes().source), HasSubstr("not UTF-8"));
    clickSource("* 9");
    type("zzz");
    EXPECT_FALSE(workspace->document.isModified());
    EXPECT_THAT(litSource(), ElementsAre("x * 9"));
}

TEST_F(Editing, AChangeOnDiskIsLoadedButNeverReplacesAnEdit)
{
    open("f.c", "int f(void) { return 1; }\n");
    for (const QByteArray number : {"22", "33"}) {
        std::ignore = scratch.write("f.c", "int f(void) { return " + number + "; }\n");
        waitUntil([&] { return Value(rowsOf(workspace->assembly), Contains(HasSubstr(number.toStdString()))); });
    }
    clickSource("33");
    type("7");
    std::ignore = scratch.write("f.c", "int f(void) { return 44; }\n");
    waitUntil([&] { return Value(labelsOf(*panes().source), HasSubstr("changed on disk")); });
    settle();
    EXPECT_THAT(rowsOf(workspace->assembly), Contains(HasSubstr("733")));

    answerWith(QMessageBox::Cancel);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(scratch.read("f.c").contains("44"));
    clickButton(*panes().source, "Reload");
    EXPECT_THAT(rowsOf(workspace->assembly), Contains(HasSubstr("44")));
    editor().undo();
    EXPECT_TRUE(editor().toPlainText().contains("733"));
}

TEST_F(Editing, ADroppedOrRecentFileOpensAfterAskingAboutEdits)
{
    open("f.c", "int f(void) { return 1; }\n");
    clickSource("1;");
    type("5");
    answerWith(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    EXPECT_EQ(lastQuestion, "Save the changes to f.c?");

    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(scratch.write("sum.c", loopSource))});
    const QPoint overEditor = editor().mapTo(window.get(), QPoint(80, 80));
    QDragEnterEvent enter(overEditor, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent drop(overEditor, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    answerWith(QMessageBox::Save);
    QApplication::sendEvent(window->windowHandle(), &enter);
    QApplication::sendEvent(window->windowHandle(), &drop);
    settle();
    EXPECT_EQ(function(), "sum");
    EXPECT_TRUE(scratch.read("f.c").contains("51"));

    auto* recent = window->findChild<QMenu*>("recent");
    Q_EMIT qobject_cast<QMenu*>(recent->parent())->aboutToShow();
    recent->actions().at(1)->trigger();
    settle();
    EXPECT_EQ(function(), "f");
}

TEST_F(Editing, AFastResultIsMarkedUntilItIsCheckedAndKeepsItsSelection)
{
    std::string whileUnchecked;
    QObject::connect(&workspace->builder, &Builder::runFinished, [&] {
        if (!workspace->builder.isUnchecked())
            return;
        whileUnchecked = labelsOf(*panes().assembly) + status();
        workspace->assembly.select(placeIn(*panes().assembly, "imull"), Navigator::Move::Jump);
    });
    open("f.c", "int a(int x) { return x * 77; }\nvoid no(void) __attribute__((warning(\"too late\")));\nvoid b(void) "
                "{ no(); }\n");
    EXPECT_THAT(whileUnchecked, AllOf(HasSubstr("unchecked"), HasSubstr("Checking against the plain compile")));
    EXPECT_THAT(labelsOf(*panes().assembly), Not(HasSubstr("unchecked")));
    EXPECT_THAT(lit(workspace->assembly), ElementsAre(StartsWith("imull")));
    EXPECT_EQ(panes().diagnostics->windowTitle(), "Diagnostics (1)");
}

TEST_F(Editing, UndoComesFromTheCacheAndAChangedHeaderDoesNot)
{
    std::ignore = scratch.write("n.h", "#define N 11\n");
    QThread::msleep(30);
    open("f.c", "#include \"n.h\"\nint f(void) { return 1000 + N; }\n");
    const CompilationPtr first = workspace->builder.compilation();
    clickSource("1000");
    type("5");
    settle();
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(workspace->builder.compilation(), first);

    std::ignore = scratch.write("n.h", "#define N 22\n");
    waitUntil([&] { return Value(rowsOf(workspace->assembly), Contains(HasSubstr("$1022"))); });
}

TEST_F(Editing, TheDocumentFollowsEveryKindOfEdit)
{
    open("sum.c", loopSource);
    workspace->builder.setTypingPause(std::chrono::minutes(1));
    std::mt19937 random(5);
    const QStringList pieces{"", "x", "\n", "é\n\n𝄞", "a\r\nb", "}\n"};
    for (int round = 0; round < 400; ++round) {
        QTextCursor cursor(editor().document());
        for (const auto mode : {QTextCursor::MoveAnchor, QTextCursor::KeepAnchor})
            cursor.movePosition(QTextCursor::Right, mode, int(random() % (mode == QTextCursor::MoveAnchor ? 90 : 12)));
        editor().setTextCursor(cursor);
        const std::array<std::function<void()>, 6> edits{
            [&] { editor().undo(); },
            [&] { editor().redo(); },
            [&] { QTest::keyClick(&editor(), Qt::Key_Tab); },
            [&] { QTest::keyClick(&editor(), Qt::Key_Return); },
            [&] { replaceAll(*editor().document(), "x", "y\n"); },
            [&] { editor().insertPlainText(pieces[qsizetype(random() % 6)]); }};
        edits[std::min<std::size_t>(random() % 9, 5)]();
        ASSERT_EQ(workspace->document.text(), editor().toPlainText()) << round;
    }
    editor().selectAll();
    editor().cut();
    EXPECT_EQ(workspace->document.text(), "");
}

TEST_F(Editing, ALargeFileLoadsWholeAndOpensAtItsFunction)
{
    const QByteArray text = QByteArray("// one of many lines\n").repeated(12000) + loopSource;
    open("large.c", text);
    waitUntil([&] { return !editor().isReadOnly(); });
    EXPECT_EQ(editor().toPlainText().toUtf8(), text);
    EXPECT_FALSE(editor().document()->isUndoAvailable());
    EXPECT_EQ(editor().textCursor().blockNumber(), 12000);
}
