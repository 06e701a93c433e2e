// exercise=rows grid=1 block=4,2
//! title: Rows and columns
//! title-ja: 行と列
//! title-ru: Строки и столбцы
//! task: This block has two rows of four threads. Each writes ten times its row plus its column. The matrix is stored row after row.
//! task-ja: このブロックは4スレッド×2行です。各スレッドは、行番号の10倍に列番号を足した値を書きます。行列は1行ずつ順に格納されています。
//! task-ru: В этом блоке две строки по четыре потока. Каждый записывает номер своей строки, умноженный на десять, плюс номер столбца. Матрица хранится по строкам.
//! hint1: threadIdx.x is the column, and threadIdx.y is the row.
//! hint1-ja: threadIdx.x が列、threadIdx.y が行です。
//! hint1-ru: threadIdx.x — это столбец, а threadIdx.y — строка.
//! hint2: To reach row y, skip y whole rows of width elements.
//! hint2-ja: y行目に行くには、width個の要素からなる行をy行分飛ばします。
//! hint2-ru: Чтобы попасть в строку y, пропустите y целых строк по width элементов.
//! hint3: out[y * width + x] = 10 * y + x;
//! sizes: width=4 height=2
//! output: out[height][width]
//! limit: steps=4
//! launch: fixed

__global__ void table(int* out, int width) {
  const int x = threadIdx.x, y = threadIdx.y;
  out[y * width + x] = 10 * y + x;
}
