#include "process/Child.h"
#include "process/Sentences.h"
#include "process/Usage.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

namespace gimlet {
namespace {

constexpr qsizetype bytesReadAtOnce = 1 << 16;

/// Words as `execve` takes them. Nothing may be allocated after a fork.
class WordList {
public:
    explicit WordList(const QStringList& words)
    {
        for (const QString& word : words)
            m_words.push_back(word.toLocal8Bit());
        for (QByteArray& word : m_words)
            m_pointers.push_back(word.data());
        m_pointers.push_back(nullptr);
    }

    [[nodiscard]] char* const* pointers() const { return m_pointers.data(); }

private:
    std::vector<QByteArray> m_words;
    std::vector<char*> m_pointers;
};

/// Returns only if it fails.
void become(const WordList& words, const WordList& environment, const char* folder, const std::array<int, 3>& streams,
            Child::Setup setup, const Lifeline& lifeline)
{
    ::setsid();
    lifeline.tieChild();
    // Gimlet and its compilers ignore this one, but the user's program must meet it as it does elsewhere.
    std::signal(SIGXFSZ, SIG_DFL);
    if (setup.printsToTerminal)
        ::ioctl(streams[STDOUT_FILENO], TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::dup2(streams[std::size_t(stream)], stream);
    const rlimit noCore{0, 0};
    ::setrlimit(RLIMIT_CORE, &noCore);
    if (*folder != 0 && ::chdir(folder) != 0)
        return;
    if (setup.awaitsDebugger) {
        // The same addresses in every run, where the system allows that.
        ::personality(ADDR_NO_RANDOMIZE);
        ::prctl(PR_SET_PTRACER, ::getppid());
        if (::ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0)
            return;
    }
    ::execve(words.pointers()[0], words.pointers(), environment.pointers());
}

/// A traced child stops when its `execve` is done. It is let go with a signal that stops it again.
void leaveStopped(pid_t id)
{
    siginfo_t event{};
    ::waitid(P_PID, id_t(id), &event, WEXITED | WSTOPPED | WNOWAIT);
    ::ptrace(PTRACE_DETACH, id, nullptr, SIGSTOP);
    ::waitid(P_PID, id_t(id), &event, WEXITED | WSTOPPED | WNOWAIT);
}

QByteArray readWhatIsThere(int descriptor)
{
    QByteArray bytes;
    std::array<char, 8192> buffer{};
    for (ssize_t count = 0;
         bytes.size() < bytesReadAtOnce && (count = ::read(descriptor, buffer.data(), buffer.size())) > 0;)
        bytes.append(buffer.data(), count);
    return bytes;
}

} // namespace

int Child::keep(int descriptor)
{
    m_descriptors.push_back(descriptor);
    return descriptor;
}

std::optional<Child::Streams> Child::openStreams(Setup setup)
{
    Streams streams{STDIN_FILENO, -1, -1};
    const auto openPipe = [this](int& readEnd, int& writeEnd) {
        std::array ends{-1, -1};
        std::ignore = ::pipe2(ends.data(), O_CLOEXEC);
        readEnd = keep(ends[0]);
        writeEnd = keep(ends[1]);
    };
    if (setup.printsToTerminal) {
        m_output = keep(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
        ::unlockpt(m_output);
        streams[1] = streams[2] = keep(::ioctl(m_output, TIOCGPTPEER, O_RDWR | O_NOCTTY | O_CLOEXEC));
        termios modes{};
        ::tcgetattr(streams[1], &modes);
        modes.c_oflag &= ~tcflag_t{OPOST};
        modes.c_lflag &= ~tcflag_t{ISIG};
        modes.c_iflag &= ~tcflag_t{IXON};
        ::tcsetattr(streams[1], TCSANOW, &modes);
    } else {
        openPipe(m_output, streams[1]);
        openPipe(m_errors, streams[2]);
    }
    if (setup.printsToTerminal && setup.input == Input::Sent) {
        streams[0] = streams[1];
        m_input = m_output;
    } else if (setup.input != Input::Inherited) {
        openPipe(streams[0], m_input);
    }
    for (const int own : {m_input, m_output, m_errors})
        ::fcntl(own, F_SETFL, O_NONBLOCK);
    return std::ranges::count(m_descriptors, -1) == 0 ? std::optional(streams) : std::nullopt;
}

Result<std::unique_ptr<Child>> Child::start(const Command& command, Setup setup)
{
    const auto failure = [&](int error) {
        return Failure{Sentences::tr("%1 could not be started: %2.").arg(command.program, qt_error_string(error))};
    };
    std::unique_ptr<Child> child(new Child);
    const WordList words(QStringList{command.program} + command.arguments);
    const WordList environment(environmentOf(command).toStringList());
    const QByteArray folder = QFile::encodeName(command.workingFolder);
    const std::optional<Streams> streams = child->openStreams(setup);
    std::array report{-1, -1};
    if (!streams || ::pipe2(report.data(), O_CLOEXEC) != 0)
        return failure(errno);
    child->keep(report[0]);

    const pid_t id = ::fork();
    if (id == 0) {
        become(words, environment, folder.constData(), *streams, setup, child->m_lifeline);
        const int error = errno;
        std::ignore = ::write(report[1], &error, sizeof error);
        ::_exit(1);
    }
    int error = errno;
    ::close(report[1]);
    child->m_id = std::max(id, 0);
    if (id < 0 || TEMP_FAILURE_RETRY(::read(report[0], &error, sizeof error)) > 0)
        return failure(error);
    if (setup.awaitsDebugger)
        leaveStopped(id);
    child->m_endsInput = setup.input == Input::Given;
    child->send(command.input);
    return child;
}

Child::~Child()
{
    if (m_id > 0) {
        kill();
        TEMP_FAILURE_RETRY(::waitpid(m_id, nullptr, 0));
    }
    for (const int descriptor : m_descriptors)
        ::close(descriptor);
}

void Child::send(const QByteArray& bytes)
{
    m_unsent += bytes;
    flush();
}

void Child::flush()
{
    if (!m_unsent.isEmpty())
        m_unsent.remove(0, std::max<ssize_t>(::write(m_input, m_unsent.constData(), std::size_t(m_unsent.size())), 0));
    if (m_unsent.isEmpty() && std::exchange(m_endsInput, false)) {
        std::erase(m_descriptors, m_input);
        ::close(std::exchange(m_input, -1));
    }
}

Child::Printed Child::receive(std::chrono::milliseconds patience)
{
    std::array<pollfd, 3> watched{
        {{m_output, POLLIN, 0}, {m_errors, POLLIN, 0}, {m_unsent.isEmpty() ? -1 : m_input, POLLOUT, 0}}};
    ::poll(watched.data(), watched.size(), int(patience.count()));
    flush();
    return {readWhatIsThere(m_output), readWhatIsThere(m_errors)};
}

/// The child is not reaped here, so its number and its group's cannot pass to another process before `kill`.
std::optional<Child::Exit> Child::exit() const
{
    siginfo_t event{};
    if (::waitid(P_PID, id_t(m_id), &event, WEXITED | WNOHANG | WNOWAIT) != 0 || event.si_pid == 0)
        return std::nullopt;
    return Exit{event.si_code != CLD_EXITED, event.si_status};
}

void Child::signal(int number) const
{
    ::kill(m_id, number);
}

void Child::kill() const
{
    ::kill(-m_id, SIGKILL);
}

bool Child::isReading() const
{
    return procFile(m_id, QStringLiteral("syscall")).startsWith(QByteArray::number(SYS_read) + " 0x0 ");
}

} // namespace gimlet
