#include "app/grade_files.h"

#include <QFileInfo>

#include "gpu/results/report_file.h"
#include "ui/grading/feedback_pages.h"
#include "ui/grading/test_reports.h"
#include "ui/text/grades.h"
#include "ui/text/tr.h"

namespace gpulab {

GradeFiles::GradeFiles(const Invocation& invocation)
    : arguments_(invocation.arguments), language_(invocation.language) {
  if (arguments_.has("out") && !arguments_.required("out").endsWith(".csv", Qt::CaseInsensitive))
    throw UsageError(Tr::tr("The gradebook's name must end in .csv."));
  for (const auto& [option, extension] : {std::pair("gradescope", "json"), {"junit", "xml"}}) {
    if (arguments_.has(option) &&
        QFileInfo(arguments_.required(option)).suffix().toLower() != extension)
      throw wrongExtension(arguments_.value(option), {extension});
  }
  if (arguments_.has("feedback")) arguments_.required("feedback");
  // Without the teacher's exercise, a file could set itself a task and earn the points for that.
  for (const char* option : {"worksheet", "gradescope"}) {
    if (arguments_.has(option)) arguments_.required("exercise");
  }
  if (!arguments_.has("worksheet")) return;
  worksheet_.emplace(arguments_.required("worksheet"));
  refuseToReplace(arguments_.value("out"), arguments_.value("worksheet"));
}

QStringList GradeFiles::paths() const {
  QStringList all;
  for (const char* option : {"out", "feedback", "worksheet", "gradescope", "junit"})
    all << arguments_.values(option);
  if (worksheet_) all << worksheet_->gradedPath();
  return all;
}

void GradeFiles::write(const QList<Grade>& grades, bool isComplete) {
  if (arguments_.has("out"))
    saveFile(text::csvFile(text::gradebook(grades)).toUtf8(), arguments_.value("out"));
  if (!isComplete) return;
  if (arguments_.has("gradescope"))
    saveFile(gradescopeResults(grades), arguments_.value("gradescope"));
  if (arguments_.has("junit")) saveFile(junitXml(grades), arguments_.value("junit"));
  if (arguments_.has("feedback"))
    writeFeedbackPages(grades, arguments_.value("feedback"), language_);
  if (worksheet_) say(worksheet_->fillAndSave(grades));
}

}  // namespace gpulab
