// Checks a float product against one computed in double precision, with a tolerance for each cell.
#pragma once

#include "gpu/device/cpu/host_array.h"
#include "gpu/experiments/matmul/ladder.h"

namespace gpulab::matmul {

class Reference {
 public:
  explicit Reference(const CpuJob& job);

  double exact(int row, int column) const { return product_[std::int64_t{row} * n_ + column]; }
  // `inputRounding` is the relative error with which a variant reads its inputs: 0 for FP32.
  Mark mark(const float* c, int row, int column, double inputRounding) const;
  Verdict check(const float* c, double inputRounding, const Stop& stop) const;

 private:
  int m_, n_, k_;
  cpu::HostArray<double> product_;
  std::vector<double> rowNorms_, columnNorms_;
};

}  // namespace gpulab::matmul
