#include <cstdlib>

#include "gpu/matrix/matrix_text.h"
#include "gpu/problem.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace gpulab;
  OwnMatrix matrix;
  try {
    matrix = parseMatrix(QString::fromUtf8(data, static_cast<qsizetype>(size)));
  } catch (const Error&) {
    return 0;
  }
  for (const char separator : {'\t', ' ', ',', ';'}) {
    for (const bool decimalComma : {false, true}) {
      const OwnMatrix back = parseMatrix(matrixAsText(matrix, separator, decimalComma));
      if (back.rows != matrix.rows || back.cells != matrix.cells || back.digits != matrix.digits)
        std::abort();
    }
  }
  return 0;
}
