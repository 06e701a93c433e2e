#include "tests/fuzz/ptx_target.h"
#include "tests/fuzz/reader_targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace gpulab::test;
  static const QByteArray reader = qgetenv("GPULAB_FUZZ");
  const QByteArray bytes(data, static_cast<qsizetype>(size));
  if (reader == "ptx") {
    runAsPtx(bytes);
    return 0;
  }
  try {
    readerTargets().at(reader)(bytes);
  } catch (const gpulab::Error&) {
    return 0;
  }
  return 0;
}
