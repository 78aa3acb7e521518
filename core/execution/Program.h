#pragma once

#include "execution/Launcher.h"
#include "execution/Mrmr16Image.h"
#include "ir/Assembly.h"
#include "process/WorkFolder.h"
#include "toolchain/Invocation.h"

#include <QDir>

#include <map>
#include <memory>

namespace gimlet {

using Address = quint64;

/// An instruction by its number within its function, which is the same in every compile of one build.
struct InstructionAt {
    std::string function;
    int index = 0;

    auto operator<=>(const InstructionAt&) const = default;
};

/// An executable made from the lines of an assembly, and where each of them went. Addresses are the linker's.
class Program {
public:
    static Result<std::shared_ptr<const Program>> link(const Toolchain& toolchain, const CompileInput& input,
                                                       std::shared_ptr<const Assembly> assembly,
                                                       const std::stop_token& stop);

    /// Only the user can enter it.
    [[nodiscard]] QString folder() const { return m_folder->path(); }
    [[nodiscard]] QString path() const { return m_folder->filePath(QStringLiteral("program")); }
    /// Its name in the folder, or that of a copy without debugging information.
    [[nodiscard]] const QString& symbolFile() const { return m_symbolFile; }
    [[nodiscard]] const Launcher& launcher() const { return m_launcher; }
    [[nodiscard]] Command command(const QStringList& arguments, const QString& socket = {}) const;
    /// For the simulator, which has this in place of a file and a launcher.
    [[nodiscard]] const std::optional<mrmr16::Image>& image() const { return m_image; }

    /// Absent if the flags strip the symbols; nothing can be found then.
    [[nodiscard]] std::optional<Address> addressOfMain() const { return m_main; }
    /// Absent if the linker dropped it.
    [[nodiscard]] std::optional<Address> addressOf(const InstructionAt& instruction) const;
    /// The line that an address is part of, or that it pads. Absent for code that is not the assembly's.
    [[nodiscard]] std::optional<InstructionAt> instructionAround(Address address) const;
    [[nodiscard]] bool startsInstruction(Address address) const
    {
        return m_marks.contains(address) && m_marks.at(address);
    }
    [[nodiscard]] const std::string& textOf(const InstructionAt& instruction) const;
    /// All of a function's instructions, a line each.
    [[nodiscard]] QString codeOf(const std::string& function) const;
    /// Where `main` starts or, if that is in another file, where any function does.
    [[nodiscard]] std::vector<Address> entries() const;
    /// Where an exception or a `longjmp` can arrive.
    [[nodiscard]] const std::vector<Address>& landings() const { return m_landings; }

private:
    explicit Program(WorkFolderPtr folder) : m_folder(std::move(folder)) {}
    std::optional<Failure> makeExecutable(const Toolchain& toolchain, const CompileInput& input,
                                          const std::stop_token& stop);
    std::optional<Failure> makeImage(const Toolchain& toolchain, const std::stop_token& stop);
    [[nodiscard]] QByteArray labelledText() const;
    void readSymbols(const QByteArray& listing);
    void markInstructions();
    void findLandings();

    WorkFolderPtr m_folder;
    QString m_symbolFile = QFileInfo(path()).fileName();
    QString m_workingFolder;
    Launcher m_launcher;
    std::optional<mrmr16::Image> m_image;
    std::shared_ptr<const Assembly> m_assembly;
    std::map<std::string, std::vector<AsmLineId>> m_instructions;
    std::map<AsmLineId, Address> m_addresses;
    /// Where each instruction starts and, with none, where a stretch of them ends.
    std::map<Address, std::optional<InstructionAt>> m_marks;
    std::vector<Address> m_landings;
    std::optional<Address> m_main;
};

using ProgramPtr = std::shared_ptr<const Program>;

} // namespace gimlet
