#pragma once

#include <deque>
#include <map>

#include "gpu/link/messages.h"

namespace gpulab::link {

// Sorts what the far end writes into its greeting, replies, readings and mere words.
class Inbox {
 public:
  // Its standard output, in pieces of any size. Throws Error if that breaks the protocol.
  void hear(const QByteArray& bytes);
  // A banner, or its standard error.
  void overhear(const QByteArray& bytes);

  // The last few lines of those.
  QString lastWords() const;

  std::optional<Greeting> greeting;
  std::map<int, std::deque<QJsonObject>> replies;  // A reply to any other id is dropped.
  QMap<QString, Reading> readings;                 // Stamped as they arrive.

 private:
  void sort(const QByteArray& line);

  QByteArray unfinished_, words_;
  qint64 bytesBeforeGreeting_ = 0;
};

}  // namespace gpulab::link
