// Quitting and cancelling, when the disk or the GPU does not play along.
#include <QDir>
#include <QProgressDialog>
#include <QTimer>

#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"

namespace gpulab::test {
namespace {

TEST(Leaving, AsksBeforeTextThatCannotBeKeptIsLost) {
  const NoGpu hardware;
  User user(hardware);
  QDir(user.path({})).mkdir("draft-1.cu");  // No file can take its place.
  user.lab().document.draft().edit("an evening's work");
  EXPECT_FALSE(user.window().close());
  user.click("cancel");
  EXPECT_TRUE(user.window().isVisible());
  EXPECT_FALSE(user.window().close());
  user.click("discard");
  EXPECT_FALSE(user.window().isVisible());
}

TEST(Leaving, ADraftOpensThoughItsStaleLockCannotBeReplaced) {
  const NoGpu hardware;
  User user(hardware);
  user.closeWindow();
  saveFile("survivor", user.path("draft-1.cu"));
  saveFile({}, user.path("draft-1.lock"));  // What a full disk lets a process write.
  user.restart();
  EXPECT_EQ(user.lab().document.draft().text(), "survivor");
}

TEST(Leaving, AHandoutIsCancelledWhileTheGpuHangs) {
  FakeHardware hardware;
  User user(hardware);
  saveFile("# A\n# B\n```gpulab\nexperiment: transpose\nvariants: naive\n```\n", user.path("a.md"));
  user.window().openFile(user.path("a.md"));
  std::atomic<bool> hung = false;
  std::atomic<bool> released = false;
  hardware.afterLaunch = [&](const Kernel&, std::byte*) {
    hung = true;
    released.wait(false);
  };
  QTimer visit;
  QObject::connect(&visit, &QTimer::timeout, [&] {
    if (auto* progress = user.window().findChild<QProgressDialog*>(); progress && hung)
      progress->cancel();
  });
  visit.start(20);
  user.chooseFromMenu("lessonHandout");
  user.answerFileDialog("a.pdf");
  EXPECT_TRUE(hung);
  EXPECT_FALSE(QFile::exists(user.path("a.pdf")));
  visit.stop();
  released = true;
  released.notify_all();
  user.closeWindow();
}

}  // namespace
}  // namespace gpulab::test
