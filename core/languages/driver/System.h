#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace gimlet::languages {

using Words = std::vector<std::string>;

/// GCC's exit statuses.
enum class Status { Success = 0, Failure = 1, InternalError = 4 };

/// Ends the run with a message.
struct Fatal : std::runtime_error {
    explicit Fatal(const std::string& text, Status status = Status::Failure) : runtime_error(text), status(status) {}
    Status status;
};

/// No more than `limit` bytes of it.
std::string readFile(const std::string& path, std::size_t limit = std::string::npos);
/// `-` is standard output.
void writeFile(const std::string& path, std::string_view bytes);

/// Made when it is first needed, and removed with all that is in it.
class TemporaryFolder {
public:
    TemporaryFolder() = default;
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::string& path();

private:
    std::string m_path;
};

/// Thrown when a signal ends the wait for a child, so that temporary files are removed on the way out.
struct Interrupted {
    int signal;
};

struct Ending {
    int exitCode = 0;
    /// The one that killed the child, or 0.
    int signal = 0;
    /// The child's standard error, if it was captured.
    std::string errors;
};

enum class Errors { Shown, Captured };

/// Calls `work` in a copy of this process, and waits for it.
Ending runForked(const std::function<void()>& work, Errors errors);
/// Runs the gcc beside this executable, or else the one on PATH.
Ending runGcc(const Words& arguments, Errors errors = Errors::Shown);

std::filesystem::path ownExecutable();

} // namespace gimlet::languages
