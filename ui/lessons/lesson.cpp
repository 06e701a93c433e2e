#include "ui/lessons/lesson.h"

#include <QFileInfo>

#include "gpu/text_file.h"
#include "ui/lessons/course.h"
#include "ui/text/language.h"

namespace gpulab {
namespace {

QString lessonPath(const QString& idOrPath) {
  if (builtInLessons().contains(idOrPath))
    return QString(":/lessons/%1.%2.md").arg(idOrPath, Language::current());
  if (!QFileInfo::exists(idOrPath) && !idOrPath.contains('.'))
    throw Error(Code::UnknownLesson, {{key::id, idOrPath}, {key::choices, builtInLessons()}});
  return idOrPath;
}

}  // namespace

Quote Quote::of(const QString& typed) {
  QStringList parts = typed.normalized(QString::NormalizationForm_KC)
                          .toLower()
                          .replace(',', ' ')
                          .simplified()
                          .split(' ');
  return {parts.takeFirst(), parts};
}

const QRegularExpression& quotePattern() {
  static const QRegularExpression pattern("[{｛]{2}([^{}｛｝\n]{0,200})[}｝]{2}");
  return pattern;
}

QStringList builtInLessons() {
  QStringList ids;
  for (const Chapter& chapter : course()) ids << chapter.lesson;
  return ids;
}

// Only the lesson's first line is used, since parsing every lesson would make a menu slow.
QString numberedLessonTitle(const QString& id) {
  const qsizetype number = builtInLessons().indexOf(id);
  return (number > 0 ? QString("%1. ").arg(number) : QString()) +
         lessonText(id).section('\n', 0, 0).mid(2);
}

bool isLessonFile(const QString& path) {
  return QStringList{"md", "markdown"}.contains(QFileInfo(path).suffix().toLower());
}

QString lessonText(const QString& idOrPath) {
  const QString path = lessonPath(idOrPath);
  return namingFile(path, [&] { return readText(path, Lesson::largestBytes, Code::BadLesson); });
}

Lesson openLesson(const QString& idOrPath) {
  const QString text = lessonText(idOrPath);
  const QFileInfo file(lessonPath(idOrPath));
  Lesson lesson = namingFile(idOrPath, [&] { return parseLesson(text, file.absolutePath()); });
  lesson.path = file.absoluteFilePath();
  if (builtInLessons().contains(idOrPath)) lesson.id = idOrPath;
  if (lesson.title.isEmpty()) lesson.title = file.completeBaseName();
  return lesson;
}

}  // namespace gpulab
