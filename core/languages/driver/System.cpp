#include "languages/driver/System.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gimlet::languages {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

volatile std::sig_atomic_t runningChild = 0;
volatile std::sig_atomic_t receivedSignal = 0;

void passOnToChild(int signal)
{
    receivedSignal = signal;
    kill(runningChild, signal);
}

/// A signal that is ignored, as under nohup, stays so.
void handleEndingSignals(void (*handler)(int))
{
    for (const int signal : endingSignals) {
        if (std::signal(signal, handler) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
}

[[noreturn]] void failWithReason(const std::string& what)
{
    throw Fatal(what + ": " + std::strerror(errno));
}

/// Closes the file too.
std::string readAll(int descriptor, std::size_t limit, const std::string& name)
{
    std::string bytes;
    std::array<char, 1 << 14> buffer{};
    for (ssize_t count = 1; count > 0 && bytes.size() < limit;) {
        count = read(descriptor, buffer.data(), std::min(buffer.size(), limit - bytes.size()));
        if (count < 0)
            failWithReason(name);
        bytes.append(buffer.data(), std::size_t(count));
    }
    close(descriptor);
    return bytes;
}

} // namespace

std::string readFile(const std::string& path, std::size_t limit)
{
    const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY);
    if (descriptor < 0)
        failWithReason(path);
    return readAll(descriptor, limit, path);
}

void writeFile(const std::string& path, std::string_view bytes)
{
    std::FILE* file = path == "-" ? fdopen(dup(STDOUT_FILENO), "w") : std::fopen(path.c_str(), "w");
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size() || std::fclose(file) != 0)
        failWithReason("cannot write " + path);
}

TemporaryFolder::~TemporaryFolder()
{
    std::error_code ignored;
    if (!m_path.empty())
        std::filesystem::remove_all(m_path, ignored);
}

const std::string& TemporaryFolder::path()
{
    if (m_path.empty()) {
        std::error_code isMissing;
        const std::filesystem::path parent = std::filesystem::temp_directory_path(isMissing);
        std::string pattern = (isMissing ? "/tmp" : parent) / "ccXXXXXX";
        if (!mkdtemp(pattern.data()))
            failWithReason("cannot make a temporary folder");
        m_path = pattern;
    }
    return m_path;
}

Ending runForked(const std::function<void()>& work, Errors errors)
{
    std::array<int, 2> ends{};
    std::fflush(nullptr);
    const pid_t child = errors == Errors::Captured && pipe2(ends.data(), O_CLOEXEC) != 0 ? -1 : fork();
    if (child < 0)
        failWithReason("cannot start a process");
    if (child == 0) {
        if (errors == Errors::Captured)
            dup2(ends[1], STDERR_FILENO);
        work();
        std::fflush(nullptr);
        _exit(0);
    }

    runningChild = child;
    handleEndingSignals(passOnToChild);
    Ending ending;
    if (errors == Errors::Captured) {
        close(ends[1]);
        ending.errors = readAll(ends[0], std::string::npos, "pipe");
    }
    int status = 0;
    waitpid(child, &status, 0);
    handleEndingSignals(SIG_DFL);
    if (receivedSignal != 0)
        throw Interrupted{receivedSignal};
    ending.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : int(Status::InternalError);
    ending.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return ending;
}

Ending runGcc(const Words& arguments, Errors errors)
{
    const std::string beside = ownExecutable().replace_filename("gcc");
    std::vector<const char*> words{access(beside.c_str(), X_OK) == 0 ? beside.c_str() : "gcc"};
    for (const std::string& argument : arguments)
        words.push_back(argument.c_str());
    words.push_back(nullptr);
    const auto becomeGcc = [&] {
        execvp(words[0], const_cast<char* const*>(words.data()));
        std::fprintf(stderr, "%s: fatal error: cannot execute '%s': %s\n", program_invocation_short_name, words[0],
                     std::strerror(errno));
        _exit(int(Status::Failure));
    };
    return runForked(becomeGcc, errors);
}

std::filesystem::path ownExecutable()
{
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

} // namespace gimlet::languages
