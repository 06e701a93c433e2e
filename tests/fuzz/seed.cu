// A little of everything, for the fuzzers to damage.
__constant__ unsigned table[3] = {1, 2, 3};

__device__ __noinline__ unsigned halve(unsigned n) { return n < 2 ? n : halve(n / 2) + 1; }

extern "C" __global__ void probe(const unsigned* in, unsigned* out) {
  __shared__ unsigned tile[2][20];
  const unsigned t = threadIdx.x;
  unsigned own[3] = {t, in[t], table[t % 3]};
  tile[t / 20][t % 20] = own[in[0] % 3] + static_cast<unsigned>(sqrtf(t) * 1.5);
  __syncthreads();
  unsigned sum = __shfl_xor_sync(~0U, tile[1][t % 20], 1) + __ballot_sync(~0U, t & 1);
  for (unsigned i = 0; i < t % 3; ++i) sum += halve(i + 2);
  if (t == 0) printf("%u %s\n", sum, "x");
  atomicAdd(out + 255, sum);
  reinterpret_cast<uint2*>(out)[blockIdx.x * 40 + t] = {sum, t};
}
