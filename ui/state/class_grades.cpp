#include "ui/state/class_grades.h"

namespace gpulab {

void ClassGrades::start(const Grading& grading) {
  if (std::exchange(busy_, true)) return;
  grading_ = grading;
  grades_.clear();
  total_ = 0;
  Q_EMIT changed();

  const auto post = [this](const auto& change) {
    QMetaObject::invokeMethod(
        this,
        [this, change] {
          change();
          Q_EMIT changed();
        },
        Qt::QueuedConnection);
  };
  worker_ = std::jthread([this, grading, post](const Stop& stop) {
    std::optional<Problem> problem;
    try {
      problem = problemIn([&] {
        grade(grading, stop, [&](const Grade& each, int total) {
          post([this, each, total] {
            grades_ << each;
            total_ = total;
          });
        });
      });
    } catch (const Stopped&) {
      problem.reset();
    }
    post([this, problem] {
      busy_ = false;
      if (problem) Q_EMIT failed(*problem);
    });
  });
}

}  // namespace gpulab
