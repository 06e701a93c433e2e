// Modulo 2^64, multiplying by a prime's inverse turns its multiples into their quotients, and so
// turns every other number into something larger than any quotient.
struct Test {
  unsigned long long inverse, largestQuotient;
};

extern "C" __global__ void rough(const Test* tests, int primeCount, long long first,
                                 long long count, unsigned long long* total) {
  __shared__ Test nearby[168];  // There are 168 primes below 1000.
  __shared__ unsigned foundInBlock;
  if (threadIdx.x == 0) foundInBlock = 0;
  for (int i = threadIdx.x; i < primeCount; i += blockDim.x) nearby[i] = tests[i];
  __syncthreads();  // Every thread reads every prime.

  const int threads = gridDim.x * blockDim.x;
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;

  unsigned found = 0;
  for (long long n = first + thread; n < first + count; n += threads) {
    // Some lane of the warp would stay to the end anyway, so none leaves early.
    bool isRough = true;
    for (int i = 0; i < primeCount; ++i)
      isRough &= n * nearby[i].inverse > nearby[i].largestQuotient;
    found += isRough;
  }
  // So many threads would queue up at one address: each block adds its share first.
  atomicAdd(&foundInBlock, found);
  __syncthreads();  // Everyone has added before the sum is read.
  if (threadIdx.x == 0) atomicAdd(total, foundInBlock);
}
