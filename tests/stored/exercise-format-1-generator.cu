// exercise=sparse-multiply cover=4 block=32,4
//! title: Sparse matrix times vector
//! title-ja: 疎行列とベクトルの積
//! title-ru: Разреженная матрица на вектор
//! task: Row r has the entries from start[r] to just before start[r + 1], each with its column and value.
//! task: Make y[r] the sum of value · x[column]. Some rows are empty. To meet the limit, give each row a warp.
//! task-ja: 行rの要素は start[r] から start[r + 1] の手前までで、それぞれcolumnとvalueを持ちます。y[r] を
//! task-ja: value·x[column] の総和にしてください。空の行もあります。上限を守るには、1行に1ワープを割り当てます。
//! task-ru: Строке r принадлежат элементы от start[r] до start[r + 1], не включая его. Вычислите y[r] как сумму
//! task-ru: value · x[column]. Есть пустые строки. Чтобы уложиться в предел, отведите каждой строке по варпу.
//! sizes: rows=64 entries=4000; rows=37 entries=50; rows=1 entries=1
//! hidden: rows=101 entries=5000
//! timed: rows=1024 entries=65536; rows=16384 entries=1048576; rows=262144 entries=16777216
//! input: start[rows + 1]
//! input: column[entries]
//! input: value[entries] from -1 to 1
//! input: x[rows] from -1 to 1
//! output: y[rows]
//! generator: makeMatrix
//! solution: threadForRow cover=128 block=128
//! solution: multiply
//! limit: sectors=2x steps=4x
#include <stdlib.h>

__global__ void threadForRow(const int* start, const int* column, const float* value, const float* x, float* y, int rows) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  float sum = 0;
  for (int i = start[row]; i < start[row + 1]; ++i) sum += value[i] * x[column[i]];
  y[row] = sum;
}

__global__ void multiply(const int* start, const int* column, const float* value, const float* x, float* y, int rows) {
  const int row = blockIdx.x * blockDim.y + threadIdx.y;
  if (row >= rows) return;  // A whole warp leaves, or none of it.
  float sum = 0;
  for (int i = start[row] + threadIdx.x; i < start[row + 1]; i += 32) sum += value[i] * x[column[i]];
  for (int distance = 16; distance > 0; distance /= 2) sum += __shfl_down_sync(0xffffffff, sum, distance);
  if (threadIdx.x == 0) y[row] = sum;
}

// Every seventh row is empty, and the one before it twice as long.
void makeMatrix(int* start, int* column, int rows, int entries, int seed) {
  srand(seed);
  for (int row = 0; row <= rows; ++row) start[row] = 0;
  for (int i = 0; i < entries; ++i) {
    const int row = rand() % rows;
    ++start[row % 7 == 3 ? row : row + 1];
    column[i] = rand() % rows;
  }
  for (int row = 0; row < rows; ++row) start[row + 1] += start[row];
}
