// The grid fills the chip and strides over the range, so a warp holds 32 neighbouring numbers.
extern "C" __global__ void rough(const int* primes, int primeCount, long long first,
                                 long long count, unsigned long long* total) {
  __shared__ int nearby[168];  // There are 168 primes below 1000.
  __shared__ unsigned foundInBlock;
  if (threadIdx.x == 0) foundInBlock = 0;
  for (int i = threadIdx.x; i < primeCount; i += blockDim.x) nearby[i] = primes[i];
  __syncthreads();  // Every thread reads every prime.

  const int threads = gridDim.x * blockDim.x;
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;

  unsigned found = 0;
  for (long long n = first + thread; n < first + count; n += threads) {
    int tried = 0;
    while (tried < primeCount && n % nearby[tried] != 0) ++tried;
    found += tried == primeCount;
  }
  // So many threads would queue up at one address: each block adds its share first.
  atomicAdd(&foundInBlock, found);
  __syncthreads();  // Everyone has added before the sum is read.
  if (threadIdx.x == 0) atomicAdd(total, foundInBlock);
}
