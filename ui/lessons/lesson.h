// A parsed lesson: its slides, what runs on each, and the figures that their text quotes. Also the
// functions that read a lesson from Markdown.
#pragma once

#include <QRegularExpression>

#include "gpu/programs/program_log.h"
#include "gpu/results/request.h"
#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {

// A {{placeholder}} in a slide's text, such as "speedup tiled naive", which is replaced by a figure
// from the slide's run.
struct Quote {
  QString name;
  QStringList arguments{};

  static Quote of(const QString& typed);
  QString text() const { return (QStringList{name} + arguments).join(' '); }
  bool operator==(const Quote&) const = default;
};

struct Expectation {
  Quote quote;
  QChar relation;
  double bound;

  bool holdsFor(double value) const {
    return relation == '>' ? value > bound : relation == '<' ? value < bound : value == bound;
  }
  bool operator==(const Expectation&) const = default;
};

// A slide's live block: the experiment, kernel, diagram or timeline that it shows.
struct LiveBlock {
  QString page;
  QString experiment{};  // Empty unless the slide runs an experiment.
  Parameters parameters{};
  QStringList variants{};
  std::optional<KernelFile> kernel{};
  bool isExercise = false;
  QString question{};
  QList<Expectation> expectations{};
  const DiagramKind* diagram = nullptr;
  std::shared_ptr<const programs::ProgramLog> timeline{};
  // The settings of the diagram or the Threads page: first as the slide opens, and then after each
  // press of the clicker.
  QList<DiagramSettings> moments{};
  std::optional<std::pair<int, int>> lines{};  // The listing's first and last line.

  bool runsExperiment() const { return !experiment.isEmpty(); }
};

struct Slide {
  int line = 1;
  QString title{};
  QString before{}, after{};  // Markdown, above and below the live block.
  QString notes{};
  QList<Quote> quotes{};  // Includes the quotes in the expectations.
  std::optional<LiveBlock> live{};

  int lastStep() const {
    return live ? std::max(0, static_cast<int>(live->moments.size()) - 1) : 0;
  }
  const KernelFile* kernel() const { return live && live->kernel ? &*live->kernel : nullptr; }
  bool asks() const { return live && !live->question.isEmpty(); }
};

struct Lesson {
  static constexpr qint64 largestBytes = 1 << 20;
  static constexpr int format = 1, mostSlides = 200;

  QString id{};  // Empty unless the lesson is built in.
  QString path{}, title{};
  QList<Slide> slides{};

  bool isBuiltIn() const { return !id.isEmpty(); }
  // What openLesson() takes to read this lesson again.
  const QString& idOrPath() const { return isBuiltIn() ? id : path; }
};

// Matches a {{quote}}. The first group is the text between the braces.
const QRegularExpression& quotePattern();

// The ids of the built-in lessons in course order, starting with the tour.
QStringList builtInLessons();
QString numberedLessonTitle(const QString& id);  // The id must be a built-in lesson's.
bool isLessonFile(const QString& path);
// These throw an Error whose details name the line. A built-in lesson is in the current language.
Lesson parseLesson(const QString& text, const QString& folder = {});
Lesson openLesson(const QString& idOrPath);
QString lessonText(const QString& idOrPath);

}  // namespace gpulab
