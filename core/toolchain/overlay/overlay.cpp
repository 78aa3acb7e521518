// Preloaded into GCC, for four things that no flag does:
//   - GCC reads the editor's text under the file's own name. A copy compiled under another name would change
//     __FILE__, __BASE_FILE__, the search for "headers" and the checksums of a profile.
//   - Each file that GCC reads or looks for in vain is logged. -MD would list only the headers that were found.
//   - Dumps are written in large pieces. GCC flushes after every statement, which is a third of what dumping costs.
//     It still flushes them when it dies of an internal error or a segmentation fault. It does not notice when one
//     is cut short by a full disk, so that is made an error.
//   - A device or a pipe is not included. GCC would read it until the memory is full, or wait for ever.
//
//   GIMLET_OVERLAY_DUMPS  how the path of every dump starts
//   GIMLET_OVERLAY_NAME   the path that GCC is given
//   GIMLET_OVERLAY_TEXT   the file to read in its place
//   GIMLET_OVERLAY_LOG    the file to which the paths are appended, each with a zero byte after it

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

template <class Function>
Function* original(const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

bool isSameFile(const char* first, const char* second)
{
    struct stat a = {};
    struct stat b = {};
    return std::strcmp(first, second) == 0 ||
           (fstatat(AT_FDCWD, first, &a, 0) == 0 && fstatat(AT_FDCWD, second, &b, 0) == 0 && a.st_dev == b.st_dev &&
            a.st_ino == b.st_ino);
}

const char* substitute(const char* path)
{
    const char* name = std::getenv("GIMLET_OVERLAY_NAME");
    const char* text = std::getenv("GIMLET_OVERLAY_TEXT");
    return path && name && text && isSameFile(path, name) ? text : path;
}

const char* logged(const char* path)
{
    const int error = errno;
    // A guarded static would need the C++ runtime, which GCC does not load.
    static int log = -1;
    if (const char* name = log < 0 ? std::getenv("GIMLET_OVERLAY_LOG") : nullptr)
        log = openat(AT_FDCWD, name, O_WRONLY | O_APPEND | O_CLOEXEC);
    // With a gap in the log Gimlet could serve an old result, so it is better that the compile fails.
    if (log >= 0 && path && write(log, path, std::strlen(path) + 1) < 0)
        _exit(1);
    errno = error;
    return path;
}

/// GCC drops an include folder that does not exist, without ever opening anything in it.
int statThrough(const char* function, const char* path, void* status)
{
    const char* actual = substitute(path);
    const int result = original<int(const char*, void*)>(function)(actual, status);
    if (result != 0)
        logged(actual);
    return result;
}

bool mayNeverEnd(const char* path)
{
    struct stat file = {};
    return fstatat(AT_FDCWD, path, &file, 0) == 0 && !S_ISREG(file.st_mode) && !S_ISDIR(file.st_mode) &&
           !isSameFile(path, "/dev/null");
}

int openThrough(const char* function, const char* path, int flags, va_list rest)
{
    const bool hasMode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = hasMode ? va_arg(rest, mode_t) : 0;
    const bool reads = (flags & O_ACCMODE) == O_RDONLY;
    const char* actual = reads ? logged(substitute(path)) : path;
    // Only the preprocessor opens files with this flag.
    if (reads && (flags & O_NOCTTY) != 0 && mayNeverEnd(actual)) {
        dprintf(STDERR_FILENO, "%s: error: %s is a device or a pipe, which may never end\n",
                program_invocation_short_name, actual);
        errno = EPERM;
        return -1;
    }
    return original<int(const char*, int, ...)>(function)(actual, flags, mode);
}

/// By file descriptor. GCC has only a few files open at a time.
struct Dump {
    FILE* stream;
    std::array<char, 1 << 16> buffer;
};
std::array<Dump, 32> dumps;

Dump* slotOf(FILE* stream)
{
    const auto descriptor = std::size_t(stream ? fileno(stream) : -1);
    return descriptor < dumps.size() ? &dumps[descriptor] : nullptr;
}

FILE* fopenThrough(const char* function, const char* path, const char* mode)
{
    FILE* stream =
        original<FILE*(const char*, const char*)>(function)(mode[0] == 'r' ? logged(substitute(path)) : path, mode);
    if (Dump* slot = slotOf(stream)) {
        const char* start = std::getenv("GIMLET_OVERLAY_DUMPS");
        const bool isDump = start && mode[0] != 'r' && std::strncmp(path, start, std::strlen(start)) == 0;
        slot->stream =
            isDump && setvbuf(stream, slot->buffer.data(), _IOFBF, slot->buffer.size()) == 0 ? stream : nullptr;
    }
    return stream;
}

int flushUnlessDump(FILE* stream)
{
    static int (*flush)(FILE*) = nullptr;
    if (const Dump* slot = slotOf(stream); slot && slot->stream == stream)
        return 0;
    if (!flush)
        flush = original<int(FILE*)>("fflush");
    return flush(stream);
}

int closeThrough(FILE* stream)
{
    Dump* slot = slotOf(stream);
    const bool isDump = slot && slot->stream == stream;
    const bool failedBefore = isDump && ferror(stream) != 0;
    const int result = original<int(FILE*)>("fclose")(stream);
    if (isDump && (failedBefore || result != 0)) {
        dprintf(STDERR_FILENO, "%s: error: the dumps could not be written; is the disk full?\n",
                program_invocation_short_name);
        _exit(1);
    }
    if (isDump)
        slot->stream = nullptr;
    return result;
}

} // namespace

// The labels give these the C library's symbols without clashing with its declarations.
int overlayOpen(const char* path, int flags, ...) asm("open");
int overlayOpen64(const char* path, int flags, ...) asm("open64");
FILE* overlayFopen(const char* path, const char* mode) asm("fopen");
FILE* overlayFopen64(const char* path, const char* mode) asm("fopen64");
int overlayFclose(FILE* stream) asm("fclose");
int overlayAccess(const char* path, int mode) asm("access");
int overlayFlush(FILE* stream) asm("fflush");
int overlayFlushUnlocked(FILE* stream) asm("fflush_unlocked");
int overlayStat(const char* path, void* status) asm("stat");
int overlayStat64(const char* path, void* status) asm("stat64");
// What `stat` is in a compiler that was built against a glibc before 2.33.
int overlayOldStat(int version, const char* path, void* status) asm("__xstat");

int overlayOpen(const char* path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int descriptor = openThrough("open", path, flags, rest);
    va_end(rest);
    return descriptor;
}

int overlayOpen64(const char* path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const int descriptor = openThrough("open64", path, flags, rest);
    va_end(rest);
    return descriptor;
}

FILE* overlayFopen(const char* path, const char* mode)
{
    return fopenThrough("fopen", path, mode);
}

FILE* overlayFopen64(const char* path, const char* mode)
{
    return fopenThrough("fopen64", path, mode);
}

int overlayFclose(FILE* stream)
{
    return closeThrough(stream);
}

int overlayAccess(const char* path, int mode)
{
    return original<int(const char*, int)>("access")(substitute(path), mode);
}

int overlayStat(const char* path, void* status)
{
    return statThrough("stat", path, status);
}

int overlayStat64(const char* path, void* status)
{
    return statThrough("stat64", path, status);
}

int overlayFlush(FILE* stream)
{
    return flushUnlessDump(stream);
}

int overlayFlushUnlocked(FILE* stream)
{
    return flushUnlessDump(stream);
}

int overlayOldStat(int /*version*/, const char* path, void* status)
{
    return statThrough("stat", path, status);
}
