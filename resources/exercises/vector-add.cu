// exercise=vector-add cover=256 block=256
//! title: Vector add
//! title-ja: ベクトルの加算
//! title-ru: Сложение векторов
//! task: Make c[i] = a[i] + b[i], with one thread for each i. The last block reaches past the end.
//! task-ja: 要素ごとに1スレッドで c[i] = a[i] + b[i] を計算してください。最後のブロックは配列の末尾からはみ出します。
//! task-ru: Вычислите c[i] = a[i] + b[i], по одному потоку на элемент. Последний блок выходит за конец массива.
//! sizes: n=1000; n=256; n=257; n=1
//! hidden: n=4099
//! timed: n=65536; n=1048576; n=16777216
//! input: a[n] from -10 to 10
//! input: b[n] from -10 to 10
//! output: c[n]
//! limit: sectors=500
//! limit: sectors=1.5x steps=8x

__global__ void vectorAdd(const float* a, const float* b, float* c, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];
}
