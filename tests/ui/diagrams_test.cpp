#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include <QSlider>

#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"
#include "ui/diagrams/live/diagram_picture.h"
#include "ui/window/places.h"

namespace gpulab::test {
namespace {

QString sentenceOf(const DiagramKind& kind, const DiagramSettings& changes) {
  DiagramSettings settings = kind.initialSettings();
  settings.insert(changes);
  QImage image(DiagramPicture::wholeSize / 10, QImage::Format_RGB32);
  QPainter painter(&image);
  Canvas canvas(painter);
  return DiagramPicture::paintWhole(canvas, kind, kind.frameAt(settings));
}

TEST(Diagrams, SayWhatTheirKernelsDid) {
  const Language language("en");
  const QList<std::tuple<QString, DiagramSettings, QString>> cases{
      {"index", {}, "guard stops: 2"},
      {"index", {{"guard", 0}}, "outside the array: 2"},
      {"index", {{"round_up", 0}}, "no thread writes: 2"},
      {"index", {{"block_index", 0}}, "no thread writes: 6"},
      {"index-2d", {}, "guard stops: 13"},
      {"branch", {}, "in turn: 3"},
      {"branch", {{"n", 32}}, "in turn: 2. On average, 32 of"},
      {"sectors", {}, "fetched: 4. The lanes use 100%"},
      {"sectors", {{"offset", 1}}, "fetched: 5"},
      {"sectors", {{"stride", 8}}, "fetched: 32"},
      {"banks", {{"stride", 32}}, "Wavefronts: 32"},
      {"banks", {{"stride", 33}}, "one wavefront"},
      {"tile", {{"step", 4}}, "barrier"},
      {"tile", {{"step", 28}}, "Block 3 reads “tile”"},
      {"multiply", {{"step", 11}}, "writes “c”"},
      {"halo", {{"step", 15}}, "writes “out”"},
      {"bins", {{"step", 1}}, "counted 4"},
      {"bins", {{"step", 1}, {"atomic", 1}}, "counted 8"},
      {"reduction", {{"step", 2}, {"neighbours", 1}}, "4 of 16"},
      {"scan", {{"step", 2}}, "6 of 8"},
      {"waves", {{"blocks", 5}}, "Waves: 2. The multiprocessors (SM) are 63%"},
      {"latency", {{"warps", 6}}, "100%"}};
  for (const auto& [id, settings, words] : cases) {
    const QString sentence = sentenceOf(*diagramKindNamed(id), settings);
    EXPECT_TRUE(sentence.contains(words)) << id.toStdString() << ": " << sentence.toStdString();
  }
}

TEST(Diagrams, CanBeDrawnWithTheirDialsAtAnyEnds) {
  for (const DiagramKind& kind : diagramKinds()) {
    for (int ends = 0; ends < 1 << kind.dials.size(); ++ends) {
      DiagramSettings settings;
      for (int bit = 0; const DiagramParameter& dial : kind.dials)
        settings[dial.key] = (ends >> bit++ & 1) != 0 ? dial.most : dial.least;
      EXPECT_FALSE(sentenceOf(kind, settings).isEmpty()) << kind.id.toStdString();
      const auto recording = kind.frameAt(settings).recording;
      EXPECT_TRUE(!recording || recording->blocks == recording->launch.grid.volume());
    }
  }
}

TEST(Diagrams, FollowThePointerTheSlidersAndTheSwitches) {
  const NoGpu hardware;
  User user(hardware);
  user.window().places().showPage("diagrams");
  auto& picture = user.get<DiagramPicture>("diagramPicture");
  picture.repaint();
  QTest::mouseClick(&picture, Qt::LeftButton, {}, picture.hotspotCentre({{"thread", 9}}));
  EXPECT_EQ(picture.settings()["thread"], 9);
  QTest::keyClick(&user.get<QSlider>("dial-n"), Qt::Key_Left);
  user.click("dial-guard");
  picture.repaint();
  EXPECT_EQ(picture.accessibleDescription(), "Threads that reach outside the array: 3");
}

}  // namespace
}  // namespace gpulab::test
