#include "ui/doctor/doctor.h"

#include <QDeadlineTimer>
#include <QFontDatabase>
#include <QScreen>

#include "gpu/exercises/starters.h"
#include "gpu/programs/build/toolchain.h"
#include "ui/lessons/player.h"
#include "ui/stage/slide_view.h"
#include "ui/style/controls.h"
#include "ui/text/findings.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

using State = Diagnosis::State;

QStringList namesOfKind(const DeviceList& list, DeviceKind kind) {
  QStringList names;
  for (const DeviceInfo& device : list.devices) {
    if (device.kind == kind) names << text::deviceName(device) + " (" + device.id + ")";
  }
  return names;
}

Diagnosis ofCuda(const DeviceList& list) {
  if (const QStringList names = namesOfKind(list, DeviceKind::Cuda);
      !names.isEmpty() || !list.whyNoCuda)
    return {"cuda", State::Ok, "CUDA", names.join(", ")};
  return {"cuda", list.whyNoCuda->code == Code::NoDriver ? State::Missing : State::Failed, "CUDA",
          text::describe(*list.whyNoCuda)};
}

Diagnosis ofOpenCl(const DeviceList& list) {
  const QStringList names = namesOfKind(list, DeviceKind::OpenCl);
  if (!names.isEmpty()) return {"opencl", State::Ok, "OpenCL", names.join(", ")};
  return {"opencl", State::Missing, "OpenCL",
          Tr::tr("No device was found. For Intel graphics, install intel-opencl-icd. For AMD, "
                 "install mesa-opencl-icd from Mesa 23.1 or later, which Debian 12 has only in its "
                 "backports, and set RUSTICL_ENABLE=radeonsi.")};
}

// Runs a real kernel, since a driver may list a card that it cannot use.
Diagnosis ofTrialRun(Lab& lab) {
  std::optional<Problem> failure;
  const QObject listener;
  QObject::connect(&lab, &Lab::failed, &listener,
                   [&](const Problem& problem) { failure = problem; });
  lab.selection.chooseExperiment(experimentNamed("transpose"));
  lab.selection.chooseVariants({"naive"});
  lab.runs.run(lab.runs.request());
  waitUntil([&] { return !lab.runs.running(); });
  const Result* result = lab.history.report().find("naive");
  if (!failure) failure = result ? result->reason : Problem{Code::Stopped};
  return {"kernel", failure ? State::Failed : State::Ok, Tr::tr("A trial kernel"),
          failure ? text::describe(*failure)
                  : Tr::tr("verified") + " · " + text::provenance({*result})};
}

Diagnosis ofSensor(const Lab& lab) {
  const QList<Reading>& readings = lab.devices.monitor().timeline().readings;
  const QDeadlineTimer deadline(2000);
  const auto latest = [&] { return readings.value(readings.size() - 1).celsius; };
  waitUntil([&] { return latest() || deadline.hasExpired(); });
  const std::optional<double> degrees = latest();
  return {"temperature", degrees ? State::Ok : State::Missing, Tr::tr("GPU temperature"),
          degrees ? text::celsius(*degrees)
                  : Tr::tr("It cannot be read. For an NVIDIA card that needs the driver's "
                           "libnvidia-ml, which nvidia-smi uses too.")};
}

Diagnosis ofCompiler(Lab& lab) {
  const KernelFile starter = parseKernelFile(firstStarter(experimentNamed("transpose")));
  std::shared_ptr<const Check> found;
  waitUntil([&] { return (found = lab.simulations.checked(starter)) != nullptr; });
  const QString title = Tr::tr("Editor and exercises");
  if (!found) throw Stopped();
  if (const auto& problem = found->problem)
    return {"nvrtc", State::Missing, title, text::describe(*problem)};
  return found->clean()
             ? Diagnosis{"nvrtc", State::Ok, title,
                         Tr::tr("NVRTC compiled a kernel, and the simulator ran it.")}
             : Diagnosis{"nvrtc", State::Failed, title, text::explain(found->log.findings.first())};
}

