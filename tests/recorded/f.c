int f(int n, int k) {
  int p = 1;
  for (int i = 0; i < n; i++)
    p = p * k + i;
  return p;
}
