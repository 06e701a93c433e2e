// exercise=bins cover=4 block=4
//! title: Histogram
//! title-ja: ヒストグラム
//! title-ru: Гистограмма
//! task: Count how often each of the values 0 to 3 occurs among the n elements. The bins start at 0.
//! task-ja: n個の要素の中に、0から3の各値が何回現れるかを数えてください。ビンの初期値は0です。
//! task-ru: Посчитайте, сколько раз каждое из значений от 0 до 3 встречается среди n элементов. Счётчики вначале равны 0.
//! hint1: Give each thread one element of in, not one bin.
//! hint1-ja: 各スレッドには、ビンではなくinの要素を1つ担当させます。
//! hint1-ru: Дайте каждому потоку один элемент in, а не один счётчик.
//! hint2: The value of the element is the index of its bin, and other threads may want the same bin.
//! hint2-ja: 要素の値がそのままビンの添字になります。ほかのスレッドも同じビンを使うかもしれません。
//! hint2-ru: Значение элемента и есть индекс счётчика, и тот же счётчик может понадобиться другим потокам.
//! hint3: if (i < n) atomicAdd(&bins[in[i]], 1);
//! sizes: n=10; n=7
//! input: in[n] from 0 to 3
//! output: bins[4] zeroed
//! covers: [n]
//! launch: fixed

__global__ void histogram(const int* in, int* bins, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&bins[in[i]], 1);
}
