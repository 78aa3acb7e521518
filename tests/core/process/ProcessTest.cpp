#include "process/Process.h"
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
    EXPECT_EQ(runProcess({"sleep", {"60"}, {}, {}, {}, 50ms}).sentence,
              "sleep was stopped after 0.05 s without finishing.");
    EXPECT_EQ(runProcess({"yes"}).ending, Ending::TooMuchOutput);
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

    const auto isAlive = [&] {
        QFile status("/proc/" + scratch.read("pid").trimmed() + "/stat");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
    };
    for (int tries = 0; tries < 2000 && isAlive(); ++tries)
        std::this_thread::sleep_for(5ms);
    EXPECT_FALSE(isAlive());
}
