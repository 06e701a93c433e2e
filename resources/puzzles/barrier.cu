// exercise=barrier grid=1 block=8
//! title: Wait for the others
//! title-ja: ほかのスレッドを待つ
//! title-ru: Дождаться остальных
//! task: Move every element one place to the left, within the same array. The first goes round to the end.
//! task-ja: 同じ配列の中で、すべての要素を1つ左へずらしてください。先頭の要素は末尾に回ります。
//! task-ru: Сдвиньте все элементы на одно место влево в том же массиве. Первый переходит в конец.
//! hint1: Threads need not run in step. Yours may overwrite an element that its neighbour has not read yet.
//! hint1-ja: スレッドは足並みをそろえて動くとは限りません。隣がまだ読んでいない要素を、上書きしてしまうことがあります。
//! hint1-ru: Потоки не обязаны идти в ногу. Ваш может затереть элемент, который сосед ещё не прочитал.
//! hint2: Let every thread read first, and write only when all have read.
//! hint2-ja: まず全スレッドが読み、全員が読み終えてから書くようにします。
//! hint2-ru: Пусть все потоки сначала прочитают, а писать начнут, только когда прочитают все.
//! hint3: const int next = data[(i + 1) % 8]; __syncthreads(); data[i] = next;
//! sizes: n=8
//! input: data[n] from 1 to 9
//! output: data[n]
//! launch: fixed

__global__ void shift(int* data) {
  const int i = threadIdx.x;
  const int next = data[(i + 1) % 8];
  __syncthreads();
  data[i] = next;
}
