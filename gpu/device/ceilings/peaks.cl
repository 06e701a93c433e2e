// A kernel that does nothing but arithmetic, to measure how much of it a GPU can do. In each round,
// a work-item does 64 * 16 multiply-adds. It writes how many in all, which it knows from their
// result.
kernel void fp32(global const float* one, global float* out, int rounds) {
  const float factor = *one;
  const float16 start =
      (float16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) + (float)get_local_id(0);
  float16 x = start;
  for (int round = 0; round < rounds; ++round)
#pragma unroll
    for (int i = 0; i < 64; ++i) x = x * factor + 1;
  x -= start;
  const float4 sums = x.lo.lo + x.lo.hi + x.hi.lo + x.hi.hi;
  out[get_global_id(0)] = sums.x + sums.y + sums.z + sums.w;
}
