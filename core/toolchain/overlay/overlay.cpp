// Preloaded into GCC so that it reads an unsaved buffer under the file's own name. A copy compiled under another
// name would change __FILE__, __BASE_FILE__, the search for "headers" and the checksums of a profile.
//
//   GIMLET_OVERLAY_NAME     the path that GCC is given
//   GIMLET_OVERLAY_TEXT     the file to read in its place
//   GIMLET_OVERLAY_RECEIPT  a file to delete once that has happened

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

bool isSameFile(const char* first, const char* second)
{
    struct stat a = {};
    struct stat b = {};
    return std::strcmp(first, second) == 0 ||
           (stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino);
}

const char* substitute(const char* path)
{
    const char* name = std::getenv("GIMLET_OVERLAY_NAME");
    const char* text = std::getenv("GIMLET_OVERLAY_TEXT");
    return path && name && text && isSameFile(path, name) ? text : path;
}

const char* substituteForReading(const char* path)
{
    const char* actual = substitute(path);
    if (const char* receipt = std::getenv("GIMLET_OVERLAY_RECEIPT"); receipt && actual != path)
        unlink(receipt);
    return actual;
}

template <class Function>
Function* original(const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

int openThrough(const char* function, const char* path, int flags, va_list rest)
{
    const bool hasMode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = hasMode ? va_arg(rest, mode_t) : 0;
    const bool reads = (flags & O_ACCMODE) == O_RDONLY;
    return original<int(const char*, int, ...)>(function)(reads ? substituteForReading(path) : path, flags, mode);
}

FILE* fopenThrough(const char* function, const char* path, const char* mode)
{
    return original<FILE*(const char*, const char*)>(function)(mode[0] == 'r' ? substituteForReading(path) : path,
                                                               mode);
}

} // namespace

// The labels give these the C library's symbols without clashing with its declarations.
int overlayOpen(const char* path, int flags, ...) asm("open");
int overlayOpen64(const char* path, int flags, ...) asm("open64");
FILE* overlayFopen(const char* path, const char* mode) asm("fopen");
FILE* overlayFopen64(const char* path, const char* mode) asm("fopen64");
int overlayAccess(const char* path, int mode) asm("access");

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

int overlayAccess(const char* path, int mode)
{
    return original<int(const char*, int)>("access")(substitute(path), mode);
}
