// kernels.tiny in C. It includes no header, which would count against gcc's time.
int printf(const char *, ...), scanf(const char *, ...);

int main(void) {
  int n, i, j, k, sum;
  scanf("%d", &n);

  float a[n][n];
  float b[n][n];
  for (i = 0; i <= n - 1; i++)
    for (j = 0; j <= n - 1; j++)
      a[i][j] = (i + j) % 7 / 8.0f;
  for (i = 0; i <= n - 1; i++) {
    for (j = 0; j <= n - 1; j++) {
      b[i][j] = 0.0f;
      for (k = 0; k <= n - 1; k++)
        b[i][j] = b[i][j] + a[i][k] * a[k][j];
    }
  }
  printf("%f\n", b[n / 2][n / 3]);

  _Bool crossed[n * 10000 - 1];
  for (i = 2; i <= n * 10000; i++)
    crossed[i - 2] = 0;
  sum = 0;
  for (i = 2; i <= n * 10000; i++) {
    if (!crossed[i - 2]) {
      sum = sum + 1;
      for (k = i; k <= n * 10000 / i; k++)
        crossed[k * i - 2] = 1;
    }
  }
  printf("%d\n", sum);

  for (k = 1; k <= n * 500; k++) {
    int size = k % 20 + 1;
    int keys[size];
    for (i = 0; i <= size - 1; i++) {
      int key = (i * 37 + k) % 101;
      j = i;
      while (j > 0 && keys[j - 1] > key) {
        keys[j] = keys[j - 1];
        j = j - 1;
      }
      keys[j] = key;
    }
    sum = sum + keys[size / 2];
  }
  printf("%d\n", sum);
  return 0;
}
