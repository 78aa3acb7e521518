#pragma once

#include "toolchain/Dependencies.h"
#include "toolchain/Toolchain.h"

namespace gimlet {

/// The user's own command: `cd folder && gcc flags -S path`.
struct CompileInput {
    QString folder;
    /// As the user wrote it, since `__FILE__` repeats it.
    QString path;
    QStringList flags;
    /// What is compiled under that name, whatever is on disk.
    QByteArray bytes;
    bool isOnDisk = true;
    Limits limits = compilerLimits();
};

/// All that decides a result but the text and the files that it includes.
QByteArray describeCommand(const Toolchain& toolchain, const CompileInput& input);

/// One run of GCC, with all that it writes kept in a work folder.
class Invocation {
public:
    /// `stage` is `-S`, `-E` or `-c`.
    static Result<Invocation> prepare(const Toolchain& toolchain, const CompileInput& input, const QString& workFolder,
                                      const QString& stage = QStringLiteral("-S"));

    /// Asks for every pass's dump.
    void addDumps(const QString& finalInsnsFile);
    void addArguments(const QStringList& arguments) { m_command.arguments += arguments; }
    void setBackground() { m_command.inBackground = true; }

    /// What Gimlet adds to a compile to see into it. None of them changes an instruction.
    static QStringList ownFlags();

    [[nodiscard]] const Command& command() const { return m_command; }
    [[nodiscard]] QString outputFile() const;

    /// The assembly of `--coverage` names its profile, and GCC takes that name from the work folder too.
    [[nodiscard]] std::string withUsersPaths(std::string assembly) const;

    /// After the run: false if GCC compiled the file on disk although that holds another text.
    [[nodiscard]] bool readTheRightText() const;
    /// After the run. Absent if it cannot be told what GCC read.
    [[nodiscard]] std::optional<Dependencies> dependencies() const;

private:
    Invocation(Command command, CompileInput input, QString workFolder);

    bool overlay();
    void pointToProfile();
    [[nodiscard]] QStringList filesOpened() const;

    Command m_command;
    CompileInput m_input;
    QString m_workFolder;
    timespec m_start = Dependencies::now();
};

} // namespace gimlet
