// exercise=convolution cover=32,8 block=32,8
//! title: Convolution with constant memory
//! title-ja: コンスタントメモリを使う畳み込み
//! title-ru: Свёртка с константной памятью
//! task: Make out[y][x] the sum of filter[v][u] · in[y + v − 2][x + u − 2]; cells beyond the edge count as 0.
//! task: The launch is fixed. To meet the limit, load a 32×8 tile and its border into shared memory once.
//! task-ja: out[y][x] を filter[v][u]·in[y + v − 2][x + u − 2] の総和にしてください。範囲外の要素は0とします。
//! task-ja: 起動設定は固定です。上限を守るには、32×8のタイルとその周囲を共有メモリに一度だけ読み込みます。
//! task-ru: Вычислите out[y][x] как сумму filter[v][u] · in[y + v − 2][x + u − 2]; элементы за краем равны 0.
//! task-ru: Запуск задан. Чтобы уложиться в предел, один раз загрузите тайл 32×8 с гало в разделяемую память.
//! sizes: width=64 height=32; width=37 height=21; width=2 height=3
//! hidden: width=101 height=27
//! timed: width=256 height=256; width=1024 height=1024; width=4096 height=4096
//! input: in[height][width] from 0 to 1
//! input: filter[5][5] from -1 to 1
//! output: out[height][width]
//! solution: fromGlobal
//! solution: convolve
//! launch: fixed
//! points: 4 2 1 3
//! over-limit: 0.25
//! limit: sectors=4x steps=5x

constexpr int RADIUS = 2, SIDE = 2 * RADIUS + 1, ACROSS = 32, DOWN = 8;
__constant__ float filter[SIDE][SIDE];

__global__ void fromGlobal(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * ACROSS + threadIdx.x, y = blockIdx.y * DOWN + threadIdx.y;
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int v = 0; v < SIDE; ++v)
    for (int u = 0; u < SIDE; ++u) {
      const int column = x + u - RADIUS, row = y + v - RADIUS;
      if (column >= 0 && column < width && row >= 0 && row < height) sum += filter[v][u] * in[row * width + column];
    }
  out[y * width + x] = sum;
}

__global__ void convolve(const float* in, float* out, int width, int height) {
  __shared__ float tile[DOWN + 2 * RADIUS][ACROSS + 2 * RADIUS];
  const int left = blockIdx.x * ACROSS, top = blockIdx.y * DOWN;
  for (int v = threadIdx.y; v < DOWN + 2 * RADIUS; v += DOWN)
    for (int u = threadIdx.x; u < ACROSS + 2 * RADIUS; u += ACROSS) {
      const int x = left + u - RADIUS, y = top + v - RADIUS;
      tile[v][u] = x >= 0 && x < width && y >= 0 && y < height ? in[y * width + x] : 0;
    }
  __syncthreads();  // Each thread reads cells that its neighbours loaded.

  float sum = 0;
  for (int v = 0; v < SIDE; ++v)
    for (int u = 0; u < SIDE; ++u) sum += filter[v][u] * tile[threadIdx.y + v][threadIdx.x + u];
  const int x = left + threadIdx.x, y = top + threadIdx.y;
  if (x < width && y < height) out[y * width + x] = sum;
}
