// One round, over the whole array. The host launches it for the distances 1, 2, 4 and so on, from
// one buffer into another and back.
kernel void scan(global const int* in, global int* out, int count, int distance) {
  const int i = get_group_id(0) * get_local_size(0) + get_local_id(0);
  if (i < count) out[i] = in[i] + (i >= distance ? in[i - distance] : 0);
}
