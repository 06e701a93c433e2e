// exercise=warp-sum grid=1 block=8
//! title: A sum in registers
//! title-ja: レジスタだけで合計する
//! title-ru: Сумма в регистрах
//! task: Add up the eight numbers again, this time without shared memory. All eight threads are in one warp.
//! task-ja: もう一度8個の数を合計します。今度は共有メモリを使いません。8個のスレッドはすべて同じワープにあります。
//! task-ru: Снова сложите восемь чисел, теперь без разделяемой памяти. Все восемь потоков находятся в одном варпе.
//! hint1: It is the same tree, with a shuffle in place of the array and the barrier.
//! hint1-ja: 木の形は同じです。配列とバリアの代わりにシャッフルを使います。
//! hint1-ru: Дерево то же, только вместо массива и барьера — обмен через shuffle.
//! hint2: __shfl_xor_sync(0xff, sum, 4) gives the sum of the thread whose number differs in the bit 4. All eight must call it.
//! hint2-ja: __shfl_xor_sync(0xff, sum, 4) は、番号の4のビットだけが違うスレッドのsumを返します。8個すべてが呼ぶ必要があります。
//! hint2-ru: __shfl_xor_sync(0xff, sum, 4) возвращает sum потока, чей номер отличается битом 4. Вызвать её должны все восемь.
//! hint3: for (int half = 4; half > 0; half /= 2) sum += __shfl_xor_sync(0xff, sum, half);
//! sizes: n=8
//! input: in[n] from 1 to 9
//! output: total[1]
//! covers: [n]
//! limit: sectors=2 wavefronts=0 atomics=0
//! launch: fixed

__global__ void warpSum(const int* in, int* total) {
  const int i = threadIdx.x;
  int sum = in[i];
  for (int half = 4; half > 0; half /= 2)
    sum += __shfl_xor_sync(0xff, sum, half);
  if (i == 0) total[0] = sum;
}
