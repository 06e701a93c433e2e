// How the tensor cores' matrices are spread over the registers of a warp. PTX fixes this for `mma`.
// It leaves the layout of `wmma` open, and the simulator uses the same one.
#pragma once

#include <algorithm>

#include "gpu/simulator/ptx/type.h"

namespace gpulab::sim {

// D = A B + C, where A has m rows and k columns, and B has k rows and n columns.
struct MatrixShape {
  int m = 0, n = 0, k = 0;

  Word packed() const { return Word(m) | Word(n) << 8 | Word(k) << 16; }
  static MatrixShape unpack(Word bits) {
    return {static_cast<int>(bits & 0xFF), static_cast<int>(bits >> 8 & 0xFF),
            static_cast<int>(bits >> 16 & 0xFF)};
  }
};

struct Fragment {
  enum class Role : std::uint8_t { A, B, Sum };
  struct Cell {
    int row, column;
  };

  Role role;
  MatrixShape shape;
  int bits;  // The width of one element.

  int perRegister() const { return std::max(1, 32 / bits); }
  int rows() const { return role == Role::B ? shape.k : shape.m; }
  int columns() const { return role == Role::A ? shape.k : shape.n; }
  // The number of elements that each lane holds.
  int elements() const { return rows() * columns() / warpSize; }
  int registers() const { return elements() / perRegister(); }

  // Four neighbouring lanes share a row of A or of the sum, or a column of B.
  Cell cellOf(int lane, int element) const {
    const int group = lane / 4;
    const int run = role == Role::Sum ? 2 : perRegister();
    const int inRun = lane % 4 * run + element % run;
    const int tile = element / run;
    if (role == Role::B) {
      const int tilesDown = shape.k / (4 * run);
      return {tile % tilesDown * 4 * run + inRun, tile / tilesDown * 8 + group};
    }
    const int tilesDown = shape.m / 8;
    return {tile % tilesDown * 8 + group, tile / tilesDown * 4 * run + inRun};
  }
};

}  // namespace gpulab::sim
