// exercise=overlap
//! title: Overlapping copies with streams
//! title-ja: ストリームでコピーを重ねる
//! title-ru: Перекрытие копирований в стримах
//! task: Make out[i] = in[i]² on the GPU; both arrays are in pinned host memory. To meet the limit, cut them
//! task: into chunks, and copy each chunk in, square it and copy it back in a stream of its own.
//! task-ja: GPUで out[i] = in[i]² を計算してください。配列はどちらもホストのピン留めメモリにあります。上限を守るには、
//! task-ja: 配列を分割し、部分ごとに別のストリームで転送、計算、書き戻しを行います。
//! task-ru: Вычислите out[i] = in[i]² на GPU; оба массива лежат в закреплённой памяти хоста. Чтобы уложиться
//! task-ru: в предел, разбейте их на части и для каждой копируйте, считайте и копируйте обратно в своём стриме.
//! sizes: n=8192; n=5001; n=1
//! hidden: n=10007
//! timed: n=65536; n=1048576; n=16777216
//! memory: host
//! input: in[n] from -10 to 10
//! output: out[n]
//! solution: oneStream
//! solution: square
//! limit: copied=1.5x serial=3x steps=16x

__global__ void squareCells(float* cells, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) cells[i] *= cells[i];
}

void inStreams(int count, const float* in, float* out, int n) {
  float* cells;
  cudaMalloc(&cells, n * sizeof(float));
  const int chunk = (n + count - 1) / count;
  for (int first = 0; first < n; first += chunk) {
    const int size = min(chunk, n - first);
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaMemcpyAsync(cells + first, in + first, size * sizeof(float), cudaMemcpyHostToDevice, stream);
    squareCells<<<(size + 255) / 256, 256, 0, stream>>>(cells + first, size);
    cudaMemcpyAsync(out + first, cells + first, size * sizeof(float), cudaMemcpyDeviceToHost, stream);
    cudaStreamDestroy(stream);  // Its work still goes on to the end.
  }
  cudaDeviceSynchronize();  // The caller reads out as soon as this returns.
  cudaFree(cells);
}

void oneStream(const float* in, float* out, int n) { inStreams(1, in, out, n); }

void square(const float* in, float* out, int n) { inStreams(4, in, out, n); }
