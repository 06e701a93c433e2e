// exercise=tiles cover=2,2 block=2,2
//! title: A tiled multiply
//! title-ja: タイルを使う行列の積
//! title-ru: Умножение тайлами
//! task: Multiply a by b in tiles of 2 × 2. In each turn of the loop, a thread may read only one element of a and one of b.
//! task-ja: 2×2のタイルを使ってaとbの積を求めてください。ループの1回ごとに、各スレッドが読めるのはaとbから1要素ずつだけです。
//! task-ru: Умножьте a на b тайлами 2 × 2. За одну итерацию цикла поток может прочитать лишь по одному элементу из a и из b.
//! hint1: Each turn has four parts: load both tiles, wait, multiply from the tiles, and wait again.
//! hint1-ja: ループの1回は4段階です。両方のタイルを読み込み、待ち、タイルから掛け算し、もう一度待ちます。
//! hint1-ru: В итерации четыре части: загрузить оба тайла, подождать, перемножить из тайлов и снова подождать.
//! hint2: tileA[y][x] = a[row * n + k + x]; tileB[y][x] = b[(k + y) * n + column];
//! hint3: for (int j = 0; j < 2; ++j) sum += tileA[y][j] * tileB[j][x];
//! sizes: n=4; n=2
//! input: a[n][n] from 0 to 3
//! input: b[n][n] from 0 to 3
//! output: c[n][n]
//! limit: sectors=20
//! launch: fixed

__global__ void multiply(const int* a, const int* b,
                         int* c, int n) {
  __shared__ int tileA[2][2], tileB[2][2];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * 2 + y;
  const int column = blockIdx.x * 2 + x;
  int sum = 0;
  for (int k = 0; k < n; k += 2) {
    tileA[y][x] = a[row * n + k + x];
    tileB[y][x] = b[(k + y) * n + column];
    __syncthreads();
    for (int j = 0; j < 2; ++j) sum += tileA[y][j] * tileB[j][x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}
