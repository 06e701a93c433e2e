#include <QCheckBox>
#include <QDir>
#include <QPushButton>

#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"

namespace gpulab::test {
namespace {

TEST(SetupDialog, IsOneClickFromAProgramThatFindsNoCompiler) {
  const NoGpu hardware;
  User user(hardware);
  const auto restore = qScopeGuard([] {
    qunsetenv("GPULAB_NVCC");
    qunsetenv("XDG_DATA_HOME");
  });
  qputenv("GPULAB_NVCC", QFile::encodeName(user.path("absent")));
  qputenv("XDG_DATA_HOME", QFile::encodeName(user.path("data")));
  user.click("place-program");
  EXPECT_FALSE(user.visible("getCompiler"));
  user.press(Qt::Key_F5);
  ASSERT_TRUE(User::waitFor([&] { return user.visible("getCompiler") != nullptr; }));
  user.click("getCompiler");
  EXPECT_TRUE(user.get<QCheckBox>("part-compiler").isChecked());
  EXPECT_FALSE(user.get<QCheckBox>("part-cublas").isChecked());

  QDir().mkpath(user.path("stick"));
  user.click("toolkitFromFolder");
  user.answerFileDialog("stick");
  EXPECT_TRUE(User::waitFor([&] { return user.text("setupStatus").contains("does not hold"); }));
  EXPECT_TRUE(user.get<QPushButton>("downloadToolkit").isEnabled());
}

}  // namespace
}  // namespace gpulab::test
