// exercise=tree grid=1 block=8
//! title: A tree of sums
//! title-ja: 足し算の木
//! title-ru: Дерево сумм
//! task: Add up the eight numbers in three rounds: four additions, then two, then one. So far only the first round is there.
//! task-ja: 8個の数を3ラウンドで合計してください。加算は4回、2回、1回です。いまは最初のラウンドしかありません。
//! task-ru: Сложите восемь чисел за три раунда: четыре сложения, затем два, затем одно. Пока написан только первый раунд.
//! hint1: In each round, the lower half adds the upper half to itself.
//! hint1-ja: 各ラウンドで、前半が後半を自分に足します。
//! hint1-ru: В каждом раунде нижняя половина прибавляет к себе верхнюю.
//! hint2: Every round reads what the one before wrote, so each needs a barrier, outside the if.
//! hint2-ja: どのラウンドも前のラウンドの結果を読むので、毎回バリアが必要です。バリアはif文の外に置きます。
//! hint2-ru: Каждый раунд читает то, что записал предыдущий, поэтому каждому нужен барьер, причём вне if.
//! hint3: for (int half = 4; half > 0; half /= 2) { __syncthreads(); if (i < half) part[i] += part[i + half]; }
//! sizes: n=8
//! input: in[n] from 1 to 9
//! output: total[1]
//! covers: [n]
//! limit: sectors=2 atomics=0
//! launch: fixed

__global__ void sum(const int* in, int* total) {
  __shared__ int part[8];
  const int i = threadIdx.x;
  part[i] = in[i];
  for (int half = 4; half > 0; half /= 2) {
    __syncthreads();
    if (i < half) part[i] += part[i + half];
  }
  if (i == 0) total[0] = part[0];
}
