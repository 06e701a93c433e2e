// exercise=copies
//! title: There and back
//! title-ja: 送って、戻す
//! title-ru: Туда и обратно
//! task: The kernel is right, but it works in the GPU's memory. Bring it the numbers of in, and bring its results back to out.
//! task-ja: カーネルは正しいのですが、GPUのメモリ上で動きます。inの値をGPUに送り、結果をoutに戻してください。
//! task-ru: В ядре ошибки нет, но оно работает с памятью GPU. Передайте ему числа из in, а результаты верните в out.
//! hint1: You need one copy before the launch, and one after it.
//! hint1-ja: 起動の前に1回、後に1回、転送が必要です。
//! hint1-ru: Нужна одна передача до запуска и одна после.
//! hint2: cudaMemcpy takes the destination, the source, the size in bytes and the direction.
//! hint2-ja: cudaMemcpy の引数は、転送先、転送元、バイト数、向きの順です。
//! hint2-ru: cudaMemcpy принимает приёмник, источник, размер в байтах и направление.
//! hint3: cudaMemcpy(data, in, n * sizeof(int), cudaMemcpyHostToDevice);
//! sizes: n=8
//! input: in[n] from 1 to 9
//! output: out[n]
//! memory: host
//! solution: solve

__global__ void addOne(int* data, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) data[i] += 1;
}

// This runs on the host, where in and out are too.
void solve(const int* in, int* out, int n) {
  int* data;
  cudaMalloc(&data, n * sizeof(int));
  cudaMemcpy(data, in, n * sizeof(int), cudaMemcpyHostToDevice);
  addOne<<<1, n>>>(data, n);
  cudaMemcpy(out, data, n * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(data);
}
