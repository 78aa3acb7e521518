// Nothing that the user has typed is lost, whatever happens to Gimlet, the file, the disk or the settings.

#include "WindowTest.h"

#include "bars/NoticeBar.h"
#include "process/Files.h"
#include "support/Mutator.h"

#include <QMessageBox>
#include <QScopeGuard>

#include <csignal>
#include <sys/resource.h>

using namespace testing;

namespace gimlet::test {
namespace {

class Recovering : public WindowTest {
protected:
    void editFile()
    {
        open("f.c", "int f(void) { return 1; }\r\n");
        clickSource("1;");
        type("7");
    }

    [[nodiscard]] QFileInfoList drafts() const { return QDir(preferences.draftFolder()).entryInfoList({"*.json"}); }

    /// What is on the disk stays as it is now, although this Gimlet ends in good order.
    void killAndStart(const std::function<void()>& meanwhile = [] {})
    {
        waitUntil([&] { return !drafts().isEmpty(); });
        const QString path = drafts().front().filePath();
        const QByteArray left = *contentsOf(path);
        window.reset();
        workspace.reset();
        replaceFile(path, left);
        meanwhile();
        startAgain();
    }

    void startAgain()
    {
        start();
        window->recover();
        settle();
    }

    [[nodiscard]] std::string notices() const
    {
        std::string text;
        for (const NoticeBar* bar : window->findChildren<NoticeBar*>())
            text += labelsOf(*bar);
        return text;
    }
};

TEST_F(Recovering, EditsComeBackAfterAKillAndSaveIntoTheirFile)
{
    editFile();
    killAndStart();
    EXPECT_THAT(notices(), HasSubstr("f.c had unsaved edits"));
    clickButton(*window, "Restore Them");
    EXPECT_THAT(rowsOf(workspace->assembly), Contains(HasSubstr("$71")));
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_THAT(drafts(), SizeIs(1));

    trigger("save");
    EXPECT_EQ(scratch.read("f.c"), "int f(void) { return 71; }\r\n");
    waitUntil([&] { return drafts().isEmpty(); });
}

TEST_F(Recovering, RestoredEditsNeverSilentlyReplaceANewerFile)
{
    editFile();
    killAndStart([&] { scratch.write("f.c", "int f(void) { return 2; }\n"); });
    clickButton(*window, "Restore Them");
    EXPECT_THAT(labelsOf(*panes().source), HasSubstr("changed on disk"));
    EXPECT_TRUE(editor().toPlainText().contains("71"));

    killAndStart([&] { QFile::remove(scratch.path("f.c")); });
    clickButton(*window, "Restore Them");
    EXPECT_TRUE(editor().toPlainText().contains("71"));
    EXPECT_EQ(workspace->document.absolutePath(), "");
}

TEST_F(Recovering, ASignalKeepsTheLastKeyAndOnlyTheUserGivesEditsUp)
{
    editFile();
    startAgain();
    clickButton(*window, "Dismiss");
    startAgain();
    EXPECT_TRUE(claimAbandonedDrafts(preferences.draftFolder()).empty()) << "another Gimlet would offer them too";
    clickButton(*window, "Discard Them");
    EXPECT_THAT(drafts(), IsEmpty());

    editFile();
    waitUntil([&] { return !drafts().isEmpty(); });
    EXPECT_TRUE(claimAbandonedDrafts(preferences.draftFolder()).empty());
    answerWith(QMessageBox::Discard);
    EXPECT_TRUE(window->close());
    startAgain();
    EXPECT_EQ(notices(), "");
}

TEST_F(Recovering, AFullDiskIsAMessageAndTheFileStaysWhole)
{
    editFile();
    settle();
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{8, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    answerWith(QMessageBox::Ok);
    {
        const auto restore = qScopeGuard([&] { ::setrlimit(RLIMIT_FSIZE, &usual); });
        ::setrlimit(RLIMIT_FSIZE, &tiny);
        std::ignore = window->files().save();
    }
    EXPECT_THAT(lastQuestion, HasSubstr("f.c could not be saved"));
    EXPECT_EQ(scratch.read("f.c"), "int f(void) { return 1; }\r\n");
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Recovering, SavingLooksAtTheDiskFirstAndADeletedFileCountsAsUnsaved)
{
    editFile();
    scratch.write("f.c", "int theirs;\n");
    answerWith(QMessageBox::Cancel);
    EXPECT_FALSE(window->files().save());
    EXPECT_EQ(scratch.read("f.c"), "int theirs;\n");

    clickButton(*panes().source, "Reload");
    QFile::remove(scratch.path("f.c"));
    waitUntil([&] { return window->isWindowModified(); });
    EXPECT_THAT(labelsOf(*panes().source), HasSubstr("no longer on disk"));
    trigger("save");
    EXPECT_EQ(scratch.read("f.c"), "int theirs;\n");
}

TEST_F(Recovering, DamagedSettingsAreToldOfOnceAndTheWindowWorks)
{
    preferences.addRecentFile("/kept.c");
    ASSERT_TRUE(window->close());
    waitUntil([&] { return contentsOf(scratch.path("settings.ini")).value_or("").contains("docks"); });
    const std::string whole = scratch.read("settings.ini").toStdString();
    int toldOf = 0;
    for (unsigned seed = 0; seed < 12; ++seed) {
        const QString file =
            scratch.write(QString::number(seed), QByteArray::fromStdString(Mutator(seed).damaged(whole)));
        Preferences damaged(file);
        Workspace otherSpace(cacheFolder());
        MainWindow other(otherSpace, damaged);
        other.recover();
        other.show();
        EXPECT_TRUE(other.panes().source->isVisible()) << seed;
        toldOf += int(other.findChild<NoticeBar*>() && QFile::exists(file + ".damaged"));
        EXPECT_FALSE(Preferences(scratch.write(QString("again%1").arg(seed), *contentsOf(file))).repair()) << seed;
    }
    EXPECT_GT(toldOf, 5);
}

TEST_F(Recovering, ACompilerThatIsKilledLeavesAWindowThatWorks)
{
    const QString compiler = scratch.script("cc", "[ -e doomed ] && kill -KILL $$\nexec gcc \"$@\"");
    scratch.write("compile_commands.json", R"([{"directory": ".", "file": "sum.c", "command": "gcc -O2 sum.c"}])");
    open("sum.c", loopSource);
    scratch.write("doomed", "");
    workspace->builder.chooseCompiler(compiler);
    settle();
    EXPECT_THAT(status(), HasSubstr("cc crashed or was killed."));
    QFile::remove(scratch.path("doomed"));
    trigger("rebuild");
    EXPECT_EQ(status(), "Up to date");
}

TEST_F(Recovering, ABrokenDatabaseNearAFileDoesNotKeepItShut)
{
    scratch.write("compile_commands.json", R"([{"directory": "gone", "file": "../sum.c", "command": "gcc sum.c"})");
    open("sum.c", loopSource);
    EXPECT_THAT(notices(), AllOf(HasSubstr("not valid JSON"), HasSubstr("without its project's flags")));
    EXPECT_EQ(function(), "sum");
}

} // namespace
} // namespace gimlet::test
