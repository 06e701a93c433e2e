#include "app/saved_run.h"

#include <QFileInfo>

#include "app/output.h"
#include "gpu/programs/program_file.h"
#include "gpu/results/report_file.h"
#include "ui/export/exports.h"
#include "ui/text/findings.h"
#include "ui/text/profiles.h"
#include "ui/text/programs.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

void printRun(const programs::ProgramLog& log,
              const std::optional<EditorDocument::OtherRun>& other) {
  for (const Finding& finding : log.everything()) print(text::located({}, finding));
  print(text::endingOf(log));
  if (log.profile) print(text::whereTimeWent(log) + '\n' + text::timeInDetail(log));
  if (other) print(text::comparison(log, other->log, other->name));
  if (const text::Table table = log.profile ? text::workTable(log) : text::countsByKernel(log);
      !table.rows.isEmpty())
    print(text::aligned(table));
  if (log.profile) print(text::provenance(*log.profile));
}

void exportRun(const programs::ProgramLog& log,
               const std::optional<EditorDocument::OtherRun>& other, const QString& path) {
  const QString suffix = QFileInfo(path).suffix().toLower();
  if (suffix == "json") return saveRun(log, path, text::explain);
  if (suffix != "pdf") throw wrongExtension(path, {"json", "pdf"});
  applyTheme(Shade::Light);
  exportProgramReport(log, other, path);
}

}  // namespace

std::optional<EditorDocument::OtherRun> runBeside(const Arguments& arguments) {
  if (!arguments.has("beside")) return {};
  const QString path = arguments.required("beside");
  EditorDocument::OtherRun other{QFileInfo(path).fileName(), programs::openRun(path)};
  if (!other.log.profile) throw Error(Code::NotTimed, {{key::file, path}});
  return other;
}

Exit showSavedRun(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  arguments.refuse({"page", "pinned"});
  const programs::ProgramLog log = programs::openRun(invocation.operand);
  const std::optional<EditorDocument::OtherRun> other = runBeside(arguments);
  if (other && !log.profile) throw Error(Code::NotTimed, {{key::file, invocation.operand}});
  for (const char* option : {"out", "trace"}) {
    for (const QString& source : {invocation.operand, arguments.value("beside")})
      refuseToReplace(arguments.value(option), source);
  }

  arguments.has("json") ? print(toJson(log, text::explain)) : printRun(log, other);
  if (arguments.has("trace")) saveTrace(log, arguments.required("trace"));
  if (arguments.has("out")) exportRun(log, other, arguments.required("out"));
  return log.clean() ? Exit::Ok : Exit::Wrong;
}

}  // namespace gpulab
