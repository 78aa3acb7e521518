// All that mrmr16's runtime has of <stdio.h>.
#pragma once

int putchar(int character);
int puts(const char* text);
