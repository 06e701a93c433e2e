// A group counts many bytes in bins of its own, and only then adds those to the result.
enum { BINS = 256 };

kernel void histogram(global const uchar* bytes, int count, global int* bins) {
  local int own[BINS];
  for (int i = get_local_id(0); i < BINS; i += get_local_size(0)) own[i] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);  // The bins are zero before anyone counts.

  const int me = get_group_id(0) * get_local_size(0) + get_local_id(0),
            all = get_num_groups(0) * get_local_size(0);
  for (int i = me; i < count; i += all) atomic_add(&own[bytes[i]], 1);
  barrier(CLK_LOCAL_MEM_FENCE);  // Everyone has counted before the bins are read.

  for (int bin = get_local_id(0); bin < BINS; bin += get_local_size(0))
    atomic_add(&bins[bin], own[bin]);
}
