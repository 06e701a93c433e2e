// Makes this program ssh's SSH_ASKPASS helper, so that a password prompt opens a dialog instead of
// waiting in a terminal hidden behind the window.
#pragma once

#include <QTemporaryDir>
#include <optional>

namespace gpulab {

// While an Askpass exists, any ssh that this process starts asks its questions in a dialog. ssh
// cannot pass options to the helper, so it is given a symlink to this program whose name carries
// the role and the language. Construct it before starting any thread, since it changes the
// environment.
class Askpass {
 public:
  explicit Askpass(const QString& language);

  // The exit status, if this process was started through such a link.
  static std::optional<int> answerIfAsked(int argc, char** argv);

 private:
  QTemporaryDir folder_;
};

}  // namespace gpulab
