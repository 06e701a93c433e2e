void addTo(global uint* total, ulong amount);

// Each group first copies the primes to local memory: with 29 work-items, one prime each.
kernel void rough(global const int* primes, int primeCount, long first, long count,
                  global uint* total) {
  local int nearby[168];  // There are 168 primes below 1000.
  for (int i = get_local_id(0); i < primeCount; i += get_local_size(0)) nearby[i] = primes[i];
  barrier(CLK_LOCAL_MEM_FENCE);  // Every work-item reads every prime.

  const int threads = get_global_size(0);
  const int thread = get_global_id(0);
  const long from = first + count * thread / threads;
  const long to = first + count * (thread + 1) / threads;

  uint found = 0;
  for (long n = from; n < to; ++n) {
    int tried = 0;
    while (tried < primeCount && n % nearby[tried] != 0) ++tried;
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
