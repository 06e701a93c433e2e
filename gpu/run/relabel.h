#pragma once

#include "gpu/matrix/user_matrix.h"
#include "gpu/results/report.h"
#include "gpu/results/request.h"

// With input=own an experiment runs on indices. These put a user's numbers in their place.
namespace gpulab {

inline bool usesUserMatrix(const Parameters& values) { return values["input"] == "own"; }
bool takesMatrix(const Experiment& experiment);

Parameters withMatrix(const Experiment& experiment, const Parameters& values,
                      const UserMatrix& matrix);

Tile relabelled(Tile indices, const UserMatrix& matrix);

class Relabeller {
 public:
  // Null changes nothing. Throws Error unless there is a matrix of this size where one is needed.
  Relabeller(const Experiment& experiment, const Parameters& values, const UserMatrix* matrix);
  Report operator()(Report report) const;

 private:
  const UserMatrix* matrix_;
  std::uint64_t checksum_ = 0;
};

// The tile is left as it was computed, without the user's numbers.
TileRequest wholeOutputOf(const Report& report, const Result& result,
                          const std::shared_ptr<const UserMatrix>& input);
// Of a whole tile of brightnesses.
UserMatrix greyPictureOf(const Tile& whole);

// The cells of a tile that is whole and right: its own or, given a matrix, those that it indexes.
UserMatrix matrixOf(const Tile& whole, const UserMatrix* indexed = nullptr);

}  // namespace gpulab
