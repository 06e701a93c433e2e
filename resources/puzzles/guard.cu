// exercise=guard grid=1 block=8
//! title: More threads than elements
//! title-ja: スレッドが余るとき
//! title-ru: Лишние потоки
//! task: Double each of the n elements. Eight threads run, but the arrays are shorter than that.
//! task-ja: n個の要素をそれぞれ2倍してください。スレッドは8個ありますが、配列はそれより短くなっています。
//! task-ru: Удвойте каждый из n элементов. Потоков восемь, но массивы короче.
//! hint1: Run it as it is, and read which thread goes wrong.
//! hint1-ja: そのまま実行して、どのスレッドが誤るかを読んでください。
//! hint1-ru: Запустите как есть и прочитайте, какой поток ошибается.
//! hint2: A thread that has no element must do nothing. It can tell by comparing its number with n.
//! hint2-ja: 担当する要素のないスレッドは、何もしてはいけません。自分の番号をnと比べればわかります。
//! hint2-ru: Поток, которому не досталось элемента, ничего делать не должен. Для этого он сравнивает свой номер с n.
//! hint3: if (i < n) out[i] = 2 * in[i];
//! sizes: n=6; n=3
//! input: in[n] from 1 to 9
//! output: out[n]
//! limit: steps=6
//! launch: fixed

__global__ void twice(const int* in, int* out, int n) {
  const int i = threadIdx.x;
  if (i < n) out[i] = 2 * in[i];
}
