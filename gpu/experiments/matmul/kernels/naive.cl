// C (m x n) = A (m x k) * B (k x n), all row-major. One work-item computes one cell of C.
kernel void matmul(global const float* a, global const float* b, global float* c, int m, int n,
                   int k) {
  const int row = get_global_id(1);
  const int col = get_global_id(0);

  // The range is rounded up, so some work-items lie outside the matrix.
  if (row < m && col < n) {
    float sum = 0;
    for (int i = 0; i < k; ++i) sum += a[row * k + i] * b[i * n + col];
    c[row * n + col] = sum;
  }
}
