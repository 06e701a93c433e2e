// After the round at distance d, each work-item has the sum of the 2d cells that end at its own.
enum { THREADS = 256 };

kernel void scan(global const int* in, global int* out, int count) {
  local int part[THREADS], carried;
  const int me = get_local_id(0);
  if (me == 0) carried = 0;
  barrier(CLK_LOCAL_MEM_FENCE);  // The total starts at zero.
  for (int start = 0; start < count; start += THREADS) {
    int sum = start + me < count ? in[start + me] : 0;
    if (me == 0) sum += carried;
    for (int distance = 1; distance < THREADS; distance *= 2) {
      part[me] = sum;
      barrier(CLK_LOCAL_MEM_FENCE);  // Every sum is written before a neighbour reads it.
      if (me >= distance) sum += part[me - distance];
      barrier(CLK_LOCAL_MEM_FENCE);  // Everyone has read before the sums are overwritten.
    }
    if (start + me < count) out[start + me] = sum;
    if (me == THREADS - 1) carried = sum;
    barrier(CLK_LOCAL_MEM_FENCE);  // The total is there before the next cells take it up.
  }
}
