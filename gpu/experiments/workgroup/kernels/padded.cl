void addTo(global uint* total, ulong amount);

// Each group adds its items in local memory, which the host sizes at launch.
// `count` and `talk` only go in. Whatever is to come back needs a buffer.
kernel void sum(global const int* items, int count, global uint* total, global int* groupSize,
                int talk, local uint* part) {
  const int me = get_local_id(0), at = get_global_id(0);
  part[me] = at < count ? items[at] : 0;  // The range is rounded up.

  for (int left = get_local_size(0); left > 1; left = (left + 1) / 2) {
    barrier(CLK_LOCAL_MEM_FENCE);  // The last round's sums are written before they are read.
    if (me < left / 2) part[me] += part[left - 1 - me];
  }
  if (me == 0) addTo(total, part[0]);

  if (at == 0) *groupSize = get_local_size(0);
  if (at == 0 && talk)
    printf("count = %d, get_local_size(0) = %d\n", count, (int)get_local_size(0));
}

// OpenCL 1.2 has only 32-bit atomics, so the carry is passed on by hand.
void addTo(global uint* total, ulong amount) {
  const uint low = amount, before = atomic_add(&total[0], low);
  const uint high = (amount >> 32) + (before + low < before);
  if (high != 0) atomic_add(&total[1], high);
}
