#pragma once

#include "process/Lifeline.h"
#include "process/Process.h"
#include "process/Result.h"

#include <array>
#include <memory>
#include <optional>
#include <sys/types.h>
#include <vector>

namespace gimlet {

/// A child that Gimlet talks to while it runs. It and all that it started die with this object, or with the thread that
/// made it. QProcess cannot give a child a terminal, or leave it waiting for a debugger.
class Child {
public:
    enum class Input {
        /// The command's, and then the end.
        Given,
        /// What `send` is given. If the output is a terminal, it is typed there.
        Sent,
        /// Gimlet's own.
        Inherited,
    };

    struct Setup {
        Input input = Input::Given;
        /// One terminal takes both outputs, so the C library prints each line at once.
        bool printsToTerminal = false;
        /// It stops before its first instruction, and Gimlet's other children may attach to it.
        bool awaitsDebugger = false;
    };

    struct Printed {
        QByteArray output;
        QByteArray errors;
    };

    struct Exit {
        bool isSignal = false;
        int number = 0;
    };

    /// The command's limits are the caller's to keep.
    static Result<std::unique_ptr<Child>> start(const Command& command, Setup setup);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    [[nodiscard]] pid_t id() const { return m_id; }
    /// It never blocks: what does not fit goes out during `receive`.
    void send(const QByteArray& bytes);
    /// Waits at most that long for anything to be printed.
    Printed receive(std::chrono::milliseconds patience);
    /// Absent while it lives.
    [[nodiscard]] std::optional<Exit> exit() const;
    void signal(int number) const;
    void kill() const;

    /// Whether it is blocked in reading its standard input.
    [[nodiscard]] bool isReading() const;

private:
    /// The descriptors that become the child's 0, 1 and 2.
    using Streams = std::array<int, 3>;

    Child() = default;
    int keep(int descriptor);
    std::optional<Streams> openStreams(Setup setup);
    void flush();

    Lifeline m_lifeline;
    pid_t m_id = 0;
    /// The child's ends stay open here too, so that no write raises SIGPIPE and no poll spins on a closed pipe.
    std::vector<int> m_descriptors;
    int m_input = -1;
    int m_output = -1;
    int m_errors = -1;
    QByteArray m_unsent;
    bool m_endsInput = false;
};

} // namespace gimlet
