// A kernel that does nothing but arithmetic, to measure how much of it a GPU can do.
// In each round, a work-item does 64 * 16 multiply-adds.
kernel void fp32(global float* out, int rounds) {
  const float factor = out[0];
  float16 x =
      (float16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) + (float)get_local_id(0);
  for (int round = 0; round < rounds; ++round)
#pragma unroll
    for (int i = 0; i < 64; ++i) x = x * factor + 0.5f;
  if (any(x < 0)) out[1] = 1;  // Never, but the compiler cannot know.
}
