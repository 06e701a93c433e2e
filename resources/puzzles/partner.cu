// exercise=partner grid=1 block=8
//! title: Ask your partner
//! title-ja: 隣のレーンに聞く
//! title-ru: Спросить у соседа
//! task: Threads 0 and 1 are partners, then 2 and 3, and so on. Give both the sum of their numbers, reading memory only once.
//! task-ja: スレッド0と1、2と3、というようにペアを組みます。メモリを1回だけ読んで、両方にペアの合計を書かせてください。
//! task-ru: Потоки 0 и 1 — пара, затем 2 и 3 и так далее. Пусть оба запишут сумму своих чисел, прочитав память только один раз.
//! hint1: Your partner has already read that number. Threads of one warp can read each other's variables.
//! hint1-ja: その値は相手がすでに読んでいます。同じワープのスレッドは、互いの変数を読めます。
//! hint1-ru: Сосед уже прочитал это число. Потоки одного варпа могут читать переменные друг друга.
//! hint2: __shfl_sync(0xff, mine, lane) gives the value of mine in that lane. The mask 0xff names our eight threads.
//! hint2-ja: __shfl_sync(0xff, mine, lane) は、そのレーンのmineの値を返します。マスク0xffは、この8個のスレッドを表します。
//! hint2-ru: __shfl_sync(0xff, mine, lane) возвращает значение mine из потока lane. Маска 0xff называет наши восемь потоков.
//! hint3: out[i] = mine + __shfl_sync(0xff, mine, i ^ 1);
//! sizes: n=8
//! input: in[n] from 1 to 9
//! output: out[n]
//! limit: sectors=2 wavefronts=0
//! launch: fixed

__global__ void pairs(const int* in, int* out) {
  const int i = threadIdx.x;
  const int mine = in[i];
  out[i] = mine + __shfl_sync(0xff, mine, i ^ 1);
}
