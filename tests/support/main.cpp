#include <gtest/gtest.h>

#include <QApplication>

#include "gpu/compiler/compiler.h"
#include "gpu/device/cpu/openblas.h"
#include "gpu/run/apart.h"
#include "tests/support/fake_hardware.h"

int main(int argc, char** argv) {
  if (const auto status = gpulab::compiler::serveIfAsked(argc, argv)) return *status;
  if (const auto status = gpulab::apart::serveIfAsked(argc, argv, *gpulab::test::hardwareOfChild()))
    return *status;
  gpulab::cpu::matchOpenBlasToCpu();
  qputenv("QT_QPA_PLATFORM", "offscreen");
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  return RUN_ALL_TESTS();
}
