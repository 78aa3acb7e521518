// Every operator on every pair of awkward values, at every width.
#include "print.h"

static const uint64_t values[] = {0, 1, -1, 7, 0x80, 0x7fff, 0x8000, 0xffff, 0x10000, 0x7fffffff, 0x80000000,
                                  0xfffffffe, 0x123456789abcdef, 0x8000000000000000, -1000003};
enum { count = sizeof values / sizeof *values };

static uint64_t hash;

__attribute__((noinline)) static void mix(uint64_t value)
{
    hash = (hash << 7 | hash >> 57) + value;
}

#define TRY(T, U, bits, least) \
    __attribute__((noipa)) static void try_##T(T a, T b) \
    { \
        mix((T)(1u * (U)a + (U)b)), mix((T)(1u * (U)a - (U)b)), mix((T)(1u * (U)a * (U)b)), mix((T)-(1u * (U)a)); \
        mix((T)(a & b)), mix((T)(a | b)), mix((T)(a ^ b)), mix((T)~a); \
        mix((T)(1u * (U)a << (b & (bits - 1)))), mix((T)(a >> (b & (bits - 1)))); \
        mix((a < b) + 2 * (a <= b) + 4 * (a == b) + 8 * !a); \
        mix(a / 10), mix(a % 10), mix(a / 8), mix(a % 8); \
        if (b != 0 && !(a == least && b == (T)-1)) \
            mix(a / b), mix(a % b); \
    }
#define BOTH(n) TRY(int##n##_t, uint##n##_t, n, INT##n##_MIN) TRY(uint##n##_t, uint##n##_t, n, 0)
BOTH(8) BOTH(16) BOTH(32) BOTH(64)

#define RUN(T) \
    for (int i = 0; i < count * count; i++) \
        try_##T(values[i / count], values[i % count]); \
    print(hash);

int main(void)
{
    RUN(int8_t) RUN(uint8_t) RUN(int16_t) RUN(uint16_t) RUN(int32_t) RUN(uint32_t) RUN(int64_t) RUN(uint64_t)
}
