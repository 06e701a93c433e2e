// exercise=histogram cover=256 block=256
//! title: Histogram
//! title-ja: ヒストグラム
//! title-ru: Гистограмма
//! task: Count in bins[v], which start at 0, how often each value v from 0 to 63 occurs.
//! task: To meet the limit, give each block of 256 threads its own bins in shared memory.
//! task-ja: 0から63の各値vが現れる回数を bins[v] に数えてください（初期値は0）。
//! task-ja: 上限を守るには、256スレッドのブロックごとのビンを共有メモリに置きます。
//! task-ru: Подсчитайте в bins[v], сколько раз встречается каждое значение v от 0 до 63; вначале там нули.
//! task-ru: Чтобы уложиться в предел, заведите каждому блоку из 256 потоков свои счётчики в разделяемой памяти.
//! sizes: n=4096; n=1000; n=257; n=1
//! hidden: n=6007
//! timed: n=65536; n=1048576; n=16777216
//! input: in[n] from 0 to 63
//! output: bins[64] zeroed
//! covers: [n]
//! limit: atomics=64 sectors=800
//! limit: atomics=2x sectors=2x steps=24x

constexpr int BINS = 64;

__global__ void histogram(const int* in, int* bins, int n) {
  __shared__ int own[BINS];
  const int me = threadIdx.x, i = blockIdx.x * blockDim.x + me;
  if (me < BINS) own[me] = 0;
  __syncthreads();  // The bins are zero before anyone counts.
  if (i < n) atomicAdd(&own[in[i]], 1);
  __syncthreads();  // Everyone has counted before the bins are read.
  if (me < BINS) atomicAdd(&bins[me], own[me]);
}
