// exercise=breadth-first
//! title: Breadth-first search
//! title-ja: 幅優先探索
//! title-ru: Поиск в ширину
//! task: Vertex v has edges to target[start[v]] … target[start[v + 1] − 1]. Write a host function that makes
//! task: level[v] the fewest edges from vertex 0 to v, or −1 if there is no way. Launch once for each level.
//! task-ja: 頂点vから target[start[v]] … target[start[v + 1] − 1] へ辺があります。頂点0からvまでの最小の辺数
//! task-ja: （到達できなければ−1）を level[v] に入れるホスト関数を書いてください。レベルごとに1回起動します。
//! task-ru: Из вершины v идут рёбра в target[start[v]] … target[start[v + 1] − 1]. Напишите функцию хоста: level[v] —
//! task-ru: наименьшее число рёбер от вершины 0 до v или −1, если пути нет. Запускайте ядро на каждый уровень.
//! sizes: vertices=500 edges=2000; vertices=60 edges=100; vertices=1 edges=1
//! hidden: vertices=1031 edges=3001
//! timed: vertices=16384 edges=65536; vertices=262144 edges=1048576; vertices=4194304 edges=16777216
//! input: start[vertices + 1]
//! input: target[edges]
//! output: level[vertices]
//! generator: makeGraph
//! solution: search
//! waive: race
//! limit: copied=5000
//! limit: steps=6x
#include <stdlib.h>

// Threads that race for a vertex all give it the same level, which is why races are waived.
__global__ void advance(const int* start, const int* target, int* level, int vertices, int depth, int* found) {
  const int v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v >= vertices || level[v] != depth) return;
  for (int edge = start[v]; edge < start[v + 1]; ++edge)
    if (level[target[edge]] == -1) {
      level[target[edge]] = depth + 1;
      *found = 1;
    }
}

void search(const int* start, const int* target, int* level, int vertices) {
  cudaMemset(level, 0xff, vertices * sizeof(int));
  cudaMemset(level, 0, sizeof(int));
  int* foundOnGpu;
  cudaMalloc(&foundOnGpu, sizeof(int));
  for (int depth = 0, found = 1; found; ++depth) {
    cudaMemset(foundOnGpu, 0, sizeof(int));
    advance<<<(vertices + 255) / 256, 256>>>(start, target, level, vertices, depth, foundOnGpu);
    cudaMemcpy(&found, foundOnGpu, sizeof(int), cudaMemcpyDeviceToHost);
  }
  cudaFree(foundOnGpu);
}

// Vertex 0 has some edges whatever the seed, or the search could end at once.
void makeGraph(int* start, int* target, int vertices, int edges, int seed) {
  srand(seed);
  for (int v = 0; v <= vertices; ++v) start[v] = 0;
  for (int edge = 0; edge < edges; ++edge) {
    ++start[edge < 6 ? 1 : 1 + rand() % vertices];
    target[edge] = rand() % vertices;
  }
  for (int v = 0; v < vertices; ++v) start[v + 1] += start[v];
}
