#include <QJsonArray>

#include "app/commands.h"
#include "app/interrupt.h"
#include "ui/doctor/doctor.h"

namespace gpulab {
namespace {

const char* statusNameOf(Diagnosis::State state) {
  switch (state) {
    case Diagnosis::State::Ok:
      return "ok";
    case Diagnosis::State::Missing:
      return "missing";
    case Diagnosis::State::Failed:
      break;
  }
  return "failed";
}

}  // namespace

Exit doctorCommand(const Invocation& invocation) {
  const bool asJson = invocation.arguments.has("json");
  const Lesson lesson = invocation.operand.isEmpty() ? Lesson() : openLesson(invocation.operand);
  OffscreenLab offscreen(invocation.hardware, invocation.arguments.value("device"));
  int failed = 0;
  const auto tell = [&](const Diagnosis& each, QJsonArray& list) {
    failed += each.state == Diagnosis::State::Failed;
    const QString status = statusNameOf(each.state);
    list << QJsonObject{
        {"id", each.id}, {"status", status}, {"title", each.title}, {"message", each.text}};
    if (!asJson) print(each.line());
  };

  QJsonArray machine;
  QJsonArray slides;
  for (const Diagnosis& each : examineMachine(offscreen.lab())) tell(each, machine);
  const bool broken = std::exchange(failed, 0) > 0;
  if (!lesson.slides.isEmpty()) {
    const Interrupt interrupt;
    if (!asJson) print('\n' + lesson.title);
    examineLesson(
        offscreen, lesson, [&](int) { return !interrupt.happened(); },
        [&](const Diagnosis& each) { tell(each, slides); });
    if (!asJson) print('\n' + verdictOnSlides(failed));
  }
  if (asJson)
    print(QJsonObject{{"device", offscreen.lab().devices.current()->id},
                      {"machine", machine},
                      {"slides", slides}});
  return broken ? Exit::NoDevice : failed > 0 ? Exit::Wrong : Exit::Ok;
}

}  // namespace gpulab
