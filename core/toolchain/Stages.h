#pragma once

#include "process/WorkFolder.h"
#include "toolchain/Invocation.h"

#include <array>

namespace gimlet {

enum class Stage { Preprocess, Compile, Assemble, Link };
constexpr std::array allStages{Stage::Preprocess, Stage::Compile, Stage::Assemble, Stage::Link};

/// What the driver would run for a stage, in the user's folder and with the files in between kept.
struct StageCommand {
    /// Empty for a stage that the file does not go through.
    QStringList words;
    QString input;
    QString output;
};

/// It only asks the driver, which runs nothing.
Result<std::array<StageCommand, allStages.size()>> stageCommands(const Toolchain& toolchain, const CompileInput& input,
                                                                 const std::stop_token& stop);

/// Takes a source through the stages in a folder of its own, and asks binutils about what they make. Each stage needs
/// the one before it, except that compiling preprocesses by itself.
class StageRunner {
public:
    StageRunner(Toolchain toolchain, CompileInput input, std::stop_token stop);

    Result<QByteArray> preprocess() { return runCompiler(QStringLiteral("-E")); }
    Result<QByteArray> compile() { return runCompiler(QStringLiteral("-S")); }
    /// Returns the assembler's listing.
    Result<QByteArray> assemble();
    /// The linker says which files it reads, and where it finds each of `symbols`.
    ProcessResult link(const QStringList& symbols);

    enum class Product { Object, Program };
    /// What objdump prints, or why it could not.
    [[nodiscard]] QString objdump(Product product, const QStringList& options) const;

private:
    Result<QByteArray> runCompiler(const QString& stage);
    [[nodiscard]] QString scratchFile(const QString& name) const { return (*m_folder)->filePath(name); }
    [[nodiscard]] ProcessResult runDriver(const QStringList& arguments) const;

    Toolchain m_toolchain;
    CompileInput m_input;
    std::stop_token m_stop;
    Result<WorkFolderPtr> m_folder = WorkFolder::make();
    QString m_assemblyFile;
};

} // namespace gimlet
