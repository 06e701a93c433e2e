void addTo(global uint* total, ulong amount);

// The launch only fills the chip. Each work-item adds many items in a register, four at a time.
kernel void sum(global const int* items, int count, global uint* total, local ulong* part) {
  const int me = get_local_id(0), at = get_global_id(0);
  const int threads = get_global_size(0);

  ulong own = 0;
#pragma unroll 4  // Several loads are in flight at once.
  for (int i = at; i < count / 4; i += threads) {
    const int4 four = ((global const int4*)items)[i];
    own += four.x + four.y + four.z + four.w;
  }
  for (int i = count / 4 * 4 + at; i < count; i += threads) own += items[i];
  part[me] = own;

  for (int left = get_local_size(0); left > 1; left = (left + 1) / 2) {
    barrier(CLK_LOCAL_MEM_FENCE);  // The last round's sums are written before they are read.
    if (me < left / 2) part[me] += part[left - 1 - me];
  }
  if (me == 0) addTo(total, part[0]);
}

// OpenCL 1.2 has only 32-bit atomics, so the carry is passed on by hand.
void addTo(global uint* total, ulong amount) {
  const uint low = amount, before = atomic_add(&total[0], low);
  const uint high = (amount >> 32) + (before + low < before);
  if (high != 0) atomic_add(&total[1], high);
}
