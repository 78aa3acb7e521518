#include "toolchain/Flags.h"
#include "source/BuildSettings.h"
#include "support/Support.h"

#include <gtest/gtest.h>

#include <random>

using namespace gimlet;
using namespace gimlet::test;

TEST(Flags, SplitAsAShellWouldAndExpandNothing)
{
    EXPECT_EQ(words(R"( -DA="x y"  '-DB="q"' -DC=\"z\" "" $HOME)"),
              (QStringList{"-DA=x y", "-DB=\"q\"", "-DC=\"z\"", "", "$HOME"}));
    EXPECT_EQ(splitFlags("-DA='x").failure().message, "The flags have a ' that is never closed.");
}

TEST(Flags, JoiningAndSplittingGiveTheWordsBack)
{
    std::mt19937 random(1);
    const QString alphabet = "a-= \"'\\$é";
    for (int round = 0; round < 500; ++round) {
        QStringList flags(static_cast<qsizetype>(random() % 4));
        for (QString& flag : flags) {
            for (auto length = random() % 6; length > 0; --length)
                flag += alphabet[qsizetype(random() % std::size_t(alphabet.size()))];
        }
        EXPECT_EQ(words(joinFlags(flags)), flags);
    }
}

TEST(Flags, OutputsAreDroppedAndFlagsThatMakeNoCodeAreNamed)
{
    EXPECT_EQ(*flagsForCapture(words("-O2 -c -o x.o -MD -MF x.d -save-temps -D -o -fopenmp")),
              words("-O2 -D -o -fopenmp"));
    for (const QString flag : {"-E", "-fsyntax-only", "-flto=auto"})
        EXPECT_TRUE(flagsForCapture({flag}).failure().message.contains(flag));
    EXPECT_TRUE(flagsForCapture(words("-flto -fno-lto")));
}

TEST(BuildSettings, TheLevelShownIsTheOneThatGccObeys)
{
    BuildSettings settings;
    settings.setFlags(words("-O1 -g -O3"));
    EXPECT_EQ(*settings.flags(), words("-O3 -g"));
    settings.moreFlags = "-Ofast -g";
    EXPECT_EQ(settings.effectiveLevel(), "-Ofast");
    settings.setLevel("-Os");
    EXPECT_EQ(*settings.flags(), words("-Os -g"));
    settings.setFlags({"-g"});
    EXPECT_EQ(settings.effectiveLevel(), "-O0");
}
