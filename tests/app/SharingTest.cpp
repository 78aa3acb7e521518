#include "WindowTest.h"
#include "bars/NoticeBar.h"
#include "panes/Arrangement.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>

using namespace gimlet;
using namespace gimlet::test;
using namespace testing;

namespace {

class Sharing : public WindowTest {
protected:
    /// Triggers an action and types a name into its file dialog.
    void saveThrough(const QString& action, const QString& name)
    {
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                poll.stop();
                suggestion = dialog->selectedFiles().value(0);
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(scratch.path(name));
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        poll.start(5);
        trigger(action);
    }

    void reopen(const QString& name)
    {
        start();
        window->files().open(scratch.path(name));
        settle();
    }

    [[nodiscard]] SavedLayout layout() const { return layoutOf(*window, panes().all()); }

    void expectLayout(const SavedLayout& expected) const
    {
        constexpr int tolerance = 15;
        for (const SavedLayout now = layout(); const QString& name : expected.keys()) {
            const QRect place = now[name].place;
            EXPECT_LT((place.topLeft() - expected[name].place.topLeft()).manhattanLength() +
                          (place.bottomRight() - expected[name].place.bottomRight()).manhattanLength(),
                      2 * tolerance)
                << name.toStdString();
            EXPECT_EQ(now[name].isInFront, expected[name].isInFront) << name.toStdString();
            EXPECT_EQ(now[name].options, expected[name].options) << name.toStdString();
        }
    }

    QString suggestion;
};

} // namespace

TEST_F(Sharing, AnExplorationComesBackAsItWasSaved)
{
    open("a.c", QByteArray("int first(void) { return 1; }\n") + loopSource);
    trigger("-O1");
    clickSource("a[i]");
    workspace->navigator.goToPass("ivopts");
    trigger("gimpleStyle");
    trigger("changes");
    clickRow(*panes().gimple, "* 3");
    panes().rtl->hide();
    panes().log->raise();
    window->resizeDocks({panes().source}, {600}, Qt::Horizontal);
    settle();
    const Selection selection = workspace->navigator.selection();
    const SavedLayout before = layout();
    saveThrough("saveExploration", "talk");
    EXPECT_EQ(suggestion, scratch.path("a.gimlet"));
    EXPECT_EQ(preferences.recentFiles().front(), scratch.path("talk.gimlet"));
    QFile::remove(scratch.path("a.c"));

    reopen("talk.gimlet");
    EXPECT_EQ(workspace->navigator.selection(), selection);
    EXPECT_EQ(*workspace->builder.settings().flags(), words("-O1"));
    EXPECT_TRUE(workspace->baseline.isShown());
    EXPECT_THAT(litSource(), ElementsAre("a[i] * 3"));
    EXPECT_EQ(window->findChild<NoticeBar*>(), nullptr);
    expectLayout(before);
    open("own.c", loopSource);
    EXPECT_EQ(*workspace->builder.settings().flags(), words("-O2"));
}

TEST_F(Sharing, PanesThatWereMovedComeBackThere)
{
    open("a.c", loopSource);
    window->splitDockWidget(panes().source, panes().assembly, Qt::Vertical);
    window->tabifyDockWidget(panes().gimple, panes().rtl);
    panes().pass->hide();
    settle();
    panes().gimple->raise();
    settle();
    const SavedLayout before = layout();
    saveThrough("saveExploration", "moved.gimlet");
    reopen("moved.gimlet");
    expectLayout(before);
    panes().pass->takeFocus();
    settle();
    EXPECT_FALSE(layout()["pass"].place.isEmpty());
}

