// exercise=last-block cover=4 block=4
//! title: Backwards
//! title-ja: 逆順に並べる
//! title-ru: Задом наперёд
//! task: Write the n elements of in to out in reverse order. Blocks have four threads, so the last one may reach past the end.
//! task-ja: inのn個の要素を逆順でoutに書いてください。ブロックは4スレッドなので、最後のブロックは末尾からはみ出すことがあります。
//! task-ru: Запишите n элементов in в out в обратном порядке. В блоке четыре потока, так что последний блок может выйти за конец массива.
//! hint1: You need both of the last two puzzles: the full index, and the guard.
//! hint1-ja: 前の2問の両方を使います。全体での添字と、ガードです。
//! hint1-ru: Нужны обе предыдущие задачки: полный индекс и проверка границы.
//! hint2: out[0] comes from in[n - 1], and out[1] from in[n - 2].
//! hint2-ja: out[0] には in[n - 1] が、out[1] には in[n - 2] が入ります。
//! hint2-ru: В out[0] попадает in[n - 1], а в out[1] — in[n - 2].
//! hint3: if (i < n) out[i] = in[n - 1 - i];
//! sizes: n=7; n=10
//! input: in[n] from 1 to 9
//! output: out[n]
//! limit: steps=6
//! launch: fixed

__global__ void backwards(const int* in, int* out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[n - 1 - i];
}
