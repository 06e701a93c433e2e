// The JSON messages that cross a link, as docs/remote.md describes them. Each *FromJson function
// throws Error on bad input.
#pragma once

#include <QJsonObject>

#include "gpu/device/device_info.h"
#include "gpu/results/report.h"
#include "gpu/results/request.h"

namespace gpulab::link {

constexpr int protocol = 1;
constexpr int mostTileSamples = 1 << 16;
constexpr qint64 longestRequestBytes = 2 << 20, longestReplyBytes = 16 << 20;

struct Greeting {
  QString machine;
  DeviceList devices;
  // Has an entry for each device that has a temperature sensor.
  QMap<QString, std::optional<double>> slowdownCelsius{};
  bool runsPrograms = true;  // False for an older server that cannot run whole programs.
};

QByteArray asLine(const QJsonObject& message);

QJsonObject toJson(const Greeting& greeting);
QJsonObject toJson(const Request& request);
QJsonObject toJson(const TileRequest& request);
QJsonObject toJson(const Progress& progress);

Greeting greetingFromJson(const QJsonObject& object);
Request requestFromJson(const QJsonObject& object);
TileRequest tileRequestFromJson(const QJsonObject& object);
Progress progressFromJson(const QJsonObject& object, const Experiment& experiment);

}  // namespace gpulab::link
