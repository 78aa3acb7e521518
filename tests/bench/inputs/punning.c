/* Breaks strict aliasing. With -DLARGE it also has all of stb_image to compile. */
#ifdef LARGE
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>
#endif

__attribute__((noipa)) int pun(int *a, float *b) {
  *a = 1;
  *b = 0;
  return *a;
}

int main(void) {
  int x;
  return pun(&x, (float *)&x);
}
