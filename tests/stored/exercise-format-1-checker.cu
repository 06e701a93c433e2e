// exercise=compaction cover=256 block=256
//! title: Stream compaction
//! title-ja: ストリームコンパクション
//! title-ru: Уплотнение массива
//! task: Put the positive cells of in at the start of out, in any order, and their number in count[0],
//! task: which starts at 0. To meet the limit, reserve room with one atomicAdd for each block.
//! task-ja: inの正の要素をoutの先頭に詰め（順序は自由）、その個数を count[0] に入れてください（初期値は0）。
//! task-ja: 上限を守るには、ブロックごとに1回のatomicAddで場所を確保します。
//! task-ru: Запишите положительные элементы in в начало out в любом порядке, а их число — в count[0]; вначале
//! task-ru: там 0. Чтобы уложиться в предел, занимайте место одним вызовом atomicAdd на блок.
//! sizes: n=4096; n=257; n=1
//! hidden: n=5003
//! timed: n=65536; n=1048576; n=16777216
//! input: in[n] from -50 to 50
//! output: out[n]
//! output: count[1] zeroed
//! checker: holdsThePositives
//! solution: atomicForEach
//! solution: compact
//! limit: atomics=2x steps=24x

__global__ void atomicForEach(const int* in, int* out, int* count, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && in[i] > 0) out[atomicAdd(count, 1)] = in[i];
}

__global__ void compact(const int* in, int* out, int* count, int n) {
  __shared__ int kept, start;
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const int value = i < n ? in[i] : 0;
  if (threadIdx.x == 0) kept = 0;
  __syncthreads();  // The block's count is zero before anyone adds to it.
  const int place = value > 0 ? atomicAdd(&kept, 1) : 0;
  __syncthreads();  // Everyone has a place before the room is reserved.
  if (threadIdx.x == 0) start = atomicAdd(count, kept);
  __syncthreads();  // Everyone sees where that room starts.
  if (value > 0) out[start + place] = value;
}

const char* holdsThePositives(const int* in, const int* out, const int* count, int n) {
  int left[51] = {}, positives = 0;
  for (int i = 0; i < n; ++i)
    if (in[i] > 0) ++left[in[i]], ++positives;
  if (count[0] != positives) return "count[0] ≠ #{i : in[i] > 0}";
  for (int i = 0; i < positives; ++i)
    if (out[i] < 1 || out[i] > 50 || --left[out[i]] < 0) return "out[0 … count − 1] ≠ {in[i] : in[i] > 0}";
  return nullptr;
}
