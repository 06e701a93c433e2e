// experiment=transpose width=37 height=21 grid=3,2 block=16,16
#define SIDE 16

__global__ void transpose(const int* in, int* out, int width, int height) {
  __shared__ int patch[SIDE][SIDE + 1];
  int left = blockIdx.x * SIDE, top = blockIdx.y * SIDE;
  int u = threadIdx.x, v = threadIdx.y;

  if (left + u < width && top + v < height)
    patch[v][u] = in[(top + v) * width + left + u];
  __syncthreads();

  if (left + v < width && top + u < height)
    out[(left + v) * height + top + u] = patch[u][v];
}
