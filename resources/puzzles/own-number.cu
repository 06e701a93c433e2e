// exercise=own-number grid=1 block=8
//! title: Each thread writes its number
//! title-ja: 自分の番号を書く
//! title-ru: Поток пишет свой номер
//! task: Eight threads run this function at the same time. Make each write its own number into its own element of out.
//! task-ja: 8個のスレッドがこの関数を同時に実行します。各スレッドが、outの自分の要素に自分の番号を書くようにしてください。
//! task-ru: Восемь потоков выполняют эту функцию одновременно. Пусть каждый запишет свой номер в свой элемент out.
//! hint1: You need no loop. Write what one thread does, and all eight will do it.
//! hint1-ja: ループは要りません。1個のスレッドの処理を書けば、8個すべてがそれを実行します。
//! hint1-ru: Цикл не нужен. Напишите, что делает один поток, и это сделают все восемь.
//! hint2: threadIdx.x is 0 in the first thread, 1 in the second, and so on.
//! hint2-ja: threadIdx.x は最初のスレッドで0、次のスレッドで1、というように決まります。
//! hint2-ru: В первом потоке threadIdx.x равен 0, во втором 1 и так далее.
//! hint3: out[threadIdx.x] = threadIdx.x;
//! sizes: n=8
//! output: out[n]
//! limit: steps=4
//! launch: fixed

__global__ void number(int* out) {
  out[threadIdx.x] = threadIdx.x;
}
