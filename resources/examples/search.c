// Binary search: branches in a loop.

int search(const int *v, int n, int wanted) {
  int low = 0, high = n - 1;
  while (low <= high) {
    int middle = low + (high - low) / 2;
    if (v[middle] == wanted)
      return middle;
    if (v[middle] < wanted)
      low = middle + 1;
    else
      high = middle - 1;
  }
  return -1;
}
