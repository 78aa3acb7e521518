// How a program starts, prints and ends. The simulator watches three addresses, as a device would.

#define OUTPUT_PORT (*(volatile int*)0xff00)
#define EXIT_PORT (*(volatile int*)0xff02)
#define ABORT_PORT (*(volatile int*)0xff04)

int main(int count, char** arguments);

// What is weak is not inlined here, so a function of the program can take its place.
__attribute__((weak)) _Noreturn void exit(int status)
{
    for (;;)
        EXIT_PORT = status;
}

_Noreturn void abort(void)
{
    for (;;)
        ABORT_PORT = 1;
}

void _start(void)
{
    char* no_arguments = 0;
    exit(main(0, &no_arguments));
}

__attribute__((weak)) int putchar(int character)
{
    OUTPUT_PORT = character;
    return (unsigned char)character;
}

int puts(const char* text)
{
    while (*text)
        putchar(*text++);
    return putchar('\n');
}
