// exercise=mirror grid=1 block=8
//! title: A memory for the block
//! title-ja: ブロックで共有するメモリ
//! title-ru: Память на весь блок
//! task: Add to each element its mirror image from the other end. Each thread may read in only once, and must get the second number from another thread.
//! task-ja: 各要素に、反対側の端から数えて同じ位置の要素を足してください。各スレッドがinを読めるのは1回だけで、もう1つの値は別のスレッドから受け取ります。
//! task-ru: Прибавьте к каждому элементу его зеркальную пару с другого конца. Поток может прочитать in только один раз, а второе число должен получить от другого потока.
//! hint1: How many arrays named tile are there now?
//! hint1-ja: いま、tileという配列はいくつありますか。
//! hint1-ru: Сколько сейчас существует массивов tile?
//! hint2: A plain variable belongs to one thread. One word in its declaration gives it to the whole block.
//! hint2-ja: 普通の変数は1個のスレッドのものです。宣言に1語足すと、ブロック全体のものになります。
//! hint2-ru: Обычная переменная принадлежит одному потоку. Одно слово в объявлении отдаёт её всему блоку.
//! hint3: __shared__ int tile[8];
//! sizes: n=8
//! input: in[n] from 1 to 9
//! output: out[n]
//! limit: sectors=2
//! launch: fixed

__global__ void mirror(const int* in, int* out) {
  __shared__ int tile[8];
  const int i = threadIdx.x;
  tile[i] = in[i];
  __syncthreads();
  out[i] = tile[i] + tile[7 - i];
}
