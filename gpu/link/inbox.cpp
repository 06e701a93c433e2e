#include "gpu/link/inbox.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include "gpu/clock.h"
#include "gpu/results/json_field.h"
#include "gpu/results/report_json.h"

namespace gpulab::link {
namespace {

constexpr int longestBannerBytes = 1 << 20, keptBytes = 2000, keptLines = 3;

}  // namespace

void Inbox::receiveOutput(const QByteArray& bytes) {
  qsizetype from = 0;
  for (qsizetype end = 0; (end = bytes.indexOf('\n', from)) >= 0; from = end + 1) {
    const QByteArray line = std::exchange(unfinished_, {}) + bytes.mid(from, end - from);
    sort(line);
  }
  unfinished_ += bytes.mid(from);
  if (!greeting) bytesBeforeGreeting_ += bytes.size();
  if (unfinished_.size() > longestReplyBytes || bytesBeforeGreeting_ > longestBannerBytes)
    throw Error(Code::RemoteGarbled);
}

void Inbox::sort(const QByteArray& line) {
  const bool looksLikeOurs = line.startsWith("{\"");
  const QJsonObject message =
      looksLikeOurs ? QJsonDocument::fromJson(line).object() : QJsonObject();
  if (!greeting && message.contains("gpulab")) {
    greeting = greetingFromJson(message);
    plainText_.clear();
  } else if (!greeting || !looksLikeOurs) {
    receivePlainText(line + '\n');
  } else if (message.isEmpty()) {
    throw Error(Code::RemoteGarbled);
  } else if (message.contains("readings")) {
    const json::Field all = json::Field(message)["readings"];
    for (const QString& device : greeting->slowdownCelsius.keys()) {
      if (!all[device].present()) continue;
      readings[device] = readReading(all[device]);
      readings[device].seconds = steadySeconds();
    }
  } else if (const auto waiting = replies.find(message["id"].toInt()); waiting != replies.end()) {
    waiting->second.push_back(message);
  }
}

void Inbox::receivePlainText(const QByteArray& bytes) {
  plainText_ = (plainText_ + bytes).right(keptBytes);
}

QString Inbox::recentOutput() const {
  static const QRegularExpression coloursAndControls(R"(\e\[[0-9;]*m|[^\P{Cc}\n])");
  QStringList lines = QString::fromUtf8(plainText_).remove(coloursAndControls).split('\n');
  for (QString& line : lines) line = line.simplified();
  lines.removeAll({});
  return lines.mid(std::max<qsizetype>(0, lines.size() - keptLines)).join('\n');
}

}  // namespace gpulab::link
