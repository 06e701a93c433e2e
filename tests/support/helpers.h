// Small helpers for all tests: building requests, catching an Error, and reading files and PDFs.
#pragma once

#include <gtest/gtest.h>

#include <QFile>
#include <QProcess>

#include "gpu/run/runner.h"

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest's name.
inline void PrintTo(const QString& text, std::ostream* out) {
  *out << '"' << text.toStdString() << '"';
}

namespace gpulab::test {

// One timed run is enough where only the verdict matters.
constexpr TimingBudget quick{.seconds = 0, .fewestRuns = 1, .mostRuns = 1};

// A request for experiment `id`. If `variants` is empty, it asks for the default ones.
inline Request requestFor(const QString& id, const Parameters& typed,
                          const QStringList& variants = {}, const QString& device = {}) {
  const Experiment& experiment = experimentNamed(id);
  return {id, experiment.change(experiment.valuesOf({}), typed),
          variants.isEmpty() ? experiment.defaultVariants() : variants, device};
}

inline Parameters sides(int m, int n, int k) {
  return {{"m", QString::number(m)},
          {"n", QString::number(n)},
          {"k", QString::number(k)},
          {"input", "random"}};
}

inline Parameters sides(int width, int height) { return widthAndHeight(width, height); }

template <typename Work>
Problem problemOf(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.problem();
  }
  ADD_FAILURE() << "no Error was thrown";
  return {};
}

inline QByteArray bytesOf(const QString& path) {
  QFile file(path);
  EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
  return file.readAll();
}

// A PDF's text with all white space removed, since a line may be broken anywhere.
inline QString lettersOfPdf(const QString& path) {
  QProcess reader;
  reader.start("pdftotext", {"-raw", path, "-"});
  EXPECT_TRUE(reader.waitForFinished());
  return QString::fromUtf8(reader.readAll())
      .normalized(QString::NormalizationForm_KC)
      .simplified()
      .remove(' ');
}

constexpr auto puzzleSolved = "6 2 9 6 1\n9 4 3 8 7\n8 1 8 9 6\n5 8 7 4 1\n9 3 8 1 5";
constexpr auto puzzleFirstRow = "6 0 0 0 0\n9 0 0 0 0\n8 0 0 0 0\n5 0 0 0 0\n9 0 0 0 0";

}  // namespace gpulab::test
