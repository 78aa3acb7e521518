// What GCC turns into calls to the runtime, or into long sequences.
#include "print.h"

static volatile uint64_t values[] = {1, 0x80, 0xf0f0, 0x80000000, 0x123456789abcdef0, -1};

int main(void)
{
    for (int i = 0; i < 6; i++) {
        uint64_t value = values[i];
        print(__builtin_popcountll(value)), print(__builtin_parityll(value)), print(__builtin_clrsbll(value));
        print(__builtin_clzll(value)), print(__builtin_ctzll(value)), print(__builtin_ffsll(value));
        print(__builtin_popcount((uint16_t)value)), print(__builtin_popcountl((uint32_t)value));
        print(__builtin_ffs((uint16_t)value)), print(__builtin_ctzl((uint32_t)value));
        print(__builtin_bswap16(value)), print(__builtin_bswap32(value)), print(__builtin_bswap64(value));
        int16_t small;
        int32_t medium;
        int64_t large;
        print(__builtin_add_overflow((int16_t)value, 32700, &small)), print(small);
        print(__builtin_mul_overflow((int32_t)value, 70000, &medium)), print(medium);
        print(__builtin_mul_overflow((int64_t)value, -9, &large)), print(large);
    }
    char text[16];
    volatile uint8_t size = 5;
    __builtin_memset(text, '.', size * 3);
    __builtin_memcpy(text + 1, "abcde", size);
    __builtin_memmove(text + 3, text + 1, size);
    __builtin_memmove(text, text + 2, size);
    text[size * 2] = 0;
    puts(text);
    print(__builtin_strlen(text)), print(__builtin_memcmp(text, "bab\377e", size) < 0);
}
