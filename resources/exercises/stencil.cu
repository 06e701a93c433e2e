// exercise=stencil cover=32,8 block=32,8
//! title: 2D stencil
//! title-ja: 2次元ステンシル
//! title-ru: Сглаживание 3×3 (stencil)
//! task: Make out[y][x] the mean of the 3×3 cells around in[y][x]; cells beyond the edge count as 0.
//! task: To meet the limit, load a 32×8 tile and its border into shared memory once.
//! task-ja: outの各要素を、inの周囲3×3の平均にしてください。範囲外の要素は0とします。
//! task-ja: 上限を守るには、32×8のタイルとその周囲を共有メモリに一度だけ読み込みます。
//! task-ru: Каждый элемент out — среднее 3×3 элементов in вокруг него; элементы за краем равны 0.
//! task-ru: Чтобы уложиться в предел, один раз загрузите тайл 32×8 с его рамкой в разделяемую память.
//! sizes: width=64 height=32; width=37 height=21; width=3 height=50; width=1 height=1
//! hidden: width=99 height=43
//! timed: width=256 height=256; width=1024 height=1024; width=4096 height=4096
//! input: in[height][width] from 0 to 100
//! output: out[height][width]
//! tolerance: 1e-5
//! limit: sectors=1200
//! limit: sectors=2x steps=8x

constexpr int ACROSS = 32, DOWN = 8;

__global__ void stencil(const float* in, float* out, int width, int height) {
  __shared__ float tile[DOWN + 2][ACROSS + 2];
  const int left = blockIdx.x * ACROSS, top = blockIdx.y * DOWN;
  for (int v = threadIdx.y; v < DOWN + 2; v += DOWN)
    for (int u = threadIdx.x; u < ACROSS + 2; u += ACROSS) {
      const int x = left + u - 1, y = top + v - 1;
      tile[v][u] = x >= 0 && x < width && y >= 0 && y < height ? in[y * width + x] : 0;
    }
  __syncthreads();  // Each thread reads cells that its neighbours loaded.

  float sum = 0;
  for (int v = 0; v < 3; ++v)
    for (int u = 0; u < 3; ++u) sum += tile[threadIdx.y + v][threadIdx.x + u];
  const int x = left + threadIdx.x, y = top + threadIdx.y;
  if (x < width && y < height) out[y * width + x] = sum / 9;
}
