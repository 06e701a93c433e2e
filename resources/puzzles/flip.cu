// exercise=flip cover=2,2 block=2,2
//! title: Transpose
//! title-ja: 転置
//! title-ru: Транспонирование
//! task: Turn the rows of in into the columns of out. Each thread moves the element of in at row y, column x.
//! task-ja: inの行をoutの列にしてください。各スレッドは、inのy行x列の要素を移します。
//! task-ru: Превратите строки in в столбцы out. Каждый поток переносит элемент in из строки y и столбца x.
//! hint1: That element goes to row x, column y.
//! hint1-ja: その要素の行き先はx行y列です。
//! hint1-ru: Этот элемент попадает в строку x и столбец y.
//! hint2: A row of out has height elements, not width.
//! hint2-ja: outの1行の要素数は、widthではなくheightです。
//! hint2-ru: В строке out не width элементов, а height.
//! hint3: if (x < width && y < height) out[x * height + y] = in[y * width + x];
//! sizes: width=4 height=2; width=3 height=3
//! input: in[height][width] from 1 to 9
//! output: out[width][height]
//! covers: [height][width]
//! limit: steps=8
//! launch: fixed

__global__ void flip(const int* in, int* out,
                     int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height)
    out[x * height + y] = in[y * width + x];
}
