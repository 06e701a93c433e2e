#include <QApplication>
#include <QFileInfo>
#include <condition_variable>
#include <thread>

#include "app/askpass.h"
#include "app/commands.h"
#include "gpu/programs/program_file.h"
#include "gpu/results/sweep_file.h"
#include "ui/text/tr.h"
#include "ui/window/file_kind.h"
#include "ui/window/main_window.h"

namespace gpulab {
namespace {

// Ends the process if closing takes ten seconds, as when a hung GPU blocks the worker thread.
// Nothing is lost, because the window saves everything before it waits for the worker.
void leaveIfStuck(const Stop& closed) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, closed, std::chrono::seconds(10),
                                         [] { return false; });
  if (!closed.stop_requested()) std::_Exit(static_cast<int>(Exit::NoDevice));
}

}  // namespace

Exit windowCommand(const Invocation& invocation) {
  const auto& [arguments, file, hardware, language] = invocation;
  if (!file.isEmpty() && !QFile::exists(file))
    throw UsageError(Tr::tr("“%1” is neither a command nor a file.").arg(file));
  // A bad file is refused here, with an exit status, before any window opens.
  // A matrix may be large, so that is left to the worker.
  const FileKind kind = file.isEmpty() ? FileKind::Matrix : kindOfFile(file);
  if (kind == FileKind::Kernel)
    QFileInfo(file).isDir() ? void(SourceFolder(file)) : void(openKernelOrProgram(file));
  if (kind == FileKind::Run) programs::openRun(file);
  if (kind == FileKind::Lesson) openLesson(file);
  if (kind == FileKind::Results) openResults(file);
  if (!qobject_cast<QApplication*>(QCoreApplication::instance())) {
    throw UsageError(
        Tr::tr("There is no display for the window. “gpulab run matmul” works without one."));
  }

  Settings settings(Settings::defaultFolder());
  if (!arguments.has("lang")) language.set(settings.language());
  const Askpass askpass(language.code());
  std::jthread deadline;  // Outlives the window.
  MainWindow window(hardware, settings, language, arguments.shade().value_or(settings.shade()));
  file.isEmpty() ? window.welcome() : window.openFile(file);
  if (const auto remote = arguments.remote()) window.lab().devices.connectTo(*remote);
  window.show();
  QObject::connect(qApp, &QGuiApplication::lastWindowClosed, &window, [&] {
    settings.sync();
    deadline = std::jthread(leaveIfStuck);
  });
  QApplication::exec();
  return Exit::Ok;
}

}  // namespace gpulab
