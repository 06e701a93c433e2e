#include "tests/fuzz/ptx_target.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  gpulab::test::runAsPtx(QByteArray(data, static_cast<qsizetype>(size)));
  return 0;
}
