#pragma once

#include "tests/support/helpers.h"

namespace gpulab::test {

// Tests that need an NVIDIA card, and are skipped, saying so, without one.
class RealGpu : public testing::Test {
 protected:
  void SetUp() override {
    if (runner.devices().whyNoCuda) GTEST_SKIP() << "No NVIDIA GPU with a working driver";
  }

  LocalHardware hardware;
  Runner runner{hardware, quick};
};

}  // namespace gpulab::test
