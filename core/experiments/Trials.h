#pragma once

#include "process/WorkFolder.h"
#include "toolchain/Invocation.h"

#include <QHash>

namespace gimlet {

/// What a run of the program, or of the user's test, is judged by.
struct Behaviour {
    Ending ending = Ending::Exited;
    /// The exit status, or the signal.
    int status = 0;
    QByteArray output;

    bool operator==(const Behaviour&) const = default;
};

/// Builds one source into a program again and again, with more flags each time, and runs it.
class Trials {
public:
    /// `test` is run in place of the program, unless it is empty. The program's path stands for each `{}` in it, or
    /// else comes last.
    Trials(Toolchain toolchain, CompileInput input, QStringList test, std::stop_token stop);

    /// The failure is why it did not compile.
    Result<QByteArray> assemblyWith(const QStringList& flags);
    /// Links and runs it, unless the same assembly has been run before.
    Result<Behaviour> behaviourOf(const QByteArray& assembly);
    /// Whether further runs behave as the first did.
    bool isRepeatable(const QByteArray& assembly);

    /// A file that lasts as long as this does.
    [[nodiscard]] QString scratchFile(const QString& name) const
    {
        return m_folder ? (*m_folder)->filePath(name) : QString();
    }

private:
    std::optional<Failure> link(const QByteArray& assembly);
    [[nodiscard]] Result<Behaviour> run() const;

    Toolchain m_toolchain;
    CompileInput m_input;
    QStringList m_test;
    std::stop_token m_stop;
    Result<WorkFolderPtr> m_folder = WorkFolder::make();
    QHash<QByteArray, Behaviour> m_behaviours;
};

} // namespace gimlet
