// Modulo 2^64, multiplying by a prime's inverse turns its multiples into their quotients, and so
// turns every other number into something larger than any quotient.
typedef struct {
  ulong inverse, largestQuotient;
} Test;

void addTo(global uint* total, ulong amount);

kernel void rough(global const Test* tests, int primeCount, long first, long count,
                  global uint* total) {
  local Test nearby[168];  // There are 168 primes below 1000.
  local uint foundInGroup;
  if (get_local_id(0) == 0) foundInGroup = 0;
  for (int i = get_local_id(0); i < primeCount; i += get_local_size(0)) nearby[i] = tests[i];
  barrier(CLK_LOCAL_MEM_FENCE);  // Every work-item reads every prime.

  const int threads = get_global_size(0);
  const int thread = get_global_id(0);

  uint found = 0;
  for (long n = first + thread; n < first + count; n += threads) {
    // Some lane of the warp would stay to the end anyway, so none leaves early.
    bool isRough = true;
    for (int i = 0; i < primeCount; ++i)
      isRough &= n * nearby[i].inverse > nearby[i].largestQuotient;
    found += isRough;
  }
  // So many work-items would queue up at one address: each group adds its share first.
  atomic_add(&foundInGroup, found);
  barrier(CLK_LOCAL_MEM_FENCE);  // Everyone has added before the sum is read.
  if (get_local_id(0) == 0) addTo(total, foundInGroup);
}

// OpenCL 1.2 has only 32-bit atomics, so the carry is passed on by hand.
void addTo(global uint* total, ulong amount) {
  const uint low = amount, before = atomic_add(&total[0], low);
  const uint high = (amount >> 32) + (before + low < before);
  if (high != 0) atomic_add(&total[1], high);
}
