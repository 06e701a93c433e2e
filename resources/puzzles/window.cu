// exercise=window cover=4 block=4
//! title: The halo
//! title-ja: ハロー
//! title-ru: Гало
//! task: Add to each element the one on its right; past the end, that is 0. Each of the two blocks loads four elements, but needs five.
//! task-ja: 各要素に右隣の要素を足してください。末尾の先は0とします。2個のブロックはそれぞれ4要素を読み込みますが、必要なのは5要素です。
//! task-ru: Прибавьте к каждому элементу его правого соседа; за концом массива это 0. Каждый из двух блоков загружает четыре элемента, а нужно ему пять.
//! hint1: Nobody writes tile[4]. Which element of in belongs there?
//! hint1-ja: tile[4] には誰も書いていません。そこに入るのはinのどの要素でしょうか。
//! hint1-ru: В tile[4] никто не пишет. Какой элемент in должен там оказаться?
//! hint2: Let the block's last thread load a second element, before the barrier.
//! hint2-ja: ブロックの最後のスレッドに、バリアの前でもう1要素読み込ませます。
//! hint2-ru: Пусть последний поток блока загрузит до барьера ещё один элемент.
//! hint3: if (x == 3) tile[4] = i + 1 < n ? in[i + 1] : 0;
//! sizes: n=8
//! input: in[n] from 1 to 9
//! output: out[n]
//! launch: fixed

__global__ void window(const int* in, int* out, int n) {
  __shared__ int tile[5];
  const int x = threadIdx.x, i = blockIdx.x * 4 + x;
  tile[x] = in[i];
  if (x == 3) tile[4] = i + 1 < n ? in[i + 1] : 0;
  __syncthreads();
  out[i] = tile[x] + tile[x + 1];
}
