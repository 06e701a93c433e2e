// Shows a user's own matrix in results. With input=own, an experiment that only moves cells runs on
// their indices, and these functions put the user's values back in their place.
#pragma once

#include "gpu/matrix/user_matrix.h"
#include "gpu/results/report.h"
#include "gpu/results/request.h"

namespace gpulab {

inline bool usesUserMatrix(const Parameters& values) { return values["input"] == "own"; }
bool takesMatrix(const Experiment& experiment);

Parameters withMatrix(const Experiment& experiment, const Parameters& values,
                      const UserMatrix& matrix);

Tile relabelled(Tile indices, const UserMatrix& matrix);

class Relabeller {
 public:
  // Changes nothing unless the values have input=own. In that case, throws Error if `matrix` is
  // null or does not fit them.
  Relabeller(const Experiment& experiment, const Parameters& values, const UserMatrix* matrix);
  Report operator()(Report report) const;

 private:
  const UserMatrix* matrix_;
  std::uint64_t checksum_ = 0;
};

// A request for a result's entire output as it was computed, with indices not yet relabelled.
TileRequest wholeOutputOf(const Report& report, const Result& result,
                          const std::shared_ptr<const UserMatrix>& input);
// Turns a tile that covers a whole matrix of brightnesses into a greyscale picture.
UserMatrix greyPictureOf(const Tile& whole);

// Turns a complete, correct tile into a UserMatrix. If `indexed` is given, the tile's cells are
// indices into it.
UserMatrix matrixOf(const Tile& whole, const UserMatrix* indexed = nullptr);

}  // namespace gpulab
