// exercise=large-scan
//! title: Prefix sum with many blocks
//! title-ja: 複数ブロックのプレフィックスサム
//! title-ru: Префиксная сумма многими блоками
//! task: Write a host function that makes out[i] = in[0] + … + in[i]; both arrays are on the GPU.
//! task: Scan each block's cells, then scan the blocks' totals, and add each to the block after it.
//! task-ja: out[i] = in[0] + … + in[i] を計算するホスト関数を書いてください。配列はどちらもGPU上にあります。
//! task-ja: 各ブロック内のプレフィックスサム、次にブロックの合計の累積和を求め、それを次のブロックに足します。
//! task-ru: Напишите функцию хоста, вычисляющую out[i] = in[0] + … + in[i]; оба массива находятся на GPU.
//! task-ru: Найдите префиксные суммы в каждом блоке, затем по итогам блоков и прибавьте их к следующим блокам.
//! sizes: n=3000; n=257; n=1
//! hidden: n=20011
//! timed: n=65536; n=1048576; n=16777216
//! input: in[n] from -9 to 9
//! output: out[n]
//! solution: byDoubling
//! solution: scan
//! limit: copied=4000
//! limit: sectors=3x steps=6x

constexpr int THREADS = 256;

int blocksFor(int n) { return (n + THREADS - 1) / THREADS; }

__global__ void addAtDistance(const int* in, int* out, int n, int distance) {
  const int i = blockIdx.x * THREADS + threadIdx.x;
  if (i < n) out[i] = in[i] + (i >= distance ? in[i - distance] : 0);
}

// A launch for each distance, and so log n passes over all of the array.
void byDoubling(const int* in, int* out, int n) {
  int* spare;
  cudaMallocAsync(&spare, n * sizeof(int), 0);
  addAtDistance<<<blocksFor(n), THREADS>>>(in, out, n, 1);
  for (int distance = 2; distance < n; distance *= 4) {
    addAtDistance<<<blocksFor(n), THREADS>>>(out, spare, n, distance);
    addAtDistance<<<blocksFor(n), THREADS>>>(spare, out, n, 2 * distance);
  }
  cudaFreeAsync(spare, 0);
}

__global__ void scanBlocks(const int* in, int* out, int* totals, int n) {
  __shared__ int part[THREADS];
  const int me = threadIdx.x, i = blockIdx.x * THREADS + me;
  int sum = i < n ? in[i] : 0;
  for (int distance = 1; distance < THREADS; distance *= 2) {
    part[me] = sum;
    __syncthreads();  // Every sum is written before a neighbour reads it.
    if (me >= distance) sum += part[me - distance];
    __syncthreads();  // Everyone has read before the sums are overwritten.
  }
  if (i < n) out[i] = sum;
  if (me == THREADS - 1) totals[blockIdx.x] = sum;
}

__global__ void addTotals(int* out, const int* totals, int n) {
  const int i = blockIdx.x * THREADS + threadIdx.x;
  if (blockIdx.x > 0 && i < n) out[i] += totals[blockIdx.x - 1];
}

void scan(const int* in, int* out, int n) {
  const int blocks = blocksFor(n);
  int* totals;
  cudaMallocAsync(&totals, blocks * sizeof(int), 0);
  scanBlocks<<<blocks, THREADS>>>(in, out, totals, n);
  if (blocks > 1) {
    scan(totals, totals, blocks);
    addTotals<<<blocks, THREADS>>>(out, totals, n);
  }
  cudaFreeAsync(totals, 0);
}
