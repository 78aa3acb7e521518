// The arithmetic for which mrmr16 has no instruction and GCC no sequence. The names are GCC's: the operation, the
// mode (hi, si or di for 16, 32 or 64 bits), and the number of operands with the result.
//
// None may be written with the operation that it stands for, or it would call itself.

#include <stdbool.h>
#include <stdint.h>

// ---- Division, as it is done by hand: a bit of the quotient at a time

#define UNSIGNED_DIVISION(mode, bits)                                                                                  \
    static uint##bits##_t divide_##mode(uint##bits##_t a, uint##bits##_t b, bool wants_remainder)                      \
    {                                                                                                                  \
        if (b == 0) {                                                                                                  \
            volatile int zero = 0; /* The machine then stops, as it does for an int. */                                \
            return (int)a / zero;                                                                                      \
        }                                                                                                              \
        uint##bits##_t remainder = 0;                                                                                  \
        /* The bits of the quotient move into `a` from below as its own leave at the top. */                           \
        for (int count = 0; count < bits; count++) {                                                                   \
            remainder += remainder + ((int##bits##_t)a < 0);                                                           \
            a += a;                                                                                                    \
            if (remainder >= b) {                                                                                      \
                remainder -= b;                                                                                        \
                a |= 1;                                                                                                \
            }                                                                                                          \
        }                                                                                                              \
        return wants_remainder ? remainder : a;                                                                        \
    }                                                                                                                  \
    uint##bits##_t __udiv##mode##3(uint##bits##_t a, uint##bits##_t b)                                                 \
    {                                                                                                                  \
        return divide_##mode(a, b, false);                                                                             \
    }                                                                                                                  \
    uint##bits##_t __umod##mode##3(uint##bits##_t a, uint##bits##_t b)                                                 \
    {                                                                                                                  \
        return divide_##mode(a, b, true);                                                                              \
    }

#define SIGNED_DIVISION(mode, bits)                                                                                    \
    static __attribute__((noinline)) uint##bits##_t negate_##mode##_if(bool condition, uint##bits##_t a)               \
    {                                                                                                                  \
        return condition ? -a : a;                                                                                     \
    }                                                                                                                  \
    int##bits##_t __div##mode##3(int##bits##_t a, int##bits##_t b)                                                     \
    {                                                                                                                  \
        return negate_##mode##_if((a < 0) != (b < 0), negate_##mode##_if(a < 0, a) / negate_##mode##_if(b < 0, b));    \
    }                                                                                                                  \
    int##bits##_t __mod##mode##3(int##bits##_t a, int##bits##_t b)                                                     \
    {                                                                                                                  \
        return negate_##mode##_if(a < 0, negate_##mode##_if(a < 0, a) % negate_##mode##_if(b < 0, b));                 \
    }

// ---- Multiplication, by doubling and adding

#define MULTIPLICATION(mode, bits)                                                                                     \
    uint##bits##_t __mul##mode##3(uint##bits##_t a, uint##bits##_t b)                                                  \
    {                                                                                                                  \
        uint##bits##_t product = 0;                                                                                    \
        for (; b != 0; a += a, b >>= 1) {                                                                              \
            if (b & 1)                                                                                                 \
                product += a;                                                                                          \
        }                                                                                                              \
        return product;                                                                                                \
    }

// ---- Shifts and comparisons, by halves. GCC often does these by itself.

#define HALVES(mode, bits, half)                                                                                       \
    typedef union {                                                                                                    \
        uint##bits##_t whole;                                                                                          \
        struct {                                                                                                       \
            uint##half##_t low, high;                                                                                  \
        };                                                                                                             \
    } halves_##mode;

#define SHIFTS(mode, bits, half)                                                                                       \
    uint##bits##_t __ashl##mode##3(uint##bits##_t a, int count)                                                        \
    {                                                                                                                  \
        halves_##mode x = {a};                                                                                         \
        if (count >= half)                                                                                             \
            x = (halves_##mode){.low = 0, .high = x.low << (count - half)};                                            \
        else if (count > 0)                                                                                            \
            x = (halves_##mode){.low = x.low << count, .high = x.high << count | x.low >> (half - count)};             \
        return x.whole;                                                                                                \
    }                                                                                                                  \
    uint##bits##_t __lshr##mode##3(uint##bits##_t a, int count)                                                        \
    {                                                                                                                  \
        halves_##mode x = {a};                                                                                         \
        if (count >= half)                                                                                             \
            x = (halves_##mode){.low = x.high >> (count - half), .high = 0};                                           \
        else if (count > 0)                                                                                            \
            x = (halves_##mode){.low = x.low >> count | x.high << (half - count), .high = x.high >> count};            \
        return x.whole;                                                                                                \
    }                                                                                                                  \
    int##bits##_t __ashr##mode##3(int##bits##_t a, int count)                                                          \
    {                                                                                                                  \
        return a < 0 ? ~__lshr##mode##3(~a, count) : __lshr##mode##3(a, count);                                        \
    }

// The result is 0 for less, 1 for equal and 2 for greater.
#define COMPARISONS(mode, bits)                                                                                        \
    __attribute__((noinline)) int __ucmp##mode##2(uint##bits##_t a, uint##bits##_t b)                                  \
    {                                                                                                                  \
        const halves_##mode x = {a}, y = {b};                                                                          \
        if (x.high != y.high)                                                                                          \
            return x.high < y.high ? 0 : 2;                                                                            \
        return x.low == y.low ? 1 : x.low < y.low ? 0 : 2;                                                             \
    }                                                                                                                  \
    int __cmp##mode##2(int##bits##_t a, int##bits##_t b)                                                               \
    {                                                                                                                  \
        return __ucmp##mode##2(a ^ INT##bits##_MIN, b ^ INT##bits##_MIN);                                              \
    }

// clang-format off
UNSIGNED_DIVISION(hi, 16)
UNSIGNED_DIVISION(si, 32)
UNSIGNED_DIVISION(di, 64)
SIGNED_DIVISION(si, 32)
SIGNED_DIVISION(di, 64)
MULTIPLICATION(si, 32)
MULTIPLICATION(di, 64)
HALVES(si, 32, 16)
HALVES(di, 64, 32)
SHIFTS(si, 32, 16)
SHIFTS(di, 64, 32)
COMPARISONS(si, 32)
COMPARISONS(di, 64)
// clang-format on