TEST_F(Sharing, VersionOneOpensByADropAndSavingGoesBackIntoIt)
{
    QFile::copy(GIMLET_RECORDED "/version-1.gimlet", scratch.path("class.gimlet"));
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(scratch.path("class.gimlet"))});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    QApplication::sendEvent(window.get(), &drop);
    settle();
    EXPECT_EQ(function() + " " + workspace->navigator.selection().pass.toString(), "scale tree:ivopts");
    EXPECT_THAT(litSource(), ElementsAre("a[i] * FACTOR"));
    EXPECT_TRUE(panes().rtl->isHidden());
    EXPECT_EQ(preferences.recentFiles().front(), scratch.path("class.gimlet"));

    const QByteArray bytes = workspace->document.input().bytes;
    clickSource("OFFSET");
    editor().insertPlainText("76 + ");
    settle();
    EXPECT_TRUE(workspace->document.save().has_value());
    trigger("save");
    EXPECT_FALSE(workspace->document.isModified());
    const PackedBuild saved = readExploration(scratch.path("class.gimlet"))->build;
    EXPECT_EQ(saved.source.bytes, QByteArray(bytes).replace("OFFSET", "76 + OFFSET"));
    EXPECT_THAT(saved.headers, SizeIs(1));
    saveThrough("saveAs", "mine.c");
    EXPECT_EQ(suggestion, scratch.path("class.c"));
    EXPECT_EQ(scratch.read("mine.c"), saved.source.bytes);
}

TEST_F(Sharing, ItAsksBeforeAPluginAndSaysWhatDiffers)
{
    SavedExploration saved{
        {{}, {"a.c", loopSource}, {}, words("-O1 -fplugin=./p.so"), "gcc-99", "99.1.0", "x86_64-linux-gnu"}, {}};
    answerWith(QMessageBox::No);
    open("x.gimlet", *encode(saved));
    EXPECT_THAT(lastQuestion, HasSubstr("-fplugin=./p.so"));
    EXPECT_EQ(*workspace->builder.settings().flags(), words("-O1"));
    EXPECT_EQ(status(), "Up to date");
    EXPECT_THAT(labelsOf(*window->findChild<NoticeBar*>()),
                AllOf(HasSubstr("gcc-99"), HasSubstr("saved with GCC 99.1.0"), HasSubstr("did not allow: -fplugin")));

    // The answer holds for this file, and not for another of its name.
    open("x.gimlet", *encode(saved));
    saved.build.headers.append(PackedFile{"p.so", "other"});
    lastQuestion.clear();
    answerWith(QMessageBox::No);
    open("x.gimlet", *encode(saved));
    EXPECT_THAT(lastQuestion, HasSubstr("-fplugin=./p.so"));

    open("own.c", loopSource);
    EXPECT_EQ(window->findChild<NoticeBar*>(), nullptr);
    answerWith(QMessageBox::Ok);
    open("x.gimlet", "{\"format\": ");
    EXPECT_THAT(lastQuestion, HasSubstr("damaged"));
    EXPECT_EQ(workspace->document.fileName(), "own.c");
}

TEST_F(Sharing, TheFileMenuExportsWhatAPaneShows)
{
    open("a.c", loopSource);
    workspace->navigator.goToPass("ivopts");
    for (const auto& [pane, text] : {std::pair<QString, std::string>("gimple", "bb2 -> "),
                                     {"source", "s += a[i] * 3 + 1;"},
                                     {"assembly", "addl"},
                                     {"log", "Candidate"},
                                     {"sideBySide", "column2"}}) {
        window->findChild<QDockWidget*>(pane)->show();
        saveThrough("export-" + pane, pane + ".dot");
        EXPECT_THAT(scratch.read(pane + ".dot").toStdString(), HasSubstr(text));
    }
    saveThrough("export-sideBySide", "sides.png");
    EXPECT_GT(QImage(scratch.path("sides.png")).width(), 1000);
    saveThrough("exportJourney", "page");
    EXPECT_THAT(scratch.read("page.html").toStdString(), HasSubstr("tree:ivopts"));

    editor().insertPlainText("broken(");
    answerWith(QMessageBox::Ok);
    trigger("export-assembly");
    EXPECT_THAT(lastQuestion, HasSubstr("not from the present text"));
}
