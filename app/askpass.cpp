#include "app/askpass.h"

#include <unistd.h>

#include <QApplication>
#include <QFileInfo>
#include <QTimer>
#include <cstdio>
#include <span>

#include "app/drawing.h"
#include "gpu/os/process.h"
#include "ui/text/language.h"
#include "ui/window/ssh_question.h"

namespace gpulab {
namespace {

constexpr auto askpassName = "gpulab-askpass";

}  // namespace

// If the user has already set SSH_ASKPASS, that helper is kept.
Askpass::Askpass(const QString& language) {
  const QString link = folder_.filePath(askpassName + ('.' + language));
  if (qEnvironmentVariableIsEmpty("SSH_ASKPASS")) {
    if (!folder_.isValid() || !QFile::link(os::executablePath(), link)) return;
    qputenv("SSH_ASKPASS", QFile::encodeName(link));
  }
  qputenv("SSH_ASKPASS_REQUIRE", "force");
}

std::optional<int> Askpass::answerIfAsked(int argc, char** argv) {
  const std::span words(argv, argc);
  if (words.size() != 2) return {};
  const QFileInfo link(QFile::decodeName(words[0]));
  if (link.baseName() != askpassName) return {};
  // The remote machine chooses the prompt's text, so hide it from Qt's option parsing.
  int onlyName = 1;
  const auto application = makeDrawingApplication(onlyName, argv, false);
  const Language language(link.suffix());
  // Close the dialog if the ssh that asked the question exits.
  QTimer parentCheck;
  QObject::connect(&parentCheck, &QTimer::timeout, [ssh = getppid()] {
    if (getppid() != ssh) QApplication::closeAllWindows();
  });
  parentCheck.start(300);
  const auto answer =
      askSshQuestion(QString::fromLocal8Bit(words[1]), qEnvironmentVariable("SSH_ASKPASS_PROMPT"));
  return answer && std::puts(answer->toLocal8Bit().constData()) >= 0 ? 0 : 1;
}

}  // namespace gpulab
