// nvcc: -lcublas
// Every function of cuBLAS that GPU Lab has, on small whole numbers, so that no sum is rounded.
#include <cublas_v2.h>

#include <cstdio>
#include <vector>

const int CELLS = 400, LD = 9;
cublasHandle_t handle;

template <typename T>
struct Data {
  T *a, *b, *c, **pointers;
  std::vector<T> cells = std::vector<T>(3 * CELLS);

  Data() {
    cudaMalloc(&a, 3 * CELLS * sizeof(T));
    b = a + CELLS, c = b + CELLS;
    T* batch[] = {a, a + 100, b, b + 90, c, c + 110};
    cudaMalloc(&pointers, sizeof batch);
    cudaMemcpy(pointers, batch, sizeof batch, cudaMemcpyHostToDevice);
  }
  ~Data() { cudaFree(a), cudaFree(pointers); }

  void reset() {
    for (int i = 0; i < 3 * CELLS; ++i) cells[i] = (i * i + i / 7) % 7 - 3;
    cublasSetVector(3 * CELLS, sizeof(T), cells.data(), 1, a, 1);
  }

  void print(const char* name, cublasStatus_t status) {
    cublasGetMatrix(CELLS, 3, sizeof(T), a, CELLS, cells.data(), CELLS);
    double sum = 0;
    for (int i = 0; i < 3 * CELLS; ++i) sum += double(cells[i]) * (i % 101 + 1);
    printf("%s: %s %.1f\n", name, cublasGetStatusName(status), sum);
  }
};

#define TRY(name, ...) data.reset(), data.print(#name, cublas##name(handle, __VA_ARGS__))