Diagnosis ofToolchain() {
  QString nvcc;
  const auto lack = problemIn([&] { nvcc = programs::Toolchain::find().tool("nvcc"); });
  return {"nvcc", lack ? State::Missing : State::Ok, Tr::tr("Whole programs"),
          lack ? text::describe(*lack) : nvcc};
}

Diagnosis ofFonts() {
  const bool has = !QFontDatabase::families(QFontDatabase::Japanese).isEmpty();
  return {"fonts", has ? State::Ok : State::Missing, Tr::tr("Fonts"),
          has ? Tr::tr("Japanese can be shown.")
              : Tr::tr("There is none for Japanese. Install the package fonts-noto-cjk.")};
}

QString layoutWarningOf(const SlideView& view) {
  settleLayouts();
  if (view.cutsText()) return Tr::tr("Not all of the text fits this slide.");
  return view.isHardToRead() ? Tr::tr(
                                   "The text is too small for a hall. Shorten it, or choose the "
                                   "lines of a listing with “lines:”.")
                             : QString();
}

}  // namespace

QString Diagnosis::line() const {
  return (state == State::Ok        ? "✓ "
          : state == State::Missing ? "– "
                                    : "✗ ") +
         title + (text.isEmpty() ? "" : ": " + text);
}

QString cpuDescription(const DeviceInfo& cpu) {
  return text::onMachine(cpu.name, cpu.machine) + ", " +
         Tr::tr("%n thread(s)", nullptr, cpu.computeUnits);
}

QString displayDescription(const QScreen& display) {
  return QString("%1 %2×%3")
      .arg(display.name())
      .arg(display.size().width())
      .arg(display.size().height())
      .trimmed();
}

QList<Diagnosis> examineMachine(Lab& lab) {
  const DeviceInfo& cpu = lab.devices.list().get("cpu");
  const DeviceInfo device = *lab.devices.current();  // The list changes if a remote reconnects.
  QList<Diagnosis> found{{"cpu", State::Ok, "CPU", cpuDescription(cpu)},
                         ofCuda(lab.devices.list()),
                         ofOpenCl(lab.devices.list()),
                         {"device", State::Ok, Tr::tr("Slides run on"), text::deviceName(device)}};
  if (device.runsKernels()) found << ofTrialRun(lab);
  if (device.isGpu()) found << ofSensor(lab);
  for (const QString& library :
       device.kind == DeviceKind::Cuda ? QStringList{"cuBLAS", "cuRAND"} : QStringList()) {
    const bool has = device.libraries.contains(library);
    found << Diagnosis{
        library.toLower(), has ? State::Ok : State::Missing, library,
        has ? QString() : text::describe({Code::NeedsLibrary, {{key::library, library}}})};
  }
  return found << ofCompiler(lab) << ofToolchain() << ofFonts();
}

void examineLesson(OffscreenLab& offscreen, const Lesson& lesson, const SlideProgress& pace,
                   const std::function<void(const Diagnosis&)>& tell) {
  Player player(offscreen.lab());
  player.open(lesson);
  SlideView view(offscreen.lab(), offscreen.settings(), player);
  showOffscreen(view, {1280, 720}, offscreen.lab());
  playThrough(player, pace, [&] {
    const Slide& slide = *player.slide();
    const QString misfit = layoutWarningOf(view);
    if (!slide.live && misfit.isEmpty()) return;
    QStringList seen;
    for (const Expectation& each : slide.live ? slide.live->expectations : QList<Expectation>())
      seen << each.quote.text() + " = " + player.figures()[each.quote.text()];
    const QStringList unmetExpectations = player.unmetExpectations();
    const QString number = QString::number(player.index() + 1);
    const State state = !unmetExpectations.isEmpty() ? State::Failed
                        : misfit.isEmpty()           ? State::Ok
                                                     : State::Missing;
    tell({number, state, number + ". " + slide.title,
          state == State::Ok ? seen.join(" · ")
                             : sentences(unmetExpectations + QStringList{misfit})});
  });
}

QString verdictOnSlides(int failed) {
  return failed == 0
             ? Tr::tr("Every live slide shows its effect here")
             : Tr::tr(
                   "Slides that do not show their effect here: %1. On those, R shows the recording")
                   .arg(failed);
}

}  // namespace gpulab
