// exercise=square cover=2,2 block=2,2
//! title: Blocks in two dimensions
//! title-ja: 2次元のブロック
//! title-ru: Блоки в двух измерениях
//! task: Add 10 to each element. Blocks of 2 × 2 threads cover the matrix, and reach past two of its edges.
//! task-ja: 各要素に10を足してください。2×2スレッドのブロックが行列を覆い、2つの辺からはみ出します。
//! task-ru: Прибавьте 10 к каждому элементу. Блоки 2 × 2 покрывают матрицу и выходят за два её края.
//! hint1: Work out y just as x is worked out.
//! hint1-ja: yもxと同じように求めます。
//! hint1-ru: Вычислите y так же, как x.
//! hint2: The guard must test both x and y.
//! hint2-ja: ガードではxとyの両方を調べます。
//! hint2-ru: Проверять нужно и x, и y.
//! hint3: const int y = blockIdx.y * blockDim.y + threadIdx.y; if (x < width && y < height) …
//! sizes: width=3 height=3; width=5 height=2
//! input: in[height][width] from 1 to 9
//! output: out[height][width]
//! limit: steps=8
//! launch: fixed

__global__ void addTen(const int* in, int* out,
                       int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height)
    out[y * width + x] = in[y * width + x] + 10;
}
