#pragma once

#include <QRegularExpression>

#include "gpu/programs/program_log.h"
#include "gpu/results/request.h"
#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {

// A figure that the text takes from the run, such as "speedup tiled naive".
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

// What runs on a slide.
struct Live {
  QString page;
  QString experiment{};  // Empty unless one is run.
  Parameters parameters{};
  QStringList variants{};
  std::optional<KernelFile> kernel{};
  bool isExercise = false;
  QString question{};
  QList<Expectation> expectations{};
  const DiagramKind* diagram = nullptr;
  std::shared_ptr<const programs::ProgramLog> timeline{};
  // Of a diagram or the Threads page: where the slide opens, and then each press of the clicker.
  QList<DiagramSettings> moments{};
  std::optional<std::pair<int, int>> lines{};  // Of its listing: the first and the last.
};

struct Slide {
  int line = 1;
  QString title{};
  QString before{}, after{};  // Markdown, above and below the live block.
  QString notes{};
  QList<Quote> quotes{};  // Those of the expectations too.
  std::optional<Live> live{};

  int lastStep() const {
    return live ? std::max(0, static_cast<int>(live->moments.size()) - 1) : 0;
  }
  bool asks() const { return live && !live->question.isEmpty(); }
};

struct Lesson {
  static constexpr qint64 largestBytes = 1 << 20;
  static constexpr int format = 1, mostSlides = 200;

  QString id{};  // Only of one that comes with the program.
  QString path{}, title{};
  QList<Slide> slides{};
};

// Finds figures in a text; the first group is what stands between the braces.
const QRegularExpression& quotePattern();

// The tour, and then the lectures in their order.
QStringList builtInLessons();
QString numberedLessonTitle(const QString& id);  // Of one of those.
bool isLessonFile(const QString& path);
// These throw an Error whose details name the line. A built-in lesson is in the current language.
Lesson parseLesson(const QString& text, const QString& folder = {});
Lesson openLesson(const QString& idOrPath);
QString lessonText(const QString& idOrPath);

}  // namespace gpulab
