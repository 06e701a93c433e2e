#include <QProcess>
#include <QTextStream>

#include "app/commands.h"
#include "app/grade_files.h"
#include "app/interrupt.h"
#include "gpu/results/report_json.h"
#include "gpu/run/exercises/exercise_times.h"
#include "gpu/run/grading/file_names.h"
#include "gpu/run/runner.h"
#include "gpu/text_file.h"
#include "ui/grading/test_reports.h"
#include "ui/text/counts.h"
#include "ui/text/exercise_times.h"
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
          << text::aligned(text::countTable(Tr::tr("Line"), rows, text::Reader::Person))
          << text::costsOf(check);
    if (check.log.total[Count::SharedRequests] > 0) lines << text::mergedLoadsCaveat();
  }
  if (file.exercise && !file.isReference())
    lines << path + ": " + Tr::tr("Points: %1").arg(text::scoreOf(check));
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

// Runs `gpulab check`. With a GPU as --device, --set gives only the size that is timed there, so
// that size may be too large for the simulator.
class Checker {
 public:
  explicit Checker(const Invocation& invocation)
      : arguments_(invocation.arguments),
        hardware_(invocation.hardware),
        runner_(invocation.hardware),
        files_(invocation) {
    if (arguments_.has("json") && arguments_.has("csv"))
      throw UsageError(Tr::tr("This command does not take %1.").arg("--csv --json"));
    if (arguments_.has("encoding") && !isKnownEncoding(arguments_.required("encoding")))
      throw UsageError(
          Tr::tr("There is no encoding “%1”. Windows uses CP932 in Japan and CP866 in Russia.")
              .arg(arguments_.value("encoding")));
    if (arguments_.has("device") && arguments_.value("device") != "sim")
      gpu_ = requireCuda(runner_.devices(), arguments_);
  }

  Exit run() {
    Grading grading{
        .paths = arguments_.positional().mid(1),
        .overrides = gpu_ ? Parameters() : arguments_.settings(),
        .exercise = arguments_.has("exercise") ? arguments_.required("exercise") : QString(),
        .program = programCheckRequest(),
        .encoding = arguments_.value("encoding"),
        .excludedPaths = files_.paths()};
    if (arguments_.has("seed"))
      grading.seed = parseWholeNumber("--seed", arguments_.value("seed"), 0, 1'000'000'000);
    try {
      grade(grading, interrupt_.stop(), [this](const Grade& each, int total) {
        progress_.clear();
        tell(each);
        if (grades_.size() < total)
          progress_.show(Tr::tr("Checked: %1 of %2").arg(grades_.size()).arg(total));
      });
    } catch (const Stopped&) {
      status_ = Exit::Interrupted;
    }
    progress_.clear();
    if (arguments_.has("csv")) QTextStream(stdout) << text::csvFile(text::gradebook(grades_));
    files_.write(grades_, status_ != Exit::Interrupted);
    return status_;
  }

 private:
  CheckRequest programCheckRequest() const {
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

  // Timing an exercise runs its host code, and the sandbox has no access to a GPU, so this needs
  // --no-sandbox.
  std::optional<ExerciseTimes> timesOf(const Grade& grade) {
    if (!gpu_ || !mayBeTimed(grade.check)) return {};
    if (!arguments_.has("no-sandbox")) {
      say(grade.submission.name + ": " +
          Tr::tr("Timing an exercise runs the file with all your rights. If you trust it, add "
                 "--no-sandbox."));
      return {};
    }
    KernelFile file = grade.check.file;
    file.path = grade.submission.path;
    return timeExercise(hardware_, *gpu_, file, interrupt_.stop());
  }

  void noteStatus(const Check& check, bool isWrongOnGpu) {
    // A file that is not a source is no error, except when submissions to an exercise are graded.
    if (check.problem && check.problem->code == Code::NotASource && !arguments_.has("exercise"))
      return;
    status_ = std::max(status_, check.problem                    ? exitFor(*check.problem)
                                : !check.clean() || isWrongOnGpu ? Exit::Wrong
                                                                 : Exit::Ok);
  }

  void tell(Grade grade) {
    Check& check = grade.check;
    std::optional<Report> onGpu;
    std::optional<ExerciseTimes> times;
    try {
      if (gpu_ && mayRunOnGpu(check))
        onGpu = timeOnGpu(runner_, check.file, arguments_.settings(), *gpu_, interrupt_.stop());
      times = timesOf(grade);
    } catch (const Error& error) {
      check.problem = error.problem();
    }
    grades_ << grade;
    if (check.problem) say(text::describe(*check.problem));
    if (const auto reason = onGpu ? onGpu->results.first().reason : std::nullopt;
        reason && reason->isOfLink())
      status_ = std::max(status_, exitFor(*reason));
    noteStatus(check,
               (onGpu && !onGpu->results.first().timed()) || (times && !times->isAllRight()));

    if (arguments_.has("json")) {
      QJsonObject object = toJson(grade);
      if (onGpu) object["measured"] = toJson(*onGpu);
      if (times) object["times"] = times->toJson();
      print(object, QJsonDocument::Compact);
    } else if (!arguments_.has("csv") && !check.problem) {
      print(gradeAsText(check, onGpu));
      if (times) print(text::aligned(text::tableOf(*times)) + '\n' + text::provenanceOf(*times));
    }
  }

  const Arguments& arguments_;
  const Hardware& hardware_;
  Runner runner_;
  GradeFiles files_;
  Interrupt interrupt_;
  ProgressLine progress_;
  std::optional<DeviceInfo> gpu_;
  QList<Grade> grades_;
  Exit status_ = Exit::Ok;
};

}  // namespace

Exit checkCommand(const Invocation& invocation) { return Checker(invocation).run(); }

}  // namespace gpulab
