#pragma once

#include "execution/Stepper.h"
#include "links/CodeUnits.h"
#include "session/RunMarks.h"

namespace gimlet {

struct RunRequest {
    Stride::Kind kind = Stride::Kind::Run;
    StepUnit unit = StepUnit::Line;
    Breakpoints breakpoints;
    /// Those of the window, which may save a compile. Can be null.
    LinksPtr links;
};

struct RunAnswer {
    Arrival arrival;
    /// What could not be done as it was asked.
    QStringList notices;
};

/// One run of a checked compilation, from linking to its end. It waits, and belongs to the thread that made it.
class RunSession {
public:
    RunSession(CompilationPtr compilation, RunSettings settings, RunConsole console, QString cacheFolder,
               std::stop_token stop);

    /// The first request starts the program. What keeps it from starting is an end like any other.
    RunAnswer perform(const RunRequest& request);

private:
    /// Returns the whole run where it could not be one under gdb.
    std::optional<RunAnswer> start(const RunRequest& request);
    RunAnswer runWithoutGdb(const Failure& reason);
    /// Makes the links of those that have none yet, with one compile at most.
    void fetchLinks(std::vector<std::string> functions);
    std::set<InstructionAt> resolve(const Breakpoints& breakpoints, QStringList& notices);

    CompilationPtr m_compilation;
    RunSettings m_settings;
    RunConsole m_console;
    QString m_cacheFolder;
    std::stop_token m_stop;
    /// By symbol; null where GCC's dumps do not tell of the code that runs.
    std::map<std::string, LinksPtr> m_links;
    std::map<int, std::vector<InstructionAt>> m_stopsOfLines;
    ProgramPtr m_program;
    std::unique_ptr<Machine> m_machine;
    std::optional<Stepper> m_stepper;
};

} // namespace gimlet
