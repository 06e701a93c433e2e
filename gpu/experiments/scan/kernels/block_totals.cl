// Each group scans its own cells and leaves their total. The host scans the totals with this same
// kernel, and then launches addTotals.
enum { THREADS = 256 };

kernel void scan(global const int* in, global int* out, int count, global int* totals) {
  local int part[THREADS];
  const int me = get_local_id(0), i = get_group_id(0) * THREADS + me;
  int sum = i < count ? in[i] : 0;
  for (int distance = 1; distance < THREADS; distance *= 2) {
    part[me] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);  // Every sum is written before a neighbour reads it.
    if (me >= distance) sum += part[me - distance];
    barrier(CLK_LOCAL_MEM_FENCE);  // Everyone has read before the sums are overwritten.
  }
  if (i < count) out[i] = sum;
  if (me == THREADS - 1) totals[get_group_id(0)] = sum;
}

kernel void addTotals(global int* out, int count, global const int* sums) {
  const int i = get_group_id(0) * THREADS + get_local_id(0);
  if (get_group_id(0) > 0 && i < count) out[i] += sums[get_group_id(0) - 1];
}
