// Captures the printf output of kernels on a real device.
#pragma once

#include <unistd.h>

#include <QTemporaryFile>
#include <cstdio>

namespace gpulab {

// Drivers write a kernel's printf to standard output, where it would corrupt a JSON result and
// never reach the window. While this object lives, standard output goes to a temporary file.
class PrintedText {
 public:
  static constexpr int longest = 4096;

  PrintedText() {
    std::fflush(stdout);
    if (file_.open()) dup2(file_.handle(), STDOUT_FILENO);
  }
  ~PrintedText() {
    std::fflush(stdout);
    dup2(original_, STDOUT_FILENO);
    close(original_);
  }
  PrintedText(const PrintedText&) = delete;
  PrintedText& operator=(const PrintedText&) = delete;

  QString text() const {
    std::fflush(stdout);
    QFile written(file_.fileName());
    return written.open(QIODevice::ReadOnly) ? QString::fromUtf8(written.read(longest)) : QString();
  }

 private:
  QTemporaryFile file_;
  int original_ = dup(STDOUT_FILENO);
};

}  // namespace gpulab
