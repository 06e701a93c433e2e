// Parses the output of a remote `gpulab serve` into its greeting, replies, sensor readings, and
// text that is not part of the protocol.
#pragma once

#include <deque>
#include <map>

#include "gpu/link/messages.h"

namespace gpulab::link {

class Inbox {
 public:
  // Takes the remote's standard output in pieces of any size. Throws Error if it breaks the
  // protocol.
  void receiveOutput(const QByteArray& bytes);
  // Takes text from outside the protocol, such as a login banner or standard error.
  void receivePlainText(const QByteArray& bytes);

  // The last few lines of that text, for status and error messages.
  QString recentOutput() const;

  std::optional<Greeting> greeting;
  // By request id. A reply whose id has no entry here is dropped.
  std::map<int, std::deque<QJsonObject>> replies;
  QMap<QString, Reading> readings;  // By device, timestamped on arrival.

 private:
  void sort(const QByteArray& line);

  QByteArray unfinished_, plainText_;
  qint64 bytesBeforeGreeting_ = 0;
};

}  // namespace gpulab::link
