#include "gpu/experiments/convolution/convolution.h"
#include "gpu/experiments/histogram/histogram.h"
#include "gpu/experiments/matmul/matmul.h"
#include "gpu/experiments/random/random.h"
#include "gpu/experiments/rough/rough.h"
#include "gpu/experiments/scan/scan.h"
#include "gpu/experiments/transpose/transpose.h"
#include "gpu/experiments/workgroup/workgroup.h"

namespace gpulab {

const std::vector<Experiment>& experiments() {
  static const std::vector<Experiment> all{
      matmul::experiment(),    transpose::experiment(), rough::experiment(),
      random::experiment(),    workgroup::experiment(), convolution::experiment(),
      histogram::experiment(), scan::experiment(),
  };
  return all;
}

}  // namespace gpulab
