#include "gpu/run/sweep.h"

#include <QRegularExpression>
#include <algorithm>
#include <set>

#include "gpu/run/comparison.h"

namespace gpulab {
namespace {

constexpr double slowestMilliseconds = 2000;

const Parameter& sweepableNamed(const Experiment& experiment, const QString& key) {
  QStringList choices;
  for (const Parameter* parameter : sweepable(experiment)) {
    if (parameter->key == key) return *parameter;
    choices << parameter->key;
  }
  throw Error(Code::BadChoice, {{"field", "sweep"}, {"value", key}, {"choices", choices}});
}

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
    numeric.insert(parameter.shorthandFor.isEmpty() ? numeric.end() : numeric.begin(), &parameter);
  }
  return numeric;
}

QList<qint64> defaultSweepValues(const Experiment& experiment, const Parameters& base,
                                 const QString& key) {
  const double mostWork =
      std::max(experiment.work(base),
               experiment.work(experiment.valuesOf(experiment.benchmarks.front().preset)));
  const bool isSize = !experiment.parameter(key).shorthandFor.isEmpty();
  QList<qint64> values;
  for (int power = isSize ? 4 : 0; power < 62; ++power) {
    try {
      const qint64 value = qint64{1} << power;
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
                {{"field", key}, {"value", typed}, {"most_values", mostSweepPoints}});
  std::set<qint64> values;
  for (const QString& item : items) values.insert(canonicalValue(parameter, item).toLongLong());
  return {values.begin(), values.end()};
}

Sweeper::Sweeper(const Request& base, const QString& key, const QList<qint64>& values)
    : base_{base.experiment, base.parameters, base.variants, base.device},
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

// The guess only decides what to run; it is never shown. A launch's fixed cost would spoil it.
bool Sweeper::isSlow(const QString& variant) const {
  const Experiment& experiment = experimentNamed(base_.experiment);
  for (auto point = sweep_.points.rbegin(); point != sweep_.points.rend(); ++point) {
    const Result* result = point->find(variant);
    if (!result || !result->timed()) continue;
    const double growth =
        experiment.work(points_[sweep_.points.size()]) / experiment.work(point->parameters);
    const double taken = result->kernel->median;
    return result->source == Source::Measured && growth > 1 && taken >= 1 &&
           taken * growth > slowestMilliseconds;
  }
  return false;
}

Result Sweeper::skipped(const QString& variant, const Problem& reason) const {
  const QString device = isOnCpu(base_, variant) ? "cpu" : base_.device;
  return {.variant = variant,
          .device = device,
          .source = device == "sim"                 ? Source::Simulated
                    : device.startsWith("recorded") ? Source::Recorded
                                                    : Source::Measured,
          .status = Status::Skipped,
          .reason = reason};
}

void Sweeper::absorb(Report report) {
  report.inputs.clear();
  for (Result& result : report.results) {
    result.output.reset();
    stopped_ |= result.status == Status::Cancelled;
  }
  for (const QString& variant : std::as_const(base_.variants)) {
    if (report.find(variant)) continue;
    report.put(skipped(variant, deviceRefusal_ && !isOnCpu(base_, variant)
                                    ? *deviceRefusal_
                                    : Problem{Code::TooSlow, {{"in_sweep", true}}}));
  }
  deviceRefusal_.reset();
  sweep_.points << report;
}

bool Sweeper::skip(const Problem& problem) {
  if (problem.code == Code::DeviceMemory || problem.code == Code::TooLargeToSimulate)
    return !std::exchange(deviceRefusal_, problem);
  if (problem.code != Code::HostMemory) return false;
  deviceRefusal_.reset();
  Report report{base_.experiment, points_[sweep_.points.size()]};
  for (const QString& variant : std::as_const(base_.variants))
    report.put(skipped(variant, problem));
  sweep_.points << report;
  return true;
}

Overtaking overtaking(const Sweep& sweep) {
  Overtaking found;
  for (const Report& point : sweep.points) {
    const Comparison comparison(point);
    if (!comparison.bestCpu() || !comparison.bestGpu()) continue;
    found.compared = true;
    const auto note = [&](std::optional<qint64>& from, double speedUp) {
      from = speedUp > 1 ? std::optional(from.value_or(sweep.valueAt(point))) : std::nullopt;
    };
    note(found.withCopies, *comparison.speedUp(*comparison.bestGpu()));
    note(found.alone, *comparison.kernelSpeedUp(*comparison.bestGpu()));
  }
  return found;
}

}  // namespace gpulab
