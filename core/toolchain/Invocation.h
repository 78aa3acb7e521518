#pragma once

#include "toolchain/Toolchain.h"

#include <optional>

namespace gimlet {

/// The user's own command: `cd folder && gcc flags -S path`.
struct CompileInput {
    QString folder;
    /// As the user wrote it, since `__FILE__` repeats it.
    QString path;
    QStringList flags;
    /// What to compile in place of what is on disk.
    std::optional<QByteArray> unsavedBytes;
};

/// One run of GCC, with all that it writes kept in a work folder.
class Invocation {
public:
    static Result<Invocation> prepare(const Toolchain& toolchain, const CompileInput& input, const QString& workFolder);

    /// Asks for every pass's dump and for the tags that tie instructions to insns.
    void addDumps(const QString& finalInsnsFile);
    void addArguments(const QStringList& arguments) { m_command.arguments += arguments; }

    [[nodiscard]] const Command& command() const { return m_command; }
    [[nodiscard]] QString assemblyFile() const;

    /// After the run: false if GCC compiled the file on disk although there was an unsaved buffer.
    [[nodiscard]] bool readTheRightText() const;

private:
    Invocation(Command command, QString workFolder);

    bool overlay(const QString& path, const QByteArray& bytes);
    void pointToProfile(const CompileInput& input);

    Command m_command;
    QString m_workFolder;
};

/// Where the user's own command would look for its profile; absent if the flags use none.
std::optional<QString> profileFile(const CompileInput& input);

} // namespace gimlet
