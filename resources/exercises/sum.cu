// exercise=sum cover=256 block=256
//! title: Sum reduction
//! title-ja: 総和のリダクション
//! title-ru: Редукция: сумма
//! task: Add in[0] … in[n − 1] to total[0], which starts at 0.
//! task: To meet the limit, let each block add its own cells first, and use one atomicAdd for the block.
//! task-ja: inのn個の要素を total[0] に足してください（初期値は0）。
//! task-ja: 上限を守るには、まずブロック内で合計し、atomicAddをブロックごとに1回にします。
//! task-ru: Прибавьте n элементов in к total[0]; вначале там 0.
//! task-ru: Чтобы уложиться в предел, сначала сложите элементы внутри блока и вызовите atomicAdd один раз на блок.
//! sizes: n=2048; n=1000; n=257; n=1
//! hidden: n=5003
//! timed: n=65536; n=1048576; n=16777216
//! input: in[n] from -1000 to 1000
//! output: total[1] zeroed
//! covers: [n]
//! limit: atomics=16 sectors=400
//! limit: atomics=2x sectors=2x steps=24x

constexpr int THREADS = 256;

__global__ void reduce(const int* in, int* total, int n) {
  __shared__ int part[THREADS];
  const int me = threadIdx.x, i = blockIdx.x * THREADS + me;
  part[me] = i < n ? in[i] : 0;
  for (int half = THREADS / 2; half > 0; half /= 2) {
    __syncthreads();  // The last round's sums are written before they are read.
    if (me < half) part[me] += part[me + half];
  }
  if (me == 0) atomicAdd(total, part[0]);
}
