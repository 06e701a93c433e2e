// A work-item for each byte. ++ is a read, an addition and a write, and other work-items come
// between.
kernel void histogram(global const uchar* bytes, int count, global int* bins) {
  const int i = get_group_id(0) * get_local_size(0) + get_local_id(0);
  if (i < count) ++bins[bytes[i]];
}
