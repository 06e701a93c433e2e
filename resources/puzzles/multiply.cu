// exercise=multiply grid=1 block=3,3
//! title: Matrix multiply
//! title-ja: 行列の積
//! title-ru: Умножение матриц
//! task: Multiply a by b. Each thread computes the element of c at row y, column x.
//! task-ja: aとbの積を求めてください。各スレッドは、cのy行x列の要素を計算します。
//! task-ru: Умножьте a на b. Каждый поток вычисляет элемент c в строке y и столбце x.
//! hint1: That element needs row y of a and column x of b.
//! hint1-ja: その要素には、aのy行目とbのx列目が必要です。
//! hint1-ru: Для этого элемента нужны строка y матрицы a и столбец x матрицы b.
//! hint2: Of the three loops of the CPU, only the innermost is left.
//! hint2-ja: CPUの3重ループのうち、残るのは最も内側のループだけです。
//! hint2-ru: Из трёх циклов CPU остаётся только внутренний.
//! hint3: for (int k = 0; k < n; ++k) sum += a[y * n + k] * b[k * n + x];
//! sizes: n=3
//! input: a[n][n] from 0 to 3
//! input: b[n][n] from 0 to 3
//! output: c[n][n]
//! limit: steps=24
//! launch: fixed

__global__ void multiply(const int* a, const int* b,
                         int* c, int n) {
  const int x = threadIdx.x, y = threadIdx.y;
  int sum = 0;
  for (int k = 0; k < n; ++k) sum += a[y * n + k] * b[k * n + x];
  c[y * n + x] = sum;
}
