#include <QJsonArray>
#include <QProcess>
#include <QTextStream>

#include "app/commands.h"
#include "app/interrupt.h"
#include "gpu/programs/program_json.h"
#include "gpu/results/report_file.h"
#include "gpu/results/report_json.h"
#include "gpu/run/runner.h"
#include "gpu/text_file.h"
#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/problems.h"
#include "ui/text/programs.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

QString programAsText(const QString& path, const programs::ProgramLog& log) {
  QStringList lines{QString::fromUtf8(log.output).trimmed(),
                    QString::fromUtf8(log.errorOutput).trimmed()};
  for (const Finding& finding : log.everything()) lines << text::located(path, finding);
  lines << path + ": " + text::endingOf(log);
  if (log.clean() && !log.launches.isEmpty()) lines << text::aligned(text::countsByKernel(log));
  lines.removeAll({});
  return lines.join('\n');
}

QString gradeAsText(const Check& check, const std::optional<Report>& onGpu) {
  if (check.program) return programAsText(check.file.path, *check.program);
  const KernelFile& file = check.file;
  const QString& path = file.path;
  QStringList lines{check.log.printed.trimmed()};
  for (const Finding& finding : check.log.findings) lines << text::located(path, finding);
  if (check.clean()) {
    QList<std::pair<QString, Counters>> rows;
    for (const auto& [line, counters] : check.log.byLine.asKeyValueRange()) {
      if (!text::lineNote(counters).text.isEmpty()) rows.append({QString::number(line), counters});
    }
    rows.append({Tr::tr("In all"), check.log.total});
    lines << path + ": " + text::passed(check)
          << text::aligned(text::countTable(Tr::tr("Line"), rows, text::Reader::Person));
    if (file.exercise) lines << text::limitsOf(*file.exercise, &check.log.total);
    if (check.log.total[Count::SharedRequests] > 0) lines << text::mergedLoadsCaveat();
  }
  for (const QString& note : text::notesOn(check)) lines << path + ": " + note;
  if (onGpu) {
    const Result& result = onGpu->results.first();
    lines << path + ": " + file.describe(onGpu->parameters) + ": " +
                 (result.reason
                      ? text::describe(*result.reason)
                      : text::userKernelStanding(*onGpu) + " · " + text::provenance({result}));
  }
  lines.removeAll({});
  return lines.join('\n');
}

QJsonObject gradeAsJson(const Check& check, const std::optional<Report>& onGpu) {
  if (check.problem) return {{"file", check.file.path}, {"error", text::describe(*check.problem)}};
  QJsonObject object =
      check.program ? toJson(*check.program, text::explain) : toJson(check.log, text::explain);
  object["file"] = check.file.path;
  if (check.program) return object;
  if (!check.counted) object["counters"] = QJsonValue();
  if (const QStringList notes = text::notesOn(check); !notes.isEmpty())
    object["notes"] = QJsonArray::fromStringList(notes);
  if (onGpu) object["measured"] = toJson(*onGpu);
  return object;
}

Report timeOnGpu(Runner& runner, const KernelFile& file, const Parameters& size,
                 const DeviceInfo& device, const Stop& stop) {
  const Experiment& experiment = *file.experiment;
  Report report{experiment.id, experiment.change(file.parameters, size)};
  try {
    report.put(runner.timeKernel({.experiment = experiment.id,
                                  .parameters = report.parameters,
                                  .device = device.key(),
                                  .userKernel = file},
                                 stop));
  } catch (const Error& error) {
    report.put({.variant = userVariant().id,
                .device = device.id,
                .status = Status::Failed,
                .reason = error.problem()});
  }
  return report;
}

// On a GPU, --set gives the size that is timed, which the simulator need not manage.
class Checker {
 public:
  explicit Checker(const Invocation& invocation)
      : arguments_(invocation.arguments), runner_(invocation.hardware) {
    if (arguments_.has("json") && arguments_.has("csv"))
      throw UsageError(Tr::tr("This command does not take %1.").arg("--csv --json"));
    if (arguments_.has("out") && !arguments_.required("out").endsWith(".csv", Qt::CaseInsensitive))
      throw UsageError(Tr::tr("The gradebook's name must end in .csv."));
    if (arguments_.has("device") && arguments_.value("device") != "sim")
      gpu_ = requireCuda(runner_.devices(), arguments_);
  }

  Exit run() {
    const Grading grading{arguments_.positional().mid(1),
                          gpu_ ? Parameters() : arguments_.settings(),
                          arguments_.has("exercise") ? arguments_.required("exercise") : QString(),
                          wayToRunPrograms()};
    try {
      grade(grading, interrupt_.stop(), [this](const Check& each) { tell(each); });
    } catch (const Stopped&) {
      status_ = Exit::Interrupted;
    }
    const QString csv = text::csvFile(gradebook_);
    if (arguments_.has("csv")) QTextStream(stdout) << csv;
    if (arguments_.has("out")) saveFile(csv.toUtf8(), arguments_.value("out"));
    return status_;
  }

 private:
  CheckRequest wayToRunPrograms() const {
    constexpr qint64 largestInput = 16 << 20;
    CheckRequest way{.arguments = QProcess::splitCommand(arguments_.value("args")),
                     .level = arguments_.checkLevel()};
    if (arguments_.has("no-sandbox")) way.confinement = programs::Confinement::LimitsOnly;
    if (arguments_.has("stdin")) {
      const QString path = arguments_.required("stdin");
      way.input =
          namingFile(path, [&] { return readBytes(path, largestInput, Code::SourceTooLarge); });
    }
    return way;
  }

  void tell(Check each) {
    std::optional<Report> onGpu;
    try {
      if (gpu_ && mayRunOnGpu(each))
        onGpu = timeOnGpu(runner_, each.file, arguments_.settings(), *gpu_, interrupt_.stop());
    } catch (const Error& error) {
      each.problem = error.problem();
    }
    gradebook_.rows << text::gradebookRow(each);
    if (each.problem) say(text::describe(*each.problem));
    if (const auto reason = onGpu ? onGpu->results.first().reason : std::nullopt;
        reason && reason->isOfLink())
      status_ = std::max(status_, exitFor(*reason));
    const bool wrong = !each.clean() || (onGpu && !onGpu->results.first().timed());
    status_ = std::max(status_, each.problem ? exitFor(*each.problem)
                                : wrong      ? Exit::Wrong
                                             : Exit::Ok);
    if (arguments_.has("json")) {
      print(gradeAsJson(each, onGpu), QJsonDocument::Compact);
    } else if (!arguments_.has("csv") && !each.problem) {
      print(gradeAsText(each, onGpu));
    }
  }

  const Arguments& arguments_;
  Runner runner_;
  Interrupt interrupt_;
  std::optional<DeviceInfo> gpu_;
  text::Table gradebook_ = text::gradebook();
  Exit status_ = Exit::Ok;
};

}  // namespace

Exit checkCommand(const Invocation& invocation) { return Checker(invocation).run(); }

}  // namespace gpulab