#define ALL(T, S, s)                                                                               \
  {                                                                                                \
    Data<T> data;                                                                                  \
    T *a = data.a, *b = data.b, *c = data.c, **p = data.pointers, result;                          \
    const T two = 2, minus = -3, zero = 0, rotation[] = {-1, 2, 3, -1, 4};                         \
    int index;                                                                                     \
    TRY(S##axpy, 20, &two, a, 2, b, -3);                                                           \
    TRY(S##scal, 20, &minus, a, 3);                                                                \
    TRY(S##copy, 20, a, -1, b, 2);                                                                 \
    TRY(S##swap, 20, a, 1, b, 2);                                                                  \
    TRY(S##rot, 20, a, 1, b, 2, &two, &minus);                                                     \
    TRY(S##rotm, 20, a, 1, b, 2, rotation);                                                        \
    TRY(S##dot, 50, a, 1, b, 2, &result), printf("%g\n", result);                                  \
    TRY(S##asum, 50, a, 2, &result), printf("%g\n", result);                                       \
    TRY(S##nrm2, 50, a, 2, &result), printf("%.4g\n", result);                                     \
    TRY(I##s##amax, 50, a + 1, 2, &index), printf("%d\n", index);                                  \
    TRY(I##s##amin, 50, a, 1, &index), printf("%d\n", index);                                      \
    T sides[] = {3, 4, 0, 0};                                                                      \
    TRY(S##rotg, sides, sides + 1, sides + 2, sides + 3);                                          \
    printf("%.4g %.4g %.4g %.4g\n", sides[0], sides[1], sides[2], sides[3]);                       \
    TRY(S##gemv, N, 5, 7, &two, a, LD, b, 2, &minus, c, 1);                                        \
    TRY(S##gemv, TR, 5, 7, &two, a, LD, b, 1, &zero, c, -2);                                       \
    TRY(S##gbmv, TR, 6, 7, 1, 2, &two, a, LD, b, 1, &minus, c, 1);                                 \
    TRY(S##symv, UP, 7, &two, a, LD, b, 1, &minus, c, 1);                                          \
    TRY(S##sbmv, LOW, 7, 2, &two, a, LD, b, 1, &minus, c, 1);                                      \
    TRY(S##spmv, UP, 7, &two, a, b, 1, &minus, c, 1);                                              \
    TRY(S##ger, 5, 7, &two, a, 1, b, 2, c, LD);                                                    \
    TRY(S##syr, LOW, 7, &two, a, 1, c, LD);                                                        \
    TRY(S##spr, UP, 7, &two, a, 1, c);                                                             \
    TRY(S##syr2, UP, 7, &two, a, 1, b, 2, c, LD);                                                  \
    TRY(S##spr2, LOW, 7, &two, a, 1, b, 2, c);                                                     \
    TRY(S##trmv, UP, TR, CUBLAS_DIAG_NON_UNIT, 7, a, LD, c, 1);                                    \
    TRY(S##tbmv, LOW, N, UNIT, 7, 2, a, LD, c, 1);                                                 \
    TRY(S##tpmv, UP, N, UNIT, 7, a, c, 2);                                                         \
    TRY(S##trsv, LOW, N, UNIT, 6, a, LD, c, 1);                                                    \
    TRY(S##tbsv, UP, TR, UNIT, 6, 2, a, LD, c, 1);                                                 \
    TRY(S##tpsv, LOW, N, UNIT, 6, a, c, 1);                                                        \
    TRY(S##gemm, N, TR, 5, 7, 4, &two, a, LD, b, 8, &minus, c, 6);                                 \
    TRY(S##gemm, TR, N, 5, 7, 4, &two, a, LD, b, 8, &zero, c, 6);                                  \
    TRY(S##symm, RIGHT, UP, 5, 7, &two, a, LD, b, 8, &minus, c, 6);                                \
    TRY(S##syrk, LOW, TR, 5, 4, &two, a, LD, &minus, c, 6);                                        \
    TRY(S##syr2k, UP, N, 5, 4, &two, a, LD, b, 8, &minus, c, 6);                                   \
    TRY(S##trmm, LEFT, UP, TR, UNIT, 5, 7, &two, a, LD, b, 8, c, 6);                               \
    TRY(S##trsm, RIGHT, LOW, N, UNIT, 7, 5, &two, a, LD, b, 8);                                    \
    TRY(S##geam, TR, N, 5, 7, &two, a, LD, &minus, b, 8, c, 6);                                    \
    TRY(S##geam, TR, N, 5, 7, &two, a, LD, &zero, c, 6, c, 6);                                     \
    TRY(S##dgmm, RIGHT, 5, 7, a, LD, b, 2, c, 6);                                                  \
    TRY(S##dgmm, LEFT, 5, 7, a, LD, b, -1, c, 6);                                                  \
    TRY(S##gemmBatched, N, TR, 5, 7, 4, &two, p, LD, p + 2, 8, &minus, p + 4, 6, 2);               \
    TRY(S##gemmStridedBatched, N, N, 5, 7, 4, &two, a, LD, 40, b, 8, 0, &minus, c, 6, 50, 3);      \
    TRY(S##gemvBatched, N, 5, 7, &two, p, LD, p + 2, 1, &minus, p + 4, 1, 2);                      \
    TRY(S##gemvStridedBatched, TR, 5, 7, &two, a, LD, 70, b, 1, 9, &minus, c, 1, 8, 3);            \
    TRY(S##trsmBatched, LEFT, UP, N, UNIT, 5, 7, &two, p, LD, p + 4, 6, 2);                        \
    const cudaDataType type = sizeof(T) == 4 ? CUDA_R_32F : CUDA_R_64F;                            \
    TRY(GemmEx, N, N, 5, 7, 4, &two, a, type, LD, b, type, 8, &minus, c, type, 6,                  \
        sizeof(T) == 4 ? CUBLAS_COMPUTE_32F : CUBLAS_COMPUTE_64F, CUBLAS_GEMM_DEFAULT);            \
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);                                      \
    TRY(S##dot, 50, a, 1, b, 2, c);                                                                \
    TRY(S##axpy, 20, c + 1, a, 1, b, 1);                                                           \
    cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST);                                        \
  }

int main() {
  const cublasOperation_t N = CUBLAS_OP_N, TR = CUBLAS_OP_T;
  const cublasFillMode_t UP = CUBLAS_FILL_MODE_UPPER, LOW = CUBLAS_FILL_MODE_LOWER;
  const cublasSideMode_t LEFT = CUBLAS_SIDE_LEFT, RIGHT = CUBLAS_SIDE_RIGHT;
  const cublasDiagType_t UNIT = CUBLAS_DIAG_UNIT;
  cublasCreate(&handle);
  ALL(float, S, s)
  ALL(double, D, d)
  cublasDestroy(handle);
}
