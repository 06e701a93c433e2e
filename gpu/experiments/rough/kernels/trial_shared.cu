// Each block first copies the primes to shared memory: with 29 threads, one prime each.
extern "C" __global__ void rough(const int* primes, int primeCount, long long first,
                                 long long count, unsigned long long* total) {
  __shared__ int nearby[168];  // There are 168 primes below 1000.
  for (int i = threadIdx.x; i < primeCount; i += blockDim.x) nearby[i] = primes[i];
  __syncthreads();  // Every thread reads every prime.

  const int threads = gridDim.x * blockDim.x;
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  const long long from = first + count * thread / threads;
  const long long to = first + count * (thread + 1) / threads;

  unsigned found = 0;
  for (long long n = from; n < to; ++n) {
    int tried = 0;
    while (tried < primeCount && n % nearby[tried] != 0) ++tried;
    found += tried == primeCount;
  }
  atomicAdd(total, found);
}
