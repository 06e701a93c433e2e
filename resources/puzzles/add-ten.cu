// exercise=add-ten grid=1 block=8
//! title: Add ten
//! title-ja: 10を足す
//! title-ru: Прибавить десять
//! task: Make each element of out 10 more than the same element of in. There is one thread for each element.
//! task-ja: outの各要素を、inの同じ位置の要素より10大きい値にしてください。要素ごとにスレッドが1個あります。
//! task-ru: Каждый элемент out должен быть на 10 больше того же элемента in. На каждый элемент есть один поток.
//! hint1: Think of the loop that a CPU would run. Its body is your kernel.
//! hint1-ja: CPUならどんなループを書くか考えてください。その本体がカーネルになります。
//! hint1-ru: Вспомните цикл, который выполнял бы CPU. Его тело и есть ваше ядро.
//! hint2: The loop's counter becomes the thread's number.
//! hint2-ja: ループのカウンタがスレッドの番号に変わります。
//! hint2-ru: Счётчик цикла заменяется номером потока.
//! hint3: const int i = threadIdx.x; out[i] = in[i] + 10;
//! sizes: n=8
//! input: in[n] from 1 to 9
//! output: out[n]
//! limit: steps=5
//! launch: fixed

__global__ void addTen(const int* in, int* out) {
  const int i = threadIdx.x;
  out[i] = in[i] + 10;
}
