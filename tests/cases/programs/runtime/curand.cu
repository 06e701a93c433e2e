// nvcc: -lcurand
// The host interface of cuRAND. Whole and uniform numbers are compared bit for bit.
#include <curand.h>

#include <cstdio>
#include <vector>

const int N = 70000;
void* numbers;

template <typename T>
std::vector<T> fetched(int count) {
  std::vector<T> all(count);
  cudaMemcpy(all.data(), numbers, count * sizeof(T), cudaMemcpyDeviceToHost);
  return all;
}

void printDigest(const char* name, curandStatus_t status, int words) {
  unsigned digest = 0;
  for (unsigned word : fetched<unsigned>(words)) digest = digest * 31 + word;
  printf("  %s: %d %08x\n", name, status, digest);
}

int main() {
  cudaMalloc(&numbers, N * sizeof(double));
  for (curandRngType_t type : {CURAND_RNG_PSEUDO_DEFAULT, CURAND_RNG_PSEUDO_PHILOX4_32_10,
                               CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_QUASI_SOBOL32}) {
    curandGenerator_t generator;
    printf("type %d: %d\n", type, curandCreateGenerator(&generator, type));
    if (type != CURAND_RNG_QUASI_SOBOL32) curandSetPseudoRandomGeneratorSeed(generator, 0x123456789);
    printDigest("whole", curandGenerate(generator, (unsigned*)numbers, N), N);
    printDigest("a few more", curandGenerate(generator, (unsigned*)numbers, 101), 101);
    printDigest("floats", curandGenerateUniform(generator, (float*)numbers, N), N);
    curandSetGeneratorOffset(generator, 5000);
    printDigest("doubles", curandGenerateUniformDouble(generator, (double*)numbers, N), 2 * N);
    curandGenerateNormal(generator, (float*)numbers, 1000, 10, 2);
    printf("  normal: %.3f %.3f\n", fetched<float>(1000)[0], fetched<float>(1000)[999]);
    curandGenerateLogNormalDouble(generator, (double*)numbers, 1000, 0.5, 0.25);
    printf("  log-normal: %.6f\n", fetched<double>(1000)[500]);
    curandDestroyGenerator(generator);
  }
  curandDirectionVectors32_t* vectors;
  curandGetDirectionVectors32(&vectors, CURAND_DIRECTION_VECTORS_32_JOEKUO6);
  printf("direction %08x\n", vectors[19999][31]);
  cudaFree(numbers);
}
