#pragma once

#include "support/Support.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <gmock/gmock.h>

namespace gimlet::test {

/// The real executable, which must leave no temporary file.
class Commands : public testing::Test {
protected:
    void SetUp() override
    {
        std::ignore = scratch.write("f.c", "int g(int);\nint first(int x) { return x; }\nint f(int a, int x) {\n  if "
                                           "(a > 0)\n    return g(a * x);\n  return 0;\n}\n");
    }

    [[nodiscard]] Command commandFor(const QString& arguments) const
    {
        return {QCoreApplication::applicationDirPath() + "/gimlet",
                words(arguments),
                scratch.path(),
                {{"XDG_CACHE_HOME", cacheHome},
                 {"XDG_CONFIG_HOME", temporary.path()},
                 {"TMPDIR", temporary.path()},
                 {"XDG_RUNTIME_DIR", scratch.path()},
                 {"DISPLAY", ""},
                 {"WAYLAND_DISPLAY", ""},
                 {"QT_QPA_PLATFORM", ""}}};
    }

    [[nodiscard]] ProcessResult gimlet(const QString& arguments) const { return runProcess(commandFor(arguments)); }

    [[nodiscard]] QJsonObject json(const QString& arguments) const
    {
        const ProcessResult result = gimlet("--json " + arguments);
        EXPECT_EQ(result.exitCode, 0) << result.errors.constData();
        QJsonObject object = QJsonDocument::fromJson(result.output).object();
        EXPECT_EQ(object["format"], 1);
        return object;
    }

    void expectFailure(const QString& arguments, int status, const std::string& reason) const
    {
        const ProcessResult result = gimlet(arguments);
        EXPECT_EQ(result.exitCode, status) << arguments.toStdString();
        EXPECT_THAT(result.errors.toStdString(), testing::HasSubstr(reason));
        EXPECT_THAT(result.output.toStdString(), testing::IsEmpty());
    }

    void TearDown() override { EXPECT_EQ(temporary.entries(), QStringList()); }

    Scratch scratch;
    Scratch temporary;
    QString cacheHome = GIMLET_TEST_CACHE;
};

} // namespace gimlet::test
