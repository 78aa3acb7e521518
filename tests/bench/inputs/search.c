#include <stddef.h>

/* The index of key in a sorted array, or -1. */
long find(const int *items, size_t count, int key) {
  size_t low = 0, high = count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (items[middle] == key)
      return (long)middle;
    if (items[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  return -1;
}
