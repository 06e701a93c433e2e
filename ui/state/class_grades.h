// Grades a class's submissions and collects the results. It has a thread of its own, so that the
// teacher can open an answer while the rest are checked.
#pragma once

#include <QObject>
#include <thread>

#include "gpu/run/grading/grading.h"

namespace gpulab {

class ClassGrades : public QObject {
  Q_OBJECT

 public:
  void start(const Grading& grading);
  // Keeps the grades so far.
  void stop() { worker_.request_stop(); }

  bool busy() const { return busy_; }
  const Grading& grading() const { return grading_; }
  const QList<Grade>& grades() const { return grades_; }
  int total() const { return total_; }
  bool isComplete() const { return total_ > 0 && grades_.size() == total_; }

 Q_SIGNALS:
  void changed();
  void failed(const gpulab::Problem& problem);

 private:
  Grading grading_;
  QList<Grade> grades_;
  int total_ = 0;
  bool busy_ = false;
  std::jthread worker_;
};

}  // namespace gpulab
