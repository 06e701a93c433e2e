// The checks behind `gpulab doctor` and its dialog: which devices and tools work on this machine,
// and whether each slide of a lesson shows its effect here.
#pragma once

#include "gpu/device/device_info.h"
#include "ui/lessons/lesson.h"
#include "ui/lessons/offscreen_lab.h"

class QScreen;

namespace gpulab {

// The result of one check, in the current language.
struct Diagnosis {
  // Missing means that something optional is absent. Failed means that it is there but does not
  // work.
  enum class State { Ok, Missing, Failed };

  QString id;
  State state;
  QString title, text;

  QString line() const;
};

// Pass the lab of an OffscreenLab: the checks run kernels in it and change its selection.
QList<Diagnosis> examineMachine(Lab& lab);
// Plays the lesson, and calls `tell` for each slide that has a live block or whose text does not
// fit. The id of the diagnosis is the slide's number. Throws Stopped if `pace` cancels.
void examineLesson(OffscreenLab& offscreen, const Lesson& lesson, const SlideProgress& pace,
                   const std::function<void(const Diagnosis&)>& tell);

QString verdictOnSlides(int failed);

QString cpuDescription(const DeviceInfo& cpu);
QString displayDescription(const QScreen& display);

}  // namespace gpulab
