#pragma once

#include "ui/lessons/backstage.h"
#include "ui/lessons/lesson.h"

namespace gpulab {

// One line of what the doctor says, in the current language.
struct Diagnosis {
  // What is missing can be done without; what has failed is there and does not work.
  enum class State { Ok, Missing, Failed };

  QString id;
  State state;
  QString title, text;

  QString line() const;
};

// The lab must be one backstage: these run things in it.
QList<Diagnosis> examineMachine(Lab& lab);
// One for each slide that is live or does not fit, whose number is the id. Throws Stopped.
void examineLesson(Backstage& backstage, const Lesson& lesson, const Pace& pace,
                   const std::function<void(const Diagnosis&)>& tell);

QString verdictOnSlides(int failed);

}  // namespace gpulab
