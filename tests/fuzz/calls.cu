// Each run makes one family of calls, and what it sends is a seed for the fuzzer. The kernel is
// tiny because a program's code is most of what it sends, and reading it would take most of the
// fuzzer's time.
#include <cublas_v2.h>
#include <curand.h>

#ifdef __CUDACC__
__global__ void one(float* x) { x[threadIdx.x] = 1; }
#endif

static float host[16];

static void memory(float* a, float* b) {
  float *pitched, *pinned, *managed;
  size_t pitch, free, total;
  cudaMallocPitch(&pitched, &pitch, 16, 4);
  cudaMallocHost(&pinned, 64);
  cudaMallocManaged(&managed, 64);
  cudaMemcpy2D(pitched, pitch, host, 16, 16, 4, cudaMemcpyHostToDevice);
  cudaMemset2D(pitched, pitch, 0, 16, 4);
  cudaMemcpy(b, a, 64, cudaMemcpyDefault);
  cudaMemcpyAsync(pinned, a, 64, cudaMemcpyDeviceToHost);
  cudaMemGetInfo(&free, &total);
  cudaPointerAttributes attributes;
  cudaPointerGetAttributes(&attributes, managed);
  cudaFreeHost(pinned);
  cudaDeviceReset();
}

static void streams(float* a, float* b) {
  cudaStream_t first, second;
  cudaEvent_t event;
  float milliseconds;
  cudaStreamCreate(&first);
  cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking);
  cudaEventCreate(&event);
  cudaMemsetAsync(a, 0, 64, first);
  cudaEventRecord(event, first);
  cudaStreamWaitEvent(second, event);
  cudaMemcpyAsync(b, a, 64, cudaMemcpyDeviceToDevice, second);
  cudaEventSynchronize(event);
  cudaEventElapsedTime(&milliseconds, event, event);
  cudaStreamDestroy(first);
}

static void graphs(float* a, float* b) {
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t ready;
  cudaStreamCreate(&stream);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  cudaMemsetAsync(a, 0, 64, stream);
  cudaMemcpyAsync(b, a, 64, cudaMemcpyDeviceToDevice, stream);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphInstantiate(&ready, graph);
  cudaGraphLaunch(ready, stream);
  cudaGraphExecDestroy(ready);
  cudaGraphDestroy(graph);
}

static void textures(float* a, float*) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaResourceDesc resource{};
  const cudaTextureDesc how{};
  cudaTextureObject_t texture;
  cudaMallocArray(&resource.res.array.array, &format, 4, 4);
  cudaMemcpy2DToArray(resource.res.array.array, 0, 0, a, 16, 16, 4, cudaMemcpyDeviceToDevice);
  cudaCreateTextureObject(&texture, &resource, &how, nullptr);
  cudaDestroyTextureObject(texture);
  cudaFreeArray(resource.res.array.array);
}

static void libraries(float* a, float* b) {
  cublasHandle_t blas;
  curandGenerator_t generator;
  cublasCreate(&blas);
  cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_T, 4, 4, 4, host, a, 4, a, 4, host, b, 4);
  cublasSgemv(blas, CUBLAS_OP_N, 4, 4, host, a, 4, a, 1, host, b, 1);
  cublasSdot(blas, 4, a, 1, b, 1, host);
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
  curandGenerateUniform(generator, a, 16);
}

int main(int, char** arguments) {
  float *a, *b;
  cudaMalloc(&a, 64);
  cudaMalloc(&b, 64);
  cudaMemcpy(a, host, 64, cudaMemcpyHostToDevice);
#ifdef __CUDACC__
  one<<<2, 16>>>(b);
#endif
  void (*families[])(float*, float*) = {memory, streams, graphs, textures, libraries};
  families[arguments[1][0] - '0'](a, b);
  cudaFree(a);
}
