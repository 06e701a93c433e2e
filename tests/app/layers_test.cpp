#include <QDirIterator>
#include <QRegularExpression>

#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

// A folder may include only from itself and from those before it. The bare `gpu` is its own files.
const QStringList layers{
    "gpu",        "gpu/os",      "gpu/sensors",     "gpu/simulator", "gpu/debugger",
    "gpu/setup",  "gpu/device",  "gpu/experiments", "gpu/compiler",  "gpu/exercises",
    "gpu/matrix", "gpu/results", "gpu/runtime",     "gpu/programs",  "gpu/link",
    "gpu/run",    "ui/text",     "ui/grading",      "ui/style",      "ui/state",
    "ui/charts",  "ui/diagrams", "ui/pages",        "ui/sidebar",    "ui/lessons",
    "ui/stage",   "ui/doctor",   "ui/export",       "ui/window",     "app"};

qsizetype layerOf(const QString& path) {
  return layers.indexOf(path.section('/', 0, -2).section('/', 0, 1));
}

QMap<QString, QString> productSources() {
  QMap<QString, QString> texts;
  for (const char* top : {"app", "gpu", "ui"}) {
    QDirIterator files(QString(SOURCE_DIR "/") + top, {"*.cpp", "*.h"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
      const QString path = files.next();
      texts[QDir(SOURCE_DIR).relativeFilePath(path)] = bytesOf(path);
    }
  }
  return texts;
}

TEST(Layers, DependenciesPointOneWay) {
  const QMap<QString, QString> sources = productSources();
  ASSERT_GT(sources.size(), 100);
  for (const auto& [path, text] : sources.asKeyValueRange()) {
    ASSERT_GE(layerOf(path), 0) << path.toStdString() << " is in no layer";
    for (const auto& match : QRegularExpression("(?m)^#include \"(.*)\"").globalMatch(text)) {
      const qsizetype included = layerOf(match.captured(1));
      EXPECT_TRUE(included >= 0 && included <= layerOf(path))
          << path.toStdString() << ": " << match.captured().toStdString();
    }
  }
}

// The runtime is linked into users' programs, where it cannot use the rest of GPU Lab.
TEST(Layers, WhatOnlyLinuxHasStaysInOneFolder) {
  const QRegularExpression ofLinux(
      R"re(<linux/|<sys/(prctl|syscall|epoll|inotify)|seccomp|"/(proc|sys)/|memfd_|close_range|_np\()re");
  const QMap<QString, QString> sources = productSources();
  EXPECT_TRUE(sources["gpu/os/sandbox.cpp"].contains(ofLinux));
  for (const auto& [path, text] : sources.asKeyValueRange()) {
    if (!path.startsWith("gpu/os/") && !path.startsWith("gpu/runtime/")) {
      EXPECT_EQ(ofLinux.match(text).captured(), "") << path.toStdString();
    }
  }
}

TEST(Layers, OnlyAnExperimentsFolderAndItsPictureIncludeIt) {
  const QMap<QString, QString> sources = productSources();
  for (const Experiment& experiment : experiments()) {
    const QString folder = "gpu/experiments/" + experiment.id + '/';
    for (const auto& [path, text] : sources.asKeyValueRange()) {
      const bool may = path.startsWith(folder) || path.startsWith("ui/pages/data/") ||
                       path == "gpu/experiments/list.cpp";
      EXPECT_TRUE(may || !text.contains('"' + folder)) << path.toStdString();
    }
  }
}

}  // namespace
}  // namespace gpulab::test
