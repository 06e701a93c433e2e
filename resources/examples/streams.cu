#include <cstdio>

__global__ void grow(float* data, int rounds) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float value = data[i];
  for (int round = 0; round < rounds; ++round)
    value = value * 1.001f + 1;
  data[i] = value;
}

// On a GPU, one part is copied while another is
// computed. A larger `part` shows that better.
int main() {
  const int parts = 3, part = 1 << 16;
  const size_t bytes = part * sizeof(float);
  float *host, *device;
  cudaMallocHost(&host, parts * bytes);
  cudaMalloc(&device, parts * bytes);
  for (int i = 0; i < parts * part; ++i)
    host[i] = 1;

  cudaStream_t streams[parts];
  for (auto& stream : streams)
    cudaStreamCreate(&stream);
  for (int p = 0; p < parts; ++p) {
    cudaStream_t stream = streams[p];
    float* h = host + p * part;
    float* d = device + p * part;
    cudaMemcpyAsync(d, h, bytes,
                    cudaMemcpyDefault, stream);
    grow<<<part / 256, 256, 0, stream>>>(d, 100);
    cudaMemcpyAsync(h, d, bytes,
                    cudaMemcpyDefault, stream);
  }
  cudaDeviceSynchronize();

  printf("%.1f\n", host[0]);
  for (auto& stream : streams)
    cudaStreamDestroy(stream);
  cudaFree(device);
  cudaFreeHost(host);
}
