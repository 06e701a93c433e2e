// exercise=merge cover=256 block=256
//! title: Merge
//! title-ja: マージ
//! title-ru: Слияние
//! task: Merge the sorted arrays a and b into c; values may repeat. To meet the limit, let each thread
//! task: find by binary search where its cell goes, or which cells come before its part of c.
//! task-ja: 整列済みの配列aとbをマージしてcに入れてください。同じ値もあります。上限を守るには、各スレッドが
//! task-ja: 自分の要素の行き先、またはcの担当部分より前に来る要素を二分探索で求めます。
//! task-ru: Слейте упорядоченные массивы a и b в c; значения могут повторяться. Чтобы уложиться в предел, пусть
//! task-ru: каждый поток двоичным поиском находит место своего элемента или элементы перед своей частью c.
//! sizes: m=600 n=400; m=1 n=300; m=257 n=1; m=1 n=1
//! hidden: m=1021 n=2053
//! timed: m=32768 n=32768; m=524288 n=524288; m=8388608 n=8388608
//! input: a[m] from 0 to 999
//! input: b[n] from 0 to 999
//! output: c[m + n]
//! generator: sortInputs
//! limit: steps=6x
#include <stdlib.h>

__device__ int countBelow(const int* sorted, int size, int value) {
  int low = 0, high = size;
  while (low < high) {
    const int middle = (low + high) / 2;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

// Of equal values, those of a go first, so that no two cells get one place.
__global__ void merge(const int* a, int m, const int* b, int n, int* c) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x, j = i - m;
  if (i < m) c[i + countBelow(b, n, a[i])] = a[i];
  else if (j < n) c[j + countBelow(a, m, b[j] + 1)] = b[j];
}

void sortInputs(int* a, int m, int* b, int n) {
  const auto ascending = [](const void* x, const void* y) { return *(const int*)x - *(const int*)y; };
  qsort(a, m, sizeof(int), ascending);
  qsort(b, n, sizeof(int), ascending);
}
