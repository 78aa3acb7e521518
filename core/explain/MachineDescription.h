#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

class QFile;

namespace gimlet {

/// A `match_operand` or one of its kin.
struct PatternOperand {
    int number = 0;
    std::string mode;
    std::string predicate;
    /// Commas separate the alternatives.
    std::string constraint;
    /// Which operand to take at each level, to get there from the pattern of an insn that matches.
    std::vector<std::size_t> path;
};

/// One definition of a machine description, for one value of each of its iterators.
struct Definition {
    /// `insn`, `expand`, `split` or `peephole2`, as after `define_`.
    std::string kind;
    /// For an insn, its code.
    int number = 0;
    /// A split or a peephole has that of its function in GCC, such as `gen_split_12`.
    std::string name;

    std::string file;
    int line = 0;
    /// As it is written there.
    std::string text;

    std::string pattern;
    std::string condition;
    /// Of an insn.
    std::string outputTemplate;
    std::vector<PatternOperand> operands;
    /// Of a split or a peephole.
    std::string replacement;

    /// `i386.md:5710`
    [[nodiscard]] std::string place() const { return file + ':' + std::to_string(line); }
};

/// An index that core/toolchain/generator has written. It is searched where it lies, since one has 15 MB.
class MachineDescription {
public:
    /// A file that cannot be read has no definitions.
    explicit MachineDescription(const std::string& path);
    ~MachineDescription();

    [[nodiscard]] std::optional<Definition> insn(int code) const;
    /// Several can share a name.
    [[nodiscard]] std::vector<Definition> named(std::string_view name) const;

private:
    [[nodiscard]] std::string_view lineAround(std::size_t offset) const;
    [[nodiscard]] std::string_view entry(std::string_view kind, int number) const;
    [[nodiscard]] Definition read(std::string_view line) const;

    std::unique_ptr<QFile> m_file;
    std::string_view m_text;
};

} // namespace gimlet
