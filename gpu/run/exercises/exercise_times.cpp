#include "gpu/run/exercises/exercise_times.h"

#include <QJsonArray>

#include "gpu/exercises/comparison.h"
#include "gpu/link/remotes.h"
#include "gpu/results/json_field.h"
#include "gpu/run/compile_kernel.h"
#include "gpu/run/exercises/host_job.h"
#include "gpu/run/exercises/judge.h"
#include "gpu/run/exercises/solve.h"
#include "gpu/run/program_on_gpu.h"

namespace gpulab {
namespace {

struct TimedSolution {
  QString name;
  KernelFile file;
  compiler::Signature signature;
};

struct TimedRun {
  Arrays outputs;
  std::vector<double> milliseconds;
};

TimedRun runOnGpu(const TimedSolution& entrant, const AnswerKey& key, const Case& given, int runs,
                  const AttemptOptions& setting) {
  const KernelFile& file = entrant.file;
  const CustomTask& task = *file.custom();
  const programs::ProgramLog log = buildAndRun(
      requestFor(
          file,
          harness::solutionJob(file.text, entrant.signature, file.launch, task, key, given, runs),
          setting),
      setting.stop);

  const harness::Answer answer = harness::answerIn(log.output);
  const QByteArray times = answer.pieces.value(task.outputs.size());
  TimedRun run{log.exit == 0 ? outputsIn(answer, task, key, given) : Arrays(),
               std::vector<double>(times.size() / sizeof(double))};
  std::copy_n(times.constData(), run.milliseconds.size() * sizeof(double),
              reinterpret_cast<char*>(run.milliseconds.data()));
  return run;
}

QList<TimedSolution> entrantsOf(const KernelFile& file, const AnswerKey& key, const Stop& stop) {
  QList<TimedSolution> entrants;
  const QList<compiler::Signature> all = compiler::Signature::allIn(file.exercise->text);
  for (const Exercise::Solution& solution : file.exercise->solutions) {
    entrants << TimedSolution{solution.name, referenceOf(file.exercise),
                              *std::ranges::find(all, solution.name, &compiler::Signature::name)};
    if (solution.launch) entrants.last().file.launch = solution.launch;
  }
  if (file.text == file.exercise->text) return entrants;

  if (file.form() == Exercise::Form::Kernel) {
    entrants << TimedSolution{
        {}, file, compileKernel(file, withPlainNumbers(key.signature), stop).signature};
  } else if (const auto chosen = hostFunctionIn(file.text, key.signature);
             std::holds_alternative<compiler::Signature>(chosen)) {
    entrants << TimedSolution{{}, file, std::get<compiler::Signature>(chosen)};
  }
  return entrants;
}

ExerciseTimes timeHere(const DeviceInfo& device, const KernelFile& file, const Stop& stop) {
  constexpr int mostRuns = 21;
  const Exercise& exercise = *file.exercise;
  const CustomTask& task = *file.custom();
  const AttemptOptions setting{stop, programs::Confinement::None, realGpuOf(device)};
  const AnswerKey key = emptyKeyOf(referenceOf(file.exercise), setting);
  const QList<TimedSolution> entrants = entrantsOf(file, key, stop);
  const TimedSolution& reference = entrants[exercise.solutions.size() - 1];

  ExerciseTimes times{device.name};
  for (const TimedSolution& each : entrants) times.rows << ExerciseTimes::Row{each.name};
  for (const Parameters& size :
       exercise.timedSizes.isEmpty() ? exercise.sizes.mid(0, 1) : exercise.timedSizes) {
    Case given{.size = size, .inputs = inputsOf(exercise, key, size, task.seed, setting)};
    const TimedRun best = runOnGpu(reference, key, given, mostRuns, setting);
    const Judge judge = judgeOf(exercise, key, given, setting);
    if (best.outputs.isEmpty() || judge(best.outputs))
      throw Error(Code::BadExercise,
                  {{key::crashed, reference.name}, {key::at, settingsText(size)}});
    given.expected = best.outputs;

    bool hasSlack = false;
    for (qsizetype row = 0; row < entrants.size(); ++row) {
      const TimedRun run = &entrants[row] == &reference
                               ? best
                               : runOnGpu(entrants[row], key, given, mostRuns, setting);
      const auto isRight = [&] {
        return !run.outputs.isEmpty() && !run.milliseconds.empty() && !judge(run.outputs);
      };
      // Working out the rounding tolerance takes three more runs, so do it only once an answer
      // fails without it.
      if (!isRight() && !std::exchange(hasSlack, true))
        given.slack = slackOf(task, key, given, [&](const Case& nudged) {
          return runOnGpu(reference, key, nudged, 0, setting).outputs;
        });
      times.rows[row].times << (isRight() ? std::optional(summarize(run.milliseconds))
                                          : std::nullopt);
    }
    times.sizes << settingsText(size);
    times.cells << 0;
    for (const CustomTask::Array& array : task.arrays())
      times.cells.last() += key.cellsOf(array, size);
  }
  return times;
}

}  // namespace

QJsonObject ExerciseTimes::toJson() const {
  QJsonArray points, solutions;
  for (qsizetype index = 0; index < sizes.size(); ++index)
    points << QJsonObject{{"size", sizes[index]}, {"cells", cells[index]}};
  for (const Row& row : rows) {
    QJsonArray list;
    for (const std::optional<Timing>& time : row.times) {
      list << (time ? QJsonObject{{"median_ms", time->median},
                                  {"lower_quartile_ms", time->lowerQuartile},
                                  {"upper_quartile_ms", time->upperQuartile},
                                  {"runs", time->runs}}
                    : QJsonValue());
    }
    solutions << QJsonObject{{"name", row.name.isEmpty() ? QJsonValue() : row.name},
                             {"times", list}};
  }
  QJsonObject object{{"hardware", hardware}, {"sizes", points}, {"solutions", solutions}};
  if (!machine.isEmpty()) object["machine"] = machine;
  return object;
}

ExerciseTimes ExerciseTimes::fromJson(const QJsonObject& object) {
  constexpr int mostRows = 100;
  const json::Field root(object);
  ExerciseTimes times{root["hardware"].text()};
  for (const json::Field& each : root["sizes"].items(1, Exercise::mostSizes)) {
    times.sizes << each["size"].text();
    times.cells << static_cast<qint64>(each["cells"].number(1, 1e12));
  }
  for (const json::Field& each : root["solutions"].items(1, mostRows)) {
    Row& row =
        times.rows.emplace_back(Row{each["name"].present() ? each["name"].text() : QString()});
    for (const json::Field& time : each["times"].items(times.sizes.size(), times.sizes.size())) {
      const auto figure = [&](const char* name) { return time[name].number(1e-9, 1e9); };
      row.times << (time.present() ? std::optional(Timing{
                                         figure("median_ms"), figure("lower_quartile_ms"),
                                         figure("upper_quartile_ms"), time["runs"].whole(1, 1000)})
                                   : std::nullopt);
    }
  }
  return times;
}

ExerciseTimes timeExercise(const Hardware& hardware, const DeviceInfo& device,
                           const KernelFile& file, const Stop& stop) {
  if (device.kind != DeviceKind::Cuda) throw Error(Code::NeedsCuda);
  if (!canBeTimed(file)) throw Error(Code::NoReference);
  if (device.via.isEmpty()) return timeHere(device, file, stop);

  const auto link = hardware.remotes().reconnect(device.via);
  if (!link->greeting(stop).runsPrograms) throw Error(Code::RemoteVersion, {{key::programs, true}});
  const QJsonObject reply = link->call(
      "exercise", {{"device", device.id}, {"exercise", file.exercise->text}, {"source", file.text}},
      stop, {});
  ExerciseTimes times;
  if (problemIn([&] { times = ExerciseTimes::fromJson(reply); })) throw Error(Code::RemoteGarbled);
  times.machine = device.machine;
  return times;
}

}  // namespace gpulab
