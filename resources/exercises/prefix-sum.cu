// exercise=prefix-sum grid=1 block=256
//! title: Prefix sum
//! title-ja: プレフィックスサム
//! title-ru: Префиксная сумма
//! task: Make out[i] = in[0] + … + in[i], with one block. To meet the limit, take 256 cells at a time
//! task: in shared memory, add at distances 1, 2, 4 and so on, and carry the total to the next 256.
//! task-ja: 1ブロックで out[i] = in[0] + … + in[i] を計算してください。上限を守るには、256要素ずつ
//! task-ja: 共有メモリに置いて距離1、2、4…で足し合わせ、合計を次の256要素に繰り越します。
//! task-ru: Вычислите out[i] = in[0] + … + in[i] одним блоком. Чтобы уложиться в предел, берите по 256 элементов
//! task-ru: в разделяемую память, складывайте на расстояниях 1, 2, 4… и переносите итог в следующие 256.
//! sizes: n=600; n=256; n=257; n=1
//! hidden: n=1283
//! timed: n=4096; n=65536; n=1048576
//! input: in[n] from 0 to 9
//! output: out[n]
//! limit: sectors=300 wavefronts=1500
//! limit: sectors=2x steps=4x

constexpr int THREADS = 256;

__global__ void scan(const int* in, int* out, int n) {
  __shared__ int part[THREADS];
  const int me = threadIdx.x;
  int carried = 0;
  for (int start = 0; start < n; start += THREADS) {
    int sum = start + me < n ? in[start + me] : 0;
    for (int distance = 1; distance < THREADS; distance *= 2) {
      part[me] = sum;
      __syncthreads();  // Every sum is written before a neighbour reads it.
      if (me >= distance) sum += part[me - distance];
      __syncthreads();  // Everyone has read before the sums are overwritten.
    }
    if (start + me < n) out[start + me] = carried + sum;
    part[me] = sum;
    __syncthreads();  // The last thread has the total.
    carried += part[THREADS - 1];
    __syncthreads();  // Everyone has it before the next cells are written.
  }
}
