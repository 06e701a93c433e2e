// Counts the numbers that none of the primes divides. Each thread takes one stretch of the range.
extern "C" __global__ void rough(const int* primes, int primeCount, long long first,
                                 long long count, unsigned long long* total) {
  const int threads = gridDim.x * blockDim.x;
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  const long long from = first + count * thread / threads;
  const long long to = first + count * (thread + 1) / threads;

  unsigned found = 0;
  for (long long n = from; n < to; ++n) {
    int tried = 0;
    while (tried < primeCount && n % primes[tried] != 0) ++tried;
    found += tried == primeCount;
  }
  atomicAdd(total, found);
}
