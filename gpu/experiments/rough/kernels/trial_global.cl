void addTo(global uint* total, ulong amount);

// Counts the numbers that none of the primes divides. Each work-item takes one stretch of the
// range.
kernel void rough(global const int* primes, int primeCount, long first, long count,
                  global uint* total) {
  const int threads = get_global_size(0);
  const int thread = get_global_id(0);
  const long from = first + count * thread / threads;
  const long to = first + count * (thread + 1) / threads;

  uint found = 0;
  for (long n = from; n < to; ++n) {
    int tried = 0;
    while (tried < primeCount && n % primes[tried] != 0) ++tried;
    found += tried == primeCount;
  }
  addTo(total, found);
}

// OpenCL 1.2 has only 32-bit atomics, so the carry is passed on by hand.
void addTo(global uint* total, ulong amount) {
  const uint low = amount, before = atomic_add(&total[0], low);
  const uint high = (amount >> 32) + (before + low < before);
  if (high != 0) atomic_add(&total[1], high);
}
