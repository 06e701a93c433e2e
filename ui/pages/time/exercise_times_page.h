// Replaces the Time or the Scaling page while an exercise's times are shown, comparing the user's
// answer with the teacher's solutions.
#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class ExerciseTimer;
class ScalingChart;
class TimeChart;

class ExerciseTimesPage : public Panel {
 public:
  enum class Kind : std::uint8_t { Bars, Lines };
  ExerciseTimesPage(ExerciseTimer& timer, Kind kind);

 protected:
  void refresh() override;

 private:
  ExerciseTimer& timer_;
  QLabel* headline_ = makeParagraph("headline", "exerciseTimesHeadline");
  QLabel* provenance_ = makeParagraph("muted");
  QComboBox* size_ = makeComboBox("timedSize");
  QPushButton* back_ = makeButton("link", "leaveExerciseTimes");
  TimeChart* bars_ = nullptr;
  ScalingChart* lines_ = nullptr;
};

}  // namespace gpulab
