// Each block adds one short stretch and leaves, so memory is read in order from end to end.
constexpr int LOADS = 8;

extern "C" __global__ void sum(const int* items, int count, unsigned long long* total) {
  extern __shared__ unsigned long long part[];
  const int me = threadIdx.x, first = blockIdx.x * blockDim.x * LOADS + me;

  int4 fours[LOADS];
  for (int turn = 0; turn < LOADS; ++turn) {
    const int i = first + turn * blockDim.x;
    fours[turn] = i < count / 4 ? reinterpret_cast<const int4*>(items)[i] : int4{};
  }
  unsigned long long own = 0;
  for (const int4& four : fours) own += four.x + four.y + four.z + four.w;
  for (int i = count / 4 * 4; first == 0 && i < count; ++i) own += items[i];
  part[me] = own;

  for (int left = blockDim.x; left > 1; left = (left + 1) / 2) {
    __syncthreads();  // The last round's sums are written before they are read.
    if (me < left / 2) part[me] += part[left - 1 - me];
  }
  if (me == 0) atomicAdd(total, part[0]);
}
