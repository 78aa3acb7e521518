#pragma once

#include "execution/Simulator.h"
#include "support/Support.h"

#include <gmock/gmock.h>

namespace gimlet::test {

/// It needs the compiler that `packaging/quickstart mrmr16` builds.
class Mrmr16Test : public testing::Test {
protected:
    void SetUp() override
    {
        const Result<Toolchain> found = findToolchain("mrmr16", cacheFolder(), {});
        ASSERT_TRUE(found) << found.failure().message.toStdString();
        toolchain = *found;
    }

    /// Writes `p.s`.
    [[nodiscard]] ProcessResult compileFile(const QString& path, const QString& flags) const
    {
        return runProcess(toolchain.command(words(flags) << "-S" << path << "-o" << scratch.path("p.s")));
    }

    [[nodiscard]] ProcessResult runFile(const QString& path, const QString& flags) const
    {
        if (const ProcessResult compiled = compileFile(path, flags); !compiled.succeeded())
            return {.sentence = QString::fromUtf8(compiled.errors)};
        return simulateFile(toolchain, scratch.path("p.s"), {});
    }

    [[nodiscard]] ProcessResult run(const QByteArray& source, const QString& flags = "-O2") const
    {
        return runFile(scratch.write("p.c", source), flags);
    }

    Toolchain toolchain;
    Scratch scratch;
};

} // namespace gimlet::test
