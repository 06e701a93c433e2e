// A fixture for debugger tests. It runs a whole program with its launches kept, and looks up the
// recording's variables and arrays by name.
#pragma once

#include <QTemporaryDir>

#include "gpu/debugger/search.h"
#include "gpu/programs/run_program.h"
#include "gpu/required.h"
#include "tests/support/helpers.h"

namespace gpulab::test {

class Debugged : public testing::Test {
 protected:
  void SetUp() override { qputenv("XDG_CACHE_HOME", cache_.path().toUtf8()); }
  void TearDown() override { qunsetenv("XDG_CACHE_HOME"); }

  void run(const QString& text, int keepsLaunchesFrom = 0) {
    source_ = text;
    log = programs::runProgram({.sources = {"a.cu"},
                                .text = text,
                                .folder = cache_.path(),
                                .confinement = programs::Confinement::None,
                                .keepsLaunchesFrom = keepsLaunchesFrom});
    ASSERT_TRUE(log.archive && log.exit);
    if (keepsLaunchesFrom == 0) open({});
  }
  void open(debugger::Position position) { recording = record(*log.archive, position, {}); }

  // The source line that ends in the comment `// mark`.
  SourceLine line(const QString& mark) const {
    const qsizetype at = source_.indexOf("// " + mark + '\n');
    EXPECT_GE(at, 0) << mark.toStdString();
    return {"a.cu", 1 + static_cast<int>(source_.left(at).count('\n'))};
  }
  // The step at which a warp runs the marked line, skipping the first `turnsBefore` such steps.
  int stepOn(const QString& mark, int turnsBefore = 0) const {
    for (int step = 0; step < std::ssize(recording->steps); ++step) {
      if (recording->locationOf(step).where == line(mark) && turnsBefore-- == 0) return step;
    }
    throw std::runtime_error("no step on " + mark.toStdString());
  }
  // A thread's variables at this step, such as "i=3 p.x=?".
  QString variablesOf(int thread, int step) const {
    QStringList all;
    for (const int variable : recording->locationOf(step).variables) {
      const sim::Part& part = recording->variables[variable];
      const auto bits = required(recording->valueOf(variable, thread, step)).bits;
      all << part.name + '=' + (bits ? recording->textOf(part, *bits) : "?");
    }
    return all.join(' ');
  }
  const debugger::RecordedArray& array(const QString& name) const {
    const auto found = std::ranges::find(recording->arrays, name, &debugger::RecordedArray::name);
    if (found == recording->arrays.end())
      throw std::runtime_error("no array " + name.toStdString());
    return *found;
  }
  // The parts of an element are joined by commas.
  QString contentsOf(const QString& name, int step, int first, int count) const {
    QStringList elements;
    for (int element = first; element < first + count; ++element) {
      QStringList parts;
      for (const sim::Part& part : array(name).parts) {
        const auto bits = array(name).valueAt(element, part, step);
        parts << (bits ? recording->textOf(part, *bits) : "?");
      }
      elements << parts.join(',');
    }
    return elements.join(' ');
  }
  int lastStep() const { return static_cast<int>(recording->steps.size()) - 1; }

  programs::ProgramLog log;
  std::shared_ptr<const debugger::Recording> recording;

 private:
  QTemporaryDir cache_;
  QString source_;
};

}  // namespace gpulab::test
