// exercise=running-sum grid=1 block=8
//! title: Running sums
//! title-ja: プレフィックスサム
//! title-ru: Префиксные суммы
//! task: Make each element of out the sum of in up to and including that place. The idea below is right, but its threads get in each other's way.
//! task-ja: outの各要素を、inの先頭からその位置までの合計にしてください。下の考え方は正しいのですが、スレッドどうしが邪魔をし合います。
//! task-ru: Каждый элемент out должен быть суммой in до этого места включительно. Идея в коде верна, но потоки мешают друг другу.
//! hint1: In one round, part[i] is written by thread i and read by another.
//! hint1-ja: 同じラウンドの中で、part[i] はスレッドiが書き、別のスレッドが読みます。
//! hint1-ru: В одном и том же раунде part[i] записывает поток i, а читает другой.
//! hint2: Split the line in two: read into a variable, wait, and then add.
//! hint2-ja: この行を2つに分けます。変数に読み込み、待ってから足します。
//! hint2-ru: Разбейте строку на две: прочитайте в переменную, подождите и только потом прибавьте.
//! hint3: const int before = i >= step ? part[i - step] : 0; __syncthreads(); part[i] += before;
//! sizes: n=8
//! input: in[n] from 1 to 9
//! output: out[n]
//! limit: sectors=2
//! launch: fixed

__global__ void scan(const int* in, int* out) {
  __shared__ int part[8];
  const int i = threadIdx.x;
  part[i] = in[i];
  for (int step = 1; step < 8; step *= 2) {
    __syncthreads();
    const int before = i >= step ? part[i - step] : 0;
    __syncthreads();
    part[i] += before;
  }
  out[i] = part[i];
}
