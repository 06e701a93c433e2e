#include "gpu/link/messages.h"

#include <QJsonDocument>

#include "gpu/results/json_field.h"
#include "gpu/results/report_json.h"
#include "gpu/version.h"

namespace gpulab {

template <>
inline constexpr auto json::names<Phase> = json::namesInOrder(std::to_array<json::Named<Phase>>({
    {Phase::Preparing, "preparing"},
    {Phase::Measuring, "measuring"},
    {Phase::Heating, "heating"},
    {Phase::Cooling, "cooling"},
    {Phase::Connecting, "connecting"},
}));

namespace link {
namespace {

using json::Field;
using json::largestInt;

constexpr int mostItems = 256;

QJsonObject encodeDevice(const DeviceInfo& device) {
  return {{"id", device.id},
          {"kind", json::nameOf(device.kind)},
          {"name", device.name},
          {"compute_units", device.computeUnits},
          {"capability", device.capability},
          {"memory_bytes", device.memoryBytes},
          {"libraries", QJsonArray::fromStringList(device.libraries)},
          {"largest_group", device.largestGroup},
          {"threads_per_unit", device.threadsPerUnit},
          {"groups_per_unit", device.groupsPerUnit},
          {"platform", device.platform},
          {"device_type", device.isCpu ? "cpu" : ""}};
}

QStringList readTexts(const Field& field) {
  QStringList texts;
  for (const Field& item : field.items(0, mostItems)) texts << item.text();
  return texts;
}

DeviceInfo readDevice(const Field& field) {
  constexpr int most = 1 << 20;
  return {.id = field["id"].text(),
          .kind = field["kind"].named<DeviceKind>(),
          .name = field["name"].text(),
          .computeUnits = field["compute_units"].whole(0, most),
          .capability = field["capability"].whole(0, most),
          .memoryBytes = static_cast<qint64>(field["memory_bytes"].number(0, 1e18)),
          .libraries = readTexts(field["libraries"]),
          .largestGroup = field["largest_group"].whole(1, largestInt),
          .threadsPerUnit = field["threads_per_unit"].whole(0, most),
          .groupsPerUnit = field["groups_per_unit"].whole(0, most),
          .platform = field["platform"].textOrEmpty(),
          .isCpu = field["device_type"].textOrEmpty() == "cpu"};
}

QJsonArray encodeRange(const Range& range) { return {range.first, range.count, range.step}; }

Range readWantedRange(const Field& field) {
  constexpr int largestSide = 1 << 30;
  const auto parts = field.items(3, 3);
  return {parts[0].whole(0, largestSide), parts[1].whole(1, mostTileSamples),
          parts[2].whole(1, largestSide)};
}

}  // namespace

QByteArray asLine(const QJsonObject& message) {
  return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject toJson(const Greeting& greeting) {
  QJsonArray devices;
  for (const DeviceInfo& device : greeting.devices.devices) {
    QJsonObject object = encodeDevice(device);
    if (greeting.slowdownCelsius.contains(device.id)) {
      const std::optional<double> limit = greeting.slowdownCelsius[device.id];
      object["sensor"] = limit ? QJsonObject{{"slowdown_celsius", *limit}} : QJsonObject();
    }
    devices << object;
  }
  QJsonObject object{{"gpulab", version()},
                     {"protocol", protocol},
                     {"machine", greeting.machine},
                     {"programs", greeting.runsPrograms},
                     {"devices", devices}};
  if (const auto& reason = greeting.devices.whyNoCuda) object["no_cuda"] = gpulab::toJson(*reason);
  return object;
}

Greeting greetingFromJson(const QJsonObject& object) {
  const Field root(object);
  if (object["protocol"] != protocol)
    throw Error(Code::RemoteVersion,
                {{key::found, root["gpulab"].text()}, {key::neededVersion, version()}});
  Greeting greeting{.machine = root["machine"].text(), .runsPrograms = object["programs"].toBool()};
  for (const Field& field : root["devices"].items(1, mostItems)) {
    DeviceInfo device = readDevice(field);
    device.machine = greeting.machine;
    greeting.devices.devices << device;
    if (const Field sensor = field["sensor"]; sensor.present())
      greeting.slowdownCelsius[device.id] = sensor["slowdown_celsius"].optionalNumber(0, 1000);
  }
  root["devices"].require(std::ranges::count(greeting.devices.devices, "cpu", &DeviceInfo::id) > 0);
  if (root["no_cuda"].present()) greeting.devices.whyNoCuda = readProblem(root["no_cuda"]);
  return greeting;
}

QJsonObject toJson(const Request& request) {
  QJsonObject object{{"experiment", request.experiment},
                     {"parameters", gpulab::toJson(request.parameters)},
                     {"variants", QJsonArray::fromStringList(request.variants)},
                     {"device", request.device},
                     {"slow", request.runSlow},
                     {"check_all", request.check == CheckLevel::All}};
  if (request.timesInterleaved) object["in_turns"] = true;
  if (request.heat)
    object["heat"] =
        QJsonObject{{"hold", request.heat->holdSeconds}, {"rest", request.heat->restSeconds}};
  if (request.userKernel) object["source"] = request.userKernel->standAloneText();
  return object;
}

Request requestFromJson(const QJsonObject& object) {
  const Field root(object);
  const Experiment& experiment = experimentNamed(root["experiment"].text());
  Request request{.experiment = experiment.id,
                  .parameters = root["parameters"].present()
                                    ? readParameters(root["parameters"], experiment)
                                    : experiment.valuesOf({}),
                  .variants = root["variants"].present() ? readTexts(root["variants"])
                                                         : experiment.defaultVariants(),
                  .device = root["device"].textOrEmpty(),
                  .runSlow = object["slow"].toBool(),
                  .check = object["check_all"].toBool() ? CheckLevel::All : CheckLevel::Auto,
                  .timesInterleaved = object["in_turns"].toBool()};
  if (const Field heat = root["heat"]; heat.present())
    request.heat = {heat["hold"].number(0, longestHeatSeconds),
                    heat["rest"].number(0, longestHeatSeconds)};
  if (root["source"].present()) {
    request.userKernel = parseKernelFile(root["source"].text(largestKernelBytes));
    root["source"].require(request.userKernel->experiment == &experiment);
  }
  return request;
}

QJsonObject toJson(const TileRequest& request) {
  return {{"experiment", request.experiment},
          {"parameters", gpulab::toJson(request.parameters)},
          {"device", request.device},
          {"variant", request.variant},
          {"matrix", request.matrix},
          {"rows", encodeRange(request.region.rows)},
          {"columns", encodeRange(request.region.columns)}};
}

TileRequest tileRequestFromJson(const QJsonObject& object) {
  const Field root(object);
  const Request run = requestFromJson(object);
  const Region region{readWantedRange(root["rows"]), readWantedRange(root["columns"])};
  root["rows"].require(qint64{region.rows.count} * region.columns.count <= mostTileSamples);
  const QString variant = root["variant"].textOrEmpty();
  root["variant"].require(!isUserVariant(variant));
  return {run.experiment, run.parameters, run.device, variant, root["matrix"].text(), region};
}

QJsonObject toJson(const Progress& progress) {
  return {{"phase", json::nameOf(progress.phase)},
          {"variant", progress.variant},
          {"fraction", progress.fraction},
          {"seconds_left", progress.secondsLeft ? *progress.secondsLeft : QJsonValue()}};
}

Progress progressFromJson(const QJsonObject& object, const Experiment& experiment) {
  const Field root(object);
  const QString variant = root["variant"].textOrEmpty();
  return {root["phase"].named<Phase>(),
          variant.isEmpty() ? variant : experiment.variant(variant).id,
          root["fraction"].number(0, 1), root["seconds_left"].optionalNumber(0, 1e18)};
}

}  // namespace link
}  // namespace gpulab
