// The built-in functions that count bits or swap bytes. GCC also finds byte swaps in plain shifts.

#include <stdint.h>

#define COUNTS(mode, bits)                                                                                             \
    int __popcount##mode##2(uint##bits##_t a)                                                                          \
    {                                                                                                                  \
        int count = 0;                                                                                                 \
        for (; a != 0; a += a)                                                                                         \
            count += (int##bits##_t)a < 0;                                                                             \
        return count;                                                                                                  \
    }                                                                                                                  \
    int __clz##mode##2(uint##bits##_t a)                                                                               \
    {                                                                                                                  \
        int count = 0;                                                                                                 \
        for (; count < bits && (int##bits##_t)a >= 0; a += a)                                                          \
            count++;                                                                                                   \
        return count;                                                                                                  \
    }                                                                                                                  \
    int __ctz##mode##2(uint##bits##_t a)                                                                               \
    {                                                                                                                  \
        return __popcount##mode##2(~a & (a - 1));                                                                      \
    }                                                                                                                  \
    int __ffs##mode##2(uint##bits##_t a)                                                                               \
    {                                                                                                                  \
        return a == 0 ? 0 : __ctz##mode##2(a) + 1;                                                                     \
    }                                                                                                                  \
    int __parity##mode##2(uint##bits##_t a)                                                                            \
    {                                                                                                                  \
        return __popcount##mode##2(a)&1;                                                                               \
    }                                                                                                                  \
    int __clrsb##mode##2(int##bits##_t a)                                                                              \
    {                                                                                                                  \
        return __clz##mode##2(a < 0 ? ~a : a) - 1;                                                                     \
    }

// Without `volatile`, GCC could see what the loop does and make it a call to this very function.
#define BYTE_SWAP(mode, bits)                                                                                          \
    uint##bits##_t __bswap##mode##2(uint##bits##_t a)                                                                  \
    {                                                                                                                  \
        uint##bits##_t swapped;                                                                                        \
        for (unsigned byte = 0; byte < sizeof a; byte++)                                                               \
            ((volatile char*)&swapped)[byte] = ((char*)&a)[sizeof a - 1 - byte];                                       \
        return swapped;                                                                                                \
    }

// clang-format off
COUNTS(hi, 16)
COUNTS(si, 32)
COUNTS(di, 64)
BYTE_SWAP(si, 32)
BYTE_SWAP(di, 64)
// clang-format on
