// exercise=blocks cover=2 block=2
//! title: Four blocks
//! title-ja: 4個のブロック
//! title-ru: Четыре блока
//! task: Add a and b, element by element. The eight threads now come in four blocks of two.
//! task-ja: aとbを要素ごとに足してください。今度は8個のスレッドが、2個ずつ4個のブロックに分かれています。
//! task-ru: Сложите a и b поэлементно. Теперь восемь потоков разбиты на четыре блока по два.
//! hint1: threadIdx.x starts again from 0 in every block.
//! hint1-ja: threadIdx.x はブロックごとに0から始まります。
//! hint1-ru: В каждом блоке threadIdx.x снова начинается с 0.
//! hint2: blockIdx.x blocks come before yours, and each has blockDim.x threads.
//! hint2-ja: 自分の前には blockIdx.x 個のブロックがあり、それぞれに blockDim.x 個のスレッドがあります。
//! hint2-ru: Перед вашим блоком стоит blockIdx.x блоков, и в каждом blockDim.x потоков.
//! hint3: const int i = blockIdx.x * blockDim.x + threadIdx.x;
//! sizes: n=8
//! input: a[n] from 1 to 9
//! input: b[n] from 1 to 9
//! output: c[n]
//! limit: steps=6
//! launch: fixed

__global__ void add(const int* a, const int* b, int* c) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  c[i] = a[i] + b[i];
}
