#pragma once

#include "process/Process.h"
#include "support/Support.h"

#include <QCoreApplication>
#include <QDir>

#include <gmock/gmock.h>

namespace gimlet::test {

/// Runs the real compilers in a folder of the test's own.
class FrontEndTest : public testing::Test {
protected:
    static QString builtProgram(const QString& name) { return QCoreApplication::applicationDirPath() + '/' + name; }
    static QByteArray example(const QString& name)
    {
        QFile file(casePath("../../resources/examples/" + name));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    ProcessResult run(const QString& program, const QString& arguments, const QByteArray& input = {})
    {
        environment.insert({{"TMPDIR", temporary.path()}, {"LC_ALL", "C"}});
        return runProcess({program, words(arguments), scratch.path(), environment, input, std::chrono::minutes(1)});
    }

    ProcessResult gcctiny(const QString& arguments) { return run(builtProgram("gcctiny"), arguments); }

    /// Of the program, with a space for each newline.
    QString outputOf(const QByteArray& program, const QString& flags, const QByteArray& input = {})
    {
        scratch.write("f.tiny", program);
        const ProcessResult compiled = gcctiny(flags + " f.tiny -o f");
        if (!compiled.succeeded())
            return compiled.sentence + compiled.errors;
        ProcessResult result = run(scratch.path("f"), "", input);
        EXPECT_TRUE(result.succeeded()) << result.sentence.toStdString() << result.errors.toStdString();
        return result.output.replace('\n', ' ').trimmed();
    }

    /// One a line, without the file's name and the word "error".
    QString errorsOf(const QByteArray& program)
    {
        scratch.write("f.tiny", program);
        ProcessResult result = gcctiny("-fsyntax-only -fdiagnostics-plain-output f.tiny");
        EXPECT_EQ(result.ending, Ending::Exited);
        EXPECT_EQ(result.exitCode, result.errors.isEmpty() ? 0 : 1);
        return result.errors.replace("f.tiny:", "").replace(": error:", "").trimmed();
    }

    void TearDown() override { EXPECT_EQ(temporary.entries(), QStringList()); }

    Scratch scratch;
    Scratch temporary;
    QMap<QString, QString> environment;
};

} // namespace gimlet::test
