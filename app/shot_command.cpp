#include <QBuffer>
#include <QFileInfo>
#include <QTemporaryDir>

#include "app/commands.h"
#include "app/print_sweep.h"
#include "app/saved_run.h"
#include "gpu/results/report_file.h"
#include "gpu/results/sweep_file.h"
#include "ui/lessons/offscreen_lab.h"
#include "ui/pages/program/program_place.h"
#include "ui/style/controls.h"
#include "ui/text/tr.h"
#include "ui/window/file_kind.h"
#include "ui/window/main_window.h"
#include "ui/window/places.h"

namespace gpulab {
namespace {

QSize pictureSize(const Arguments& arguments) {
  if (!arguments.has("size")) return {1280, 720};
  const QString size = arguments.value("size").toLower().replace("×", "x");
  return {static_cast<int>(parseWholeNumber("--size", size.section('x', 0, 0), 800, 7680)),
          static_cast<int>(parseWholeNumber("--size", size.section('x', 1), 600, 4320))};
}

void saveShot(MainWindow& window, const QString& path) {
  if (QWidget* focused = window.focusWidget()) focused->clearFocus();
  waitForPages(window.lab());
  settleLayouts();
  QBuffer picture;
  window.grab().save(&picture, "PNG");
  saveFile(picture.data(), path);
}

// With "--slide all", each file name gets its slide's number. A slide with a question also gets an
// "-ask" picture, and one with several steps an "-end" picture.
Exit shootSlides(MainWindow& window, const Arguments& arguments, const Lesson& lesson) {
  const bool all = arguments.value("slide") == "all";
  const qint64 count = lesson.slides.size();
  const qint64 first = all || !arguments.has("slide")
                           ? 1
                           : parseWholeNumber("--slide", arguments.value("slide"), 1, count);
  Player& player = window.player();
  window.lab().devices.choose(arguments.value("device"));
  window.openLesson(lesson.idOrPath());
  window.showOnlyStage();
  const QString out = arguments.value("out");
  for (qint64 number = first; number <= (all ? count : first); ++number) {
    const QString stem = out.chopped(4) + QString("-%1").arg(number, 2, 10, QChar('0'));
    player.go(number - 1, all ? Player::Answer::Hidden : Player::Answer::Revealed);
    waitUntil([&] { return player.settled(); });
    if (player.hidesAnswer()) {
      saveShot(window, stem + "-ask.png");
      player.next();
    }
    saveShot(window, all ? stem + ".png" : out);
    if (!all || !player.hasStepsLeft()) continue;
    while (player.hasStepsLeft()) player.next();
    saveShot(window, stem + "-end.png");
  }
  return Exit::Ok;
}

void pressStep(MainWindow& window, qint64 times) {
  Debugger& debugger = window.places().program().debugger();
  waitForPages(window.lab());
  for (; times > 0 && debugger.canStepForward(); --times) {
    debugger.stepForward();
    if (debugger.busy()) waitForPages(window.lab());
  }
}

void choose(Lab& lab, const Request& request, bool focusOnLast) {
  lab.devices.choose(request.device);
  lab.selection.setMatrix(request.matrix);
  lab.selection.chooseExperiment(experimentNamed(request.experiment));
  lab.selection.chooseParameters(request.parameters);
  lab.selection.chooseVariants(request.variants);
  if (focusOnLast) lab.selection.setFocus(request.variants.last());
}

// What the window is to show: a kernel, a saved result, a lesson, or an experiment to run.
struct Subject {
  Request request;
  std::optional<KernelFile> kernel{};
  std::optional<Report> report{};
  std::optional<Sweep> sweep{};
  std::optional<Lesson> lesson{};
  bool isRun = false;  // The subject is a program's saved run.
};

Subject subjectOf(const QString& name, const Arguments& arguments) {
  if (arguments.has("slide") || kindOfFile(name) == FileKind::Lesson) {
    for (const QString option : {"preset", "set", "sweep", "variant", "heat", "input", "page"}) {
      if (arguments.has(option))
        throw UsageError(Tr::tr("This command does not take %1.").arg("--slide --" + option));
    }
    return {.lesson = openLesson(name)};
  }
  const bool isExperiment = std::ranges::count(experiments(), name, &Experiment::id) > 0;
  if (isExperiment || (!QFileInfo::exists(name) && !name.contains('.')))
    return {arguments.request(name)};
  const bool isKernel = kindOfFile(name) == FileKind::Kernel;
  for (const QString option : {"preset", "set", "sweep", "device", "heat", "input"}) {
    if (!arguments.has(option) || (isKernel && option == "set")) continue;
    throw UsageError((isKernel ? Tr::tr("This command does not take %1.")
                               : Tr::tr("A saved result is not run again, so it does not take %1."))
                         .arg("--" + option));
  }
  if (QFileInfo(name).isDir()) return {.kernel = KernelFile{.path = name, .isProgram = true}};
  if (kindOfFile(name) == FileKind::Run) return {.isRun = true};
  if (isKernel) return {.kernel = openKernelOrProgram(name, arguments.settings())};
  const auto saved = openResults(name);
  if (const auto* sweep = std::get_if<Sweep>(&saved))
    return {arguments.request(sweep->experiment), {}, {}, *sweep};
  const auto& report = std::get<Report>(saved);
  return {arguments.request(report.experiment), {}, report};
}

QString pageFor(const Subject& subject, const Arguments& arguments) {
  if (arguments.has("page")) return arguments.choice("page", Places::destinations() << "welcome");
  if (subject.isRun) return "editor";
  if (subject.kernel) return subject.kernel->isProgram ? "editor" : "threads";
  return subject.sweep || arguments.has("sweep") ? "scaling" : "time";
}

// Opens or runs the subject, and waits for what the page needs.
void loadSubject(Lab& lab, const Subject& subject, const Invocation& invocation,
                 const QString& page) {
  const Arguments& arguments = invocation.arguments;
  const Request& request = subject.request;
  if (subject.kernel) {
    lab.document.open(subject.kernel->path);
    lab.userKernel.preview(page == "time" || page == "editor" ? UserKernel::Reach::GpuToo
                                                              : UserKernel::Reach::SimulatorOnly,
                           arguments.settings());
    waitUntil([&] { return !lab.busy(); });
  } else if (subject.isRun) {
    lab.document.openRun(invocation.operand);
    lab.document.layBeside(runBeside(arguments));
  } else if (subject.sweep) {
    lab.history.open(*subject.sweep);
  } else if (subject.report) {
    lab.history.open(*subject.report);
    if (arguments.has("variant")) lab.selection.setFocus(request.variants.last());
  } else {
    choose(lab, request, arguments.has("variant"));
    if (arguments.has("sweep")) {
      const auto [key, values] = arguments.sweep(request.experiment);
      lab.runs.run(Sweeper(lab.runs.request(), key, values));
    } else if (page == "time" || page == "data" || page == "code" ||
               page == "roofline") {  // Other pages start their own runs.
      lab.runs.run(request);
    }
    waitUntil([&] { return !lab.runs.running(); });
  }
}

}  // namespace

Exit shotCommand(const Invocation& invocation) {
  const auto& [arguments, name, hardware, language] = invocation;
  const QString out = arguments.required("out");
  if (!out.endsWith(".png", Qt::CaseInsensitive))
    throw UsageError(Tr::tr("The picture's name must end in .png."));
  const QSize size = pictureSize(arguments);
  const Subject subject = subjectOf(name, arguments);
  const QString page = pageFor(subject, arguments);

  if (!subject.isRun) arguments.refuse({"beside"});
  if (page != "editor") arguments.refuse({"step"});

  // A picture neither depends on the user's settings nor changes them.
  const QTemporaryDir folder;
  Settings settings(folder.path());
  MainWindow window(hardware, settings, language, arguments.shade().value_or(Shade::Light));
  Lab& lab = window.lab();
  std::optional<Problem> failure;
  QObject::connect(&lab, &Lab::failed, &window, [&](const Problem& problem) { failure = problem; });
  window.setFixedSize(size);
  page == "welcome" ? window.welcome() : window.places().showPage(page);
  window.show();
  waitUntil([&] { return lab.devices.current() != nullptr; });

  if (subject.lesson) return shootSlides(window, arguments, *subject.lesson);
  loadSubject(lab, subject, invocation, page);
  if (failure) throw Error(*failure);
  if (arguments.has("step"))
    pressStep(window, parseWholeNumber("--step", arguments.value("step"), 0, 100'000));
  saveShot(window, out);
  if (page == "scaling") {
    if (arguments.has("json")) printSweep(lab.history.sweep(), true);
    return exitFor(lab.history.sweep());
  }
  if (arguments.has("json")) printReport(lab.history.report(), {.asJson = true});
  return exitFor(lab.history.report());
}

}  // namespace gpulab
