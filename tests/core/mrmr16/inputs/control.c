// Switches, recursion, pointers to functions and labels, and variable arguments.
#include "print.h"

#include <stdarg.h>

#define CALLED __attribute__((noipa)) static

CALLED int32_t interpret(const char* code)
{
    int32_t stack[8], *top = stack;
    for (;; code++) {
        switch (*code) {
        case '0' ... '9': *top++ = *code - '0'; break;
        case '+': top--, top[-1] += *top; break;
        case '-': top--, top[-1] -= *top; break;
        case '*': top--, top[-1] *= *top; break;
        case '/': top--, top[-1] /= *top; break;
        case ',': print(top[-1]); // and on
        case '.': *top = top[-1], top++; break;
        default: return top[-1];
        }
    }
}

CALLED int sparse(int64_t key)
{
    switch (key) {
    case -5000000000: return 1;
    case 0x10000: return 2;
    case 0: return 3;
    case 0x100000000: return 4;
    default: return 5;
    }
}

CALLED int16_t ackermann(int16_t m, int16_t n)
{
    return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
}

static int64_t factorial(uint8_t n) { return n < 2 ? 1 : n * factorial(n - 1); }
static int64_t square(uint8_t n) { return (int32_t)n * n; }
int64_t (*table[])(uint8_t) = {factorial, square};

struct point { int16_t x, y, z; };

CALLED void describe(const char* kinds, ...)
{
    va_list list, again;
    va_start(list, kinds);
    va_copy(again, list);
    for (; *kinds; kinds++) {
        if (*kinds == 's')
            puts(va_arg(list, const char*));
        else
            print(*kinds == 'i'   ? va_arg(list, int)
                  : *kinds == 'l' ? va_arg(list, int32_t)
                  : *kinds == 'q' ? va_arg(list, int64_t)
                                  : va_arg(list, struct point).z);
    }
    print(va_arg(again, int));
    va_end(again);
    va_end(list);
}

CALLED int hop(int n)
{
    static void* const labels[] = {&&even, &&odd};
    int hops = 0;
    goto* labels[n & 1];
odd:
    if (n == 1)
        return hops;
    n = 3 * n + 1, hops++;
even:
    n /= 2, hops++;
    goto* labels[n & 1];
}

CALLED int outer(int step)
{
    int sum = 0;
    __attribute__((noinline)) void add(int times) { sum += step * times; }
    add(2), add(5);
    return sum;
}

int main(void)
{
    print(interpret("99*,*.*7/3-1+"));
    print(sparse(-5000000000)), print(sparse(65536)), print(sparse(0)), print(sparse(1ll << 32)), print(sparse(1));
    print(ackermann(2, 30));
    print(table[0](20)), print(table[1](255));
    describe("iqslpi", (int8_t)-3, (int64_t)1 << 40, "text", (int32_t)-70000, (struct point){1, 2, 3}, (uint8_t)200);
    print(hop(27)), print(outer(3));
    return 42;
}
