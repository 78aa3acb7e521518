#include <stdint.h>
#include <stdio.h>

__attribute__((noinline)) static void print(int64_t number)
{
    char digits[21];
    char* start = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    *--start = 0;
    do
        *--start = '0' + rest % 10;
    while (rest /= 10);
    if (number < 0)
        *--start = '-';
    puts(start);
}
