#include "process/Process.h"
#include "process/WorkFolder.h"
#include "support/Support.h"

#include <QFile>

#include <gmock/gmock.h>

#include <thread>

using namespace gimlet;
using namespace std::chrono_literals;

TEST(Process, PassesInputAndArgumentsAsTheyAre)
{
    EXPECT_EQ(runProcess({"cat", {}, {}, {}, "in\n"}).output, "in\n");
    EXPECT_EQ(runProcess({"printf", {"%s", "$HOME; `x` *"}}).output, "$HOME; `x` *");
}

TEST(Process, HasASentenceForEachEnding)
{
    EXPECT_EQ(runProcess({"sh", {"-c", "exit 3"}}).sentence, "sh ended with status 3.");
    EXPECT_EQ(runProcess({"sh", {"-c", "kill -SEGV $$"}}).sentence, "sh crashed or was killed.");
    EXPECT_TRUE(runProcess({"/no/such/program"}).sentence.startsWith("/no/such/program could not be started"));
    EXPECT_EQ(runProcess({"sleep", {"60"}, {}, {}, {}, {50ms}}).sentence,
              "sleep was stopped after 0.05 s without finishing.");
    EXPECT_EQ(runProcess({"yes"}).ending, Ending::TooMuchOutput);
}

TEST(Process, TheFirstErrorOfAFailedLinkIsTheLinkersReason)
{
    const test::Scratch scratch;
    const ProcessResult result = runProcess(
        {"gcc", {"-xc", "-"}, scratch.path(), {{"LC_ALL", "C"}}, "int absent(void); int main() { return absent(); }"});
    EXPECT_THAT(result.firstError().toStdString(), testing::HasSubstr("undefined reference to `absent'"));
}

TEST(Process, StoppingKillsTheChildsChildrenToo)
{
    const test::Scratch scratch;
    std::stop_source stop;
    const std::jthread canceller([&] {
        while (!QFile::exists(scratch.path("pid")))
            std::this_thread::sleep_for(5ms);
        stop.request_stop();
    });
    const ProcessResult result =
        runProcess({"sh", {"-c", "sleep 200 & echo $! > new; mv new pid; wait"}, scratch.path()}, stop.get_token());
    EXPECT_EQ(result.ending, Ending::Cancelled);

    EXPECT_TRUE(test::eventually([&] { return !test::isAlive(scratch.read("pid").trimmed().toInt()); }));
}

TEST(Process, WhatAChildLeavesRunningIsKilled)
{
    const pid_t orphan = runProcess({"sh", {"-c", "sleep 200 >/dev/null 2>&1 & echo $!"}}).output.trimmed().toInt();
    ASSERT_GT(orphan, 0);
    EXPECT_TRUE(test::eventually([&] { return !test::isAlive(orphan); }));
}

TEST(Process, ABusyChildIsNotTakenForOneThatHangs)
{
    EXPECT_EQ(runProcess({"sh", {"-c", "sleep 60; true"}, {}, {}, {}, {.idleTime = 300ms}}).sentence,
              "sh was stopped because it had done nothing for 0.3 s.");
    EXPECT_EQ(runProcess({"sh", {"-c", "(while :; do :; done); true"}, {}, {}, {}, {1s, 300ms}}).sentence,
              "sh was stopped after 1 s without finishing.");
}

TEST(WorkFolders, OnlyThoseThatNobodyHoldsAreSwept)
{
    const test::Scratch place;
    const WorkFolderPtr held = *WorkFolder::make(place.path());
    place.write("gimlet-killed/.gimlet-work-lock", "");
    place.write("gimlet-killed/deep/dump", "x");
    place.write("gimlet-source/mine.c", "x");
    place.write("elsewhere/.gimlet-work-lock", "");
    QFile::link(place.path("elsewhere"), place.path("gimlet-linked"));
    sweepWorkFolders(place.path());
    EXPECT_THAT(place.entries(), testing::UnorderedElementsAre("elsewhere", "gimlet-linked", "gimlet-source",
                                                               QFileInfo(held->path()).fileName()));
}
