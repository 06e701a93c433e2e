#include "gpu/results/sweep.h"

#include <QRegularExpression>
#include <algorithm>
#include <set>

#include "gpu/required.h"
#include "gpu/results/comparison.h"

namespace gpulab {
namespace {

constexpr double slowestMilliseconds = 2000;

const Parameter& sweepableNamed(const Experiment& experiment, const QString& key) {
  QStringList choices;
  for (const Parameter* parameter : sweepable(experiment)) {
    if (parameter->key == key) return *parameter;
    choices << parameter->key;
  }
  throw Error(Code::BadChoice,
              {{key::field, "sweep"}, {key::valueText, key}, {key::choices, choices}});
}

// Tracks the current and the longest run of consecutive points at which the GPU beats the CPU.
struct Lead {
  struct Stretch {
    int points = 0;
    std::optional<qint64> from{}, lostAt{};
  };

  void add(qint64 value, double speedUp) {
    if (speedUp > 1) {
      current = {current.points + 1, current.from.value_or(value)};
      return;
    }
    // A single point may be noise.
    if (current.points > std::max(1, longest.points))
      longest = {current.points, current.from, value};
    current = {};
  }

  Stretch current, longest;
};

bool isOnCpu(const Request& request, const QString& variant) {
  return experimentNamed(request.experiment).variant(variant).role == Role::Cpu;
}

}  // namespace

qint64 Sweep::valueAt(const Report& point) const {
  return point.parameters[experimentNamed(experiment).parameter(key).shorthandFor.value(0, key)]
      .toLongLong();
}

QList<Result> Sweep::results() const {
  QList<Result> all;
  for (const Report& point : points) all << point.results;
  return all;
}

std::vector<const Parameter*> sweepable(const Experiment& experiment) {
  std::vector<const Parameter*> numeric;
  for (const Parameter& parameter : experiment.parameters) {
    if (std::ranges::any_of(parameter.choices, &Choice::label)) continue;
    numeric.insert(parameter.key == experiment.sizeKey ? numeric.begin() : numeric.end(),
                   &parameter);
  }
  return numeric;
}

QList<qint64> defaultSweepValues(const Experiment& experiment, const Parameters& base,
                                 const QString& key) {
  const double mostWork =
      std::max(experiment.work(base),
               experiment.work(experiment.valuesOf(experiment.benchmarks.front().preset)));
  const QList<qint64>& listedValues = experiment.parameter(key).sweepAt;
  QList<qint64> values;
  for (const qint64 value :
       listedValues.isEmpty() ? powersOf(2, key == experiment.sizeKey ? 4 : 0, 30) : listedValues) {
    try {
      if (experiment.work(experiment.change(base, {{key, QString::number(value)}})) <= mostWork)
        values << value;
    } catch (const Error&) {
      continue;
    }
  }
  return values;
}

QList<qint64> parseSweepValues(const Experiment& experiment, const QString& key,
                               const QString& typed) {
  const Parameter& parameter = sweepableNamed(experiment, key);
  const QStringList items = typed.normalized(QString::NormalizationForm_KC)
                                .split(QRegularExpression(R"([,;、\s]+)"), Qt::SkipEmptyParts);
  // A leading zero betrays "1,024" meant as one number.
  const bool grouped = std::ranges::any_of(
      items, [](const QString& item) { return item.size() > 1 && item[0] == '0'; });
  if (items.isEmpty() || items.size() > mostSweepPoints || grouped)
    throw Error(Code::BadChoice,
                {{key::field, key}, {key::valueText, typed}, {key::mostValues, mostSweepPoints}});
  std::set<qint64> values;
  for (const QString& item : items) values.insert(canonicalValue(parameter, item).toLongLong());
  return {values.begin(), values.end()};
}

Sweeper::Sweeper(const Request& base, const QString& key, const QList<qint64>& values)
    : base_{.experiment = base.experiment,
            .parameters = base.parameters,
            .variants = base.variants,
            .device = base.device,
            .matrix = base.matrix},
      sweep_{base.experiment, key} {
  for (const qint64 value : values)
    points_ << experimentNamed(base.experiment)
                   .change(base.parameters, {{key, QString::number(value)}});
}

std::optional<Request> Sweeper::next() const {
  if (stopped_ || sweep_.points.size() == points_.size()) return {};
  Request request = base_;
  request.parameters = points_[sweep_.points.size()];
  request.variants.removeIf([this](const QString& variant) {
    return isSlow(variant) || (deviceRefusal_ && !isOnCpu(base_, variant));
  });
  return request;
}

// Extrapolates from the variant's last timed point. The estimate only decides what to run, and is
// never shown. Times under 1 ms are not extrapolated, because launch overhead dominates them.
bool Sweeper::isSlow(const QString& variant) const {
  const Experiment& experiment = experimentNamed(base_.experiment);
  for (auto point = sweep_.points.rbegin(); point != sweep_.points.rend(); ++point) {
    const Result* result = point->find(variant);
    if (!result || !result->timed()) continue;
    const Variant& which = experiment.variant(variant);
    const double growth = experiment.effortOf(points_[sweep_.points.size()], which) /
                          experiment.effortOf(point->parameters, which);
    const double taken = required(result->kernel).median;
    return result->source == Source::Measured && taken >= 1 && taken * growth > slowestMilliseconds;
  }
  return false;
}

Result Sweeper::skipped(const QString& variant, const Problem& reason) const {
  const QString device = isOnCpu(base_, variant) ? "cpu" : DeviceInfo::idOf(base_.device);
  return {.variant = variant,
          .device = device,
          .source = device == "sim"                 ? Source::Simulated
                    : device.startsWith("recorded") ? Source::Recorded
                                                    : Source::Measured,
          .status = Status::Skipped,
          .reason = reason};
}

void Sweeper::absorb(Report report) {
  const Problem slowInSweep{Code::TooSlow, {{key::inSweep, true}}};
  report.inputs.clear();
  report.ceilings.reset();
  report.whyNoCeilings.reset();
  for (Result& result : report.results) {
    result.output.reset();
    result.statistics.clear();
    // A single run offers to run a slow variant by name, but a sweep leaves it out even then.
    if (result.reason == Problem{Code::TooSlow}) result.reason = slowInSweep;
    stopped_ |= result.status == Status::Cancelled || (result.reason && result.reason->isOfLink());
  }
  for (const QString& variant : std::as_const(base_.variants)) {
    if (report.find(variant)) continue;
    report.put(skipped(variant,
                       deviceRefusal_ && !isOnCpu(base_, variant) ? *deviceRefusal_ : slowInSweep));
  }
  deviceRefusal_.reset();
  sweep_.points << report;
}

bool Sweeper::skip(const Problem& problem) {
  if (problem.code == Code::DeviceMemory || problem.code == Code::TooLargeToSimulate ||
      problem.code == Code::GroupTooLarge)
    return !std::exchange(deviceRefusal_, problem);
  // The points that were finished are worth keeping.
  stopped_ = problem.isOfLink() && !sweep_.points.isEmpty();
  if (problem.code != Code::HostMemory && !stopped_) return false;
  deviceRefusal_.reset();
  Report report{base_.experiment, points_[sweep_.points.size()]};
  for (const QString& variant : std::as_const(base_.variants)) {
    Result result = skipped(variant, problem);
    if (stopped_) result.status = Status::Failed;
    report.put(result);
  }
  sweep_.points << report;
  return true;
}

Overtaking overtaking(const Sweep& sweep) {
  Lead alone;
  Lead withCopies;
  bool compared = false;
  for (const Report& point : sweep.points) {
    const Comparison comparison(point);
    if (!comparison.bestCpu() || !comparison.bestGpu()) continue;
    compared = true;
    withCopies.add(sweep.valueAt(point), required(comparison.speedUp(*comparison.bestGpu())));
    alone.add(sweep.valueAt(point), required(comparison.kernelSpeedUp(*comparison.bestGpu())));
  }
  if (alone.current.from) return {compared, withCopies.current.from, alone.current.from};
  return {compared, withCopies.longest.from, alone.longest.from, alone.longest.lostAt};
}

}  // namespace gpulab
