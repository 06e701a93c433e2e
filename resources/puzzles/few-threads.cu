// exercise=few-threads grid=2 block=2
//! title: Fewer threads than elements
//! title-ja: スレッドが足りないとき
//! title-ru: Потоков не хватает
//! task: Square each of the n elements. There are only four threads, so each must take several.
//! task-ja: n個の要素をそれぞれ2乗してください。スレッドは4個しかないので、1個のスレッドが複数の要素を担当します。
//! task-ru: Возведите в квадрат каждый из n элементов. Потоков всего четыре, так что каждому достанется несколько.
//! hint1: Now you do need a loop. Thread 0 can take elements 0, 4 and 8.
//! hint1-ja: 今度はループが必要です。スレッド0は要素0、4、8を担当できます。
//! hint1-ru: Теперь цикл нужен. Поток 0 может взять элементы 0, 4 и 8.
//! hint2: Each turn moves on by the number of all threads, which is gridDim.x * blockDim.x.
//! hint2-ja: 1回ごとに全スレッド数、つまり gridDim.x * blockDim.x だけ進みます。
//! hint2-ru: На каждой итерации индекс растёт на число всех потоков, то есть на gridDim.x * blockDim.x.
//! hint3: for (int j = i; j < n; j += gridDim.x * blockDim.x) out[j] = in[j] * in[j];
//! sizes: n=10; n=3
//! input: in[n] from 1 to 9
//! output: out[n]
//! limit: sectors=16
//! launch: fixed

__global__ void square(const int* in, int* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  for (int j = i; j < n; j += gridDim.x * blockDim.x) out[j] = in[j] * in[j];
}
