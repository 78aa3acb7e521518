#pragma once

#include <malloc.h>

namespace gimlet {

/// Dumps are read in large pieces on several threads. Left to itself, glibc would raise its threshold for giving such
/// pieces back to the system, and would keep a heap of them for each thread.
inline void returnFreedMemoryPromptly()
{
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
    mallopt(M_ARENA_MAX, 3);
}

} // namespace gimlet
