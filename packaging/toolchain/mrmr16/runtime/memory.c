// GCC calls these even where the program does not: to copy or clear a struct, or in place of a loop.

#include <stddef.h>

void* memmove(void* to, const void* from, size_t size)
{
    unsigned char* target = to;
    const unsigned char* source = from;
    if (target < source) {
        while (size--)
            *target++ = *source++;
    } else {
        while (size--)
            target[size] = source[size];
    }
    return to;
}

void* memcpy(void* to, const void* from, size_t size) __attribute__((alias("memmove")));

void* memset(void* to, int value, size_t size)
{
    unsigned char* target = to;
    while (size--)
        *target++ = value;
    return to;
}

int memcmp(const void* left, const void* right, size_t size)
{
    for (const unsigned char *a = left, *b = right; size--; a++, b++) {
        if (*a != *b)
            return *a - *b;
    }
    return 0;
}

size_t strlen(const char* text)
{
    size_t length = 0;
    while (text[length])
        length++;
    return length;
}
