// exercise=branch grid=1 block=8
//! title: Two ways
//! title-ja: 2つの道
//! title-ru: Две ветви
//! task: Halve each even number. Triple each odd one, and add 1.
//! task-ja: 偶数は半分にし、奇数は3倍して1を足してください。
//! task-ru: Чётные числа разделите пополам, а нечётные утройте и прибавьте 1.
//! hint1: Each thread may take its own way through an if.
//! hint1-ja: if文では、スレッドごとに別の道を通ってかまいません。
//! hint1-ru: Каждый поток может пойти по своей ветви if.
//! hint2: Test the number in[i], not the index i.
//! hint2-ja: 調べるのは添字iではなく、値 in[i] です。
//! hint2-ru: Проверяйте число in[i], а не индекс i.
//! hint3: out[i] = in[i] % 2 == 0 ? in[i] / 2 : 3 * in[i] + 1;
//! sizes: n=8
//! input: in[n] from 1 to 9
//! output: out[n]
//! limit: steps=8
//! launch: fixed

__global__ void twoWays(const int* in, int* out) {
  const int i = threadIdx.x;
  out[i] = in[i] % 2 == 0 ? in[i] / 2 : 3 * in[i] + 1;
}
