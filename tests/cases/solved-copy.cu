// exercise=scale cover=8,4 block=8,4
//! sizes: rows=5 columns=9; rows=1 columns=1
//! input: in[rows][columns + 1] from -1 to 1
//! input: shift[columns] from -5 to 5
//! output: out[rows][columns]
//! value: factor=2.5
//! limit: sectors=100
//! signature: __global__ void scale(float factor, float* out, const float* in, const int* shift, int columns, int rows)

__global__ void scale(float factor, float* out, const float* in, const int* shift, int columns, int rows) {
  const int x = blockIdx.x * 8 + threadIdx.x, y = blockIdx.y * 4 + threadIdx.y;
  if (x < columns && y < rows) out[y * columns + x] = factor * in[y * (columns + 1) + x + 1] + shift[x];
}

//! expected: columns=1 rows=1
//! UmtxwA==
//! expected: columns=9 rows=5
//! UmtxwIDyl76beA5AKC/FvxiUvj9+qL+/dLXTQGiUXUClPF2/4gXvwNRLBb8QL0o/Gn6swKoZkD/vAytAbMSAQO7Mij/cSM2+
//! 5BcmwNXBuz/Wfcg/3KkHwBrohT8sKxxApELQQPrBvj/sMaM/Hi6swKK6+D8gjGtAC6ywv0TYGUDokFG/UUq/QF5fXEBGOLU/
//! ftE3wIDYgL99HQZACOlJv/AJIkBMKEK/BubhQFo90z48hifA
