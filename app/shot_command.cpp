#include <QBuffer>
#include <QEventLoop>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTimer>

#include "app/commands.h"
#include "gpu/run/report_file.h"
#include "ui/window/main_window.h"
#include "ui/window/pages.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

QSize pictureSize(const Arguments& arguments) {
  if (!arguments.has("size")) return {1280, 720};
  const QString size = arguments.value("size").toLower().replace("×", "x");
  return {static_cast<int>(parseWholeNumber("--size", size.section('x', 0, 0), 800, 7680)),
          static_cast<int>(parseWholeNumber("--size", size.section('x', 1), 600, 4320))};
}

void waitUntil(const std::function<bool()>& done) {
  QEventLoop loop;
  QTimer timer;
  QObject::connect(&timer, &QTimer::timeout, &loop, [&] {
    if (done()) loop.quit();
  });
  timer.start(30);
  loop.exec();
}

void runIn(Lab& lab, const Request& request, bool focusOnLast) {
  lab.chooseDevice(request.device);
  lab.chooseExperiment(experimentNamed(request.experiment));
  lab.chooseParameters(request.parameters);
  lab.chooseVariants(request.variants);
  if (focusOnLast) lab.setFocus(request.variants.last());
  lab.run(request);
  waitUntil([&] { return !lab.running(); });
}

}  // namespace

Exit shotCommand(const Invocation& invocation) {
  const auto& [arguments, subject, hardware, language] = invocation;
  const QString out = arguments.required("out");
  if (!out.endsWith(".png", Qt::CaseInsensitive))
    throw UsageError(Words::tr("The picture's name must end in .png."));
  const QString page = arguments.choice("page", Pages::ids());
  const QSize size = pictureSize(arguments);
  const bool isExperiment = std::ranges::count(experiments(), subject, &Experiment::id) > 0;
  const bool isFile = !isExperiment && (QFileInfo::exists(subject) || subject.contains('.'));
  const std::optional<Report> report = isFile ? std::optional(openReport(subject)) : std::nullopt;
  const Request request = arguments.request(report ? report->experiment : subject);
  for (const char* option : {"preset", "set", "device", "heat"}) {
    if (report && arguments.has(option))
      throw UsageError(Words::tr("A saved result is not run again, so it does not take %1.")
                           .arg(QString("--") + option));
  }

  // A picture neither depends on the user's settings nor changes them.
  const QTemporaryDir folder;
  Settings settings(folder.path());
  MainWindow window(hardware, settings, language, arguments.shade().value_or(Shade::Light));
  Lab& lab = window.lab();
  std::optional<Problem> failure;
  QObject::connect(&lab, &Lab::failed, &window, [&](const Problem& problem) { failure = problem; });
  window.setFixedSize(size);
  window.pages().showPage(page);
  window.show();
  waitUntil([&] { return lab.device() != nullptr; });

  if (report) {
    lab.open(*report);
    if (arguments.has("variant")) lab.setFocus(request.variants.last());
  } else {
    runIn(lab, request, arguments.has("variant"));
  }
  if (failure) throw Error(*failure);
  if (QWidget* focused = window.focusWidget()) focused->clearFocus();
  waitUntil([&] { return !lab.fetchingTiles(); });

  QBuffer picture;
  window.grab().save(&picture, "PNG");
  saveFile(picture.data(), out);
  if (arguments.has("json")) printReport(lab.report(), true);
  return exitFor(lab.report());
}

}  // namespace gpulab
