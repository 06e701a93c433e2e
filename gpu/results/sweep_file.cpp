#include "gpu/results/sweep_file.h"

#include <QJsonDocument>

#include "gpu/results/json_field.h"
#include "gpu/results/json_file.h"
#include "gpu/results/report_json.h"

namespace gpulab {
namespace {

// Each point is read as a file of its own, so it gets every check that one does.
Sweep sweepFromJson(const QJsonObject& object) {
  const json::Field root(object);
  const auto pointOf = [&](const QJsonObject& parameters, const QJsonArray& results) {
    return reportFromJson({{"format", object["format"]},
                           {"experiment", object["experiment"]},
                           {"parameters", parameters},
                           {"results", results}});
  };
  Sweep sweep{pointOf(root["parameters"].object(), {}).experiment, root["sweep"].text()};
  const Experiment& experiment = experimentNamed(sweep.experiment);
  root["sweep"].require(std::ranges::count(sweepable(experiment), sweep.key, &Parameter::key) > 0);

  std::map<qint64, std::pair<QJsonObject, QJsonArray>> byValue;
  for (const json::Field& result :
       root["results"].items(0, mostSweepPoints * std::ssize(experiment.variants))) {
    const QJsonObject resultParameters = result["parameters"].object();
    auto& [parameters, results] = byValue[sweep.valueAt(pointOf(resultParameters, {}))];
    result["parameters"].require(results.isEmpty() || parameters == resultParameters);
    parameters = resultParameters;
    results << result.object();
  }
  for (const auto& [value, point] : byValue) {
    sweep.points << pointOf(point.first, point.second);
    root["sweep"].require(
        sweep.points.last().parameters ==
        experiment.change(sweep.points.first().parameters, {{sweep.key, QString::number(value)}}));
  }
  return sweep;
}

}  // namespace

QJsonObject toJson(const Sweep& sweep, const Explain& explain) {
  QJsonArray results;
  for (const Report& point : sweep.points) {
    const QJsonObject whole = toJson(point, explain);
    for (const auto& each : whole["results"].toArray()) {
      QJsonObject result = each.toObject();
      result["parameters"] = whole["parameters"];
      results << result;
    }
  }
  QJsonObject object = toJson(Report{sweep.experiment, sweep.points.value(0).parameters});
  object["sweep"] = sweep.key;
  object["results"] = results;
  return object;
}

std::variant<Report, Sweep> openResults(const QString& path) {
  return namingFile(path, [&]() -> std::variant<Report, Sweep> {
    const QJsonObject object = readJson(path);
    if (object.contains("sweep")) return sweepFromJson(object);
    return reportFromJson(object);
  });
}

void saveSweep(const Sweep& sweep, const QString& path, const Explain& explain) {
  saveFile(QJsonDocument(toJson(sweep, explain)).toJson(), path);
}

}  // namespace gpulab
