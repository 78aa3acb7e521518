#pragma once

#include "execution/Program.h"
#include "session/Navigator.h"

#include <set>

namespace gimlet {

struct Breakpoints {
    /// Of the source. They outlast edits and new flags.
    std::set<int> lines;

    /// Set on a statement, an insn or an instruction. It lasts for as long as its function's code is the same.
    struct InCode {
        std::vector<InstructionAt> stops;
        std::shared_ptr<const Assembly> assembly;
    };
    std::vector<InCode> inCode;

    [[nodiscard]] bool isEmpty() const { return lines.empty() && inCode.empty(); }
};

/// What the panes show of a run: the breakpoints, and where the program stands.
class RunMarks : public QObject {
    Q_OBJECT

public:
    RunMarks(Document& document, Navigator& navigator);

    [[nodiscard]] const Breakpoints& breakpoints() const { return m_breakpoints; }
    void toggleLine(int line);
    /// Removes the breakpoints that stop in a focus or, if there are none, sets one.
    void toggle(const Focus& focus);
    void clearBreakpoints();

    /// `trail` is as in a `Moment`; empty for no position.
    void setPosition(const std::string& function, const std::vector<int>& trail);

    // These are in the function that is shown.
    [[nodiscard]] std::vector<AsmLineId> stops() const;
    [[nodiscard]] std::optional<AsmLineId> position() const;
    [[nodiscard]] std::vector<AsmLineId> trail() const;

Q_SIGNALS:
    void positionChanged();
    void breakpointsChanged();
    /// A breakpoint could not be set.
    void refused(const QString& reason);

private:
    void followEdit();
    void dropThoseInOtherCode();
    [[nodiscard]] std::vector<AsmLineId> linesOf(const std::vector<InstructionAt>& instructions) const;

    Document& m_document;
    Navigator& m_navigator;
    /// The text that the lines count in.
    SourceMapPtr m_source;
    Breakpoints m_breakpoints;
    std::vector<InstructionAt> m_trail;
};

} // namespace gimlet
