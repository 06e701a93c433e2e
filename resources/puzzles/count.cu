// exercise=count cover=4 block=4
//! title: One counter for all
//! title-ja: 全員で1つのカウンタ
//! title-ru: Один счётчик на всех
//! task: Count the elements that are greater than 4. The counter starts at 0.
//! task-ja: 4より大きい要素の個数を数えてください。カウンタの初期値は0です。
//! task-ru: Посчитайте элементы, которые больше 4. Счётчик вначале равен 0.
//! hint1: += is a read and then a write. What if two threads read before either writes?
//! hint1-ja: += は読んでから書く操作です。どちらも書かないうちに2個のスレッドが読んだら、どうなりますか。
//! hint1-ru: += — это чтение, а затем запись. Что будет, если два потока прочитают раньше, чем хоть один запишет?
//! hint2: atomicAdd does both in one step. It takes the counter's address.
//! hint2-ja: atomicAdd はその両方を1回で行います。引数はカウンタのアドレスです。
//! hint2-ru: atomicAdd делает то и другое за один шаг. Ей нужен адрес счётчика.
//! hint3: if (in[i] > 4) atomicAdd(&total[0], 1);
//! sizes: n=8; n=12
//! input: in[n] from 1 to 9
//! output: total[1] zeroed
//! covers: [n]
//! launch: fixed

__global__ void count(const int* in, int* total) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (in[i] > 4) atomicAdd(&total[0], 1);
}
