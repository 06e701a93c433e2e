#include <QJsonArray>

#include "app/interrupt.h"
#include "app/output.h"
#include "gpu/results/report_file.h"
#include "ui/export/exports.h"
#include "ui/text/table.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

void listLessons(bool asJson) {
  QJsonArray all;
  text::Table table{{{"ID"}, {Tr::tr("Slides"), true}, {}}};
  for (const QString& id : builtInLessons()) {
    const Lesson lesson = openLesson(id);
    all << QJsonObject{{"id", id}, {"title", lesson.title}, {"slides", lesson.slides.size()}};
    table.rows << QStringList{id, QString::number(lesson.slides.size()), lesson.title};
  }
  asJson ? print(QJsonObject{{"lessons", all}}) : print(text::aligned(table));
}

}  // namespace

Exit lessonCommand(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  if (invocation.operand.isEmpty()) {
    if (arguments.has("out")) throw UsageError(Tr::tr("This command needs %1.").arg("LESSON"));
    listLessons(arguments.has("json"));
    return Exit::Ok;
  }
  const Lesson lesson = openLesson(invocation.operand);
  const QString out = arguments.value("out");
  if (!arguments.has("out") || isLessonFile(out)) {
    deliver(lessonText(invocation.operand), invocation);
    return Exit::Ok;
  }
  if (!out.endsWith(".pdf", Qt::CaseInsensitive)) throw wrongExtension(out, {"md", "pdf"});
  applyTheme(Shade::Light);
  OffscreenLab offscreen(invocation.hardware, arguments.value("device"));
  const Interrupt interrupt;
  exportHandout(offscreen, lesson, [&](int) { return !interrupt.happened(); }, out);
  return Exit::Ok;
}

}  // namespace gpulab
