#pragma once

#include <QJsonObject>

#include "gpu/device/device_info.h"
#include "gpu/results/report.h"
#include "gpu/results/request.h"

// What crosses a link, as docs/remote.md describes it. Each reader throws Error.
namespace gpulab::link {

constexpr int protocol = 1;
constexpr int mostTileSamples = 1 << 16;
constexpr qint64 longestRequestBytes = 2 << 20, longestReplyBytes = 16 << 20;

struct Greeting {
  QString machine;
  DeviceList devices;
  QMap<QString, std::optional<double>> slowdownCelsius{};  // Of each device that has a sensor.
  bool runsPrograms = true;                                // An earlier release does not.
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
