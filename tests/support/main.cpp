#include <gtest/gtest.h>

#include <QApplication>

#include "gpu/device/cpu/openblas.h"

int main(int argc, char** argv) {
  gpulab::cpu::matchOpenBlasToCpu();
  qputenv("QT_QPA_PLATFORM", "offscreen");
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  return RUN_ALL_TESTS();
}
