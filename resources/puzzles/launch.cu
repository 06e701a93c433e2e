// exercise=launch
//! title: How many blocks?
//! title-ja: ブロックはいくつ必要か
//! title-ru: Сколько нужно блоков?
//! task: Add 1 to each of the n elements, in blocks of four threads. Make the launch right for every n.
//! task-ja: 4スレッドのブロックで、n個の要素それぞれに1を足します。どんなnでも正しく動くように起動を直してください。
//! task-ru: Прибавьте 1 к каждому из n элементов блоками по четыре потока. Исправьте запуск так, чтобы он годился для любого n.
//! hint1: What is 10 / 4 in C?
//! hint1-ja: C言語では 10 / 4 はいくつになりますか。
//! hint1-ru: Чему равно 10 / 4 в языке C?
//! hint2: Round the number of blocks up. The guard in the kernel stops the spare threads.
//! hint2-ja: ブロック数を切り上げます。余ったスレッドはカーネルのガードが止めます。
//! hint2-ru: Округлите число блоков вверх. Лишние потоки остановит проверка в ядре.
//! hint3: addOne<<<(n + 3) / 4, 4>>>(data, n);
//! sizes: n=10; n=8; n=1
//! input: in[n] from 1 to 9
//! output: out[n]
//! memory: host
//! solution: solve

__global__ void addOne(int* data, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) data[i] += 1;
}

// This runs on the host, where in and out are too.
void solve(const int* in, int* out, int n) {
  int* data;
  cudaMalloc(&data, n * sizeof(int));
  cudaMemcpy(data, in, n * sizeof(int), cudaMemcpyHostToDevice);
  addOne<<<(n + 3) / 4, 4>>>(data, n);
  cudaMemcpy(out, data, n * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(data);
}
