#include <gtest/gtest.h>

#include <QApplication>

#include "gpu/compiler/compiler.h"
#include "gpu/device/cpu/openblas.h"
#include "gpu/run/server.h"
#include "tests/support/fake_hardware.h"

int main(int argc, char** argv) {
  if (const auto status = gpulab::compiler::serveIfAsked(argc, argv)) return *status;
  gpulab::cpu::matchOpenBlasToCpu();
  if (argc == 2 && QByteArray(argv[1]) == "serve") {
    const QCoreApplication application(argc, argv);
    gpulab::link::serve(*gpulab::test::hardwareOfChild());
    return 0;
  }
  qputenv("QT_QPA_PLATFORM", "offscreen");
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  return RUN_ALL_TESTS();
}
