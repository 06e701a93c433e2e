// This program as ssh's SSH_ASKPASS, so that the window never waits for a terminal behind it.
#pragma once

#include <QTemporaryDir>
#include <optional>

namespace gpulab {

// While it lives, any ssh that this process starts asks its questions in a dialog. ssh passes no
// option, so it is given a link to this program whose name says what is wanted. Make it before any
// thread is started, since it changes the environment.
class Askpass {
 public:
  explicit Askpass(const QString& language);

  // The exit status, if this process was started through such a link.
  static std::optional<int> answerIfAsked(int argc, char** argv);

 private:
  QTemporaryDir folder_;
};

}  // namespace gpulab
