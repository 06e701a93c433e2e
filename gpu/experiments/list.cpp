#include "gpu/experiments/matmul/matmul.h"
#include "gpu/experiments/transpose/transpose.h"

namespace gpulab {

const std::vector<Experiment>& experiments() {
  static const std::vector<Experiment> all{
      matmul::experiment(),
      transpose::experiment(),
  };
  return all;
}

}  // namespace gpulab
