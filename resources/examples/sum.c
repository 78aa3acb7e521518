// Adds up 3x + 1 over an array.

int sum(const int *a, int n) {
  int s = 0;
  for (int i = 0; i < n; i++)
    s += a[i] * 3 + 1;
  return s;
}
