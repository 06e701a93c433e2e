// A work-item for each byte. An atomic reads, adds and writes with no other work-item between.
kernel void histogram(global const uchar* bytes, int count, global int* bins) {
  const int i = get_group_id(0) * get_local_size(0) + get_local_id(0);
  if (i < count) atomic_add(&bins[bytes[i]], 1);
}
