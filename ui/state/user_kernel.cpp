#include "ui/state/user_kernel.h"

namespace gpulab {

UserKernel::UserKernel(EditorDocument& document, Selection& selection, const Devices& devices,
                       const History& history, Runs& runs, ExerciseTimer& exerciseTimer)
    : document_(document),
      selection_(selection),
      devices_(devices),
      history_(history),
      runs_(runs),
      exerciseTimer_(exerciseTimer) {
  connect(&document, &EditorDocument::checked, this, &UserKernel::handleChecked);
}

void UserKernel::run() {
  if (document_.answer()) return check(Reach::SimulatorOnly, {});
  const DeviceInfo* device = devices_.current();
  check(Reach::GpuToo, {.confinement = programs::Confinement::None,
                        .gpu = device && device->kind == DeviceKind::Cuda ? std::optional(*device)
                                                                          : std::nullopt});
}

void UserKernel::simulate(int keepsLaunchesFrom) {
  check(Reach::SimulatorOnly,
        {.confinement = programs::Confinement::None, .keepsLaunchesFrom = keepsLaunchesFrom});
}

void UserKernel::preview(Reach reach, const Parameters& overrides) {
  check(reach, {.overrides = overrides});
}

void UserKernel::check(Reach reach, const EditorDocument::RunOptions& options) {
  if (runs_.running()) return;
  goesToGpu_ = reach == Reach::GpuToo;
  isTrusted_ = options.confinement == programs::Confinement::None;
  Q_EMIT started();
  document_.checkDraft(options);
}

void UserKernel::handleChecked() {
  const EditorDocument::Checked found = document_.latest();
  if (found->file.isProgram) return;
  show(found);
  const DeviceInfo* device = devices_.current();
  if (goesToGpu_ && device && device->kind == DeviceKind::Cuda && mayRunOnGpu(*found))
    timeOn(*device);
  if (goesToGpu_ && isTrusted_) timeExercise();
}

bool UserKernel::canTimeExercise() const {
  const DeviceInfo* device = devices_.current();
  return device && device->kind == DeviceKind::Cuda && document_.latest() &&
         mayBeTimed(*document_.latest());
}

void UserKernel::timeExercise() {
  if (canTimeExercise()) exerciseTimer_.time(document_.latest()->file, *devices_.current());
}

// The chosen variants run too, unless the report on show was already measured on this GPU.
void UserKernel::timeOn(const DeviceInfo& device) {
  timed_ = document_.latest();
  timedAt_ = selection_.parameters();

  Request wanted = runs_.request();
  History::Entry base = history_.shown();
  const bool measured = std::ranges::any_of(base.report.results, [&](const Result& each) {
    return each.source == Source::Measured && each.hardware == device.name &&
           each.machine == device.machine;
  });
  if (measured) {
    wanted.variants.clear();
    base.report.results.removeIf([](const Result& each) { return isUserVariant(each.variant); });
  } else {
    base = {{wanted.experiment, wanted.parameters}};
  }

  wanted.variants << userVariant().id;
  wanted.userKernel = timed_->file;
  runs_.run(wanted, base);
}

EditorDocument::Checked UserKernel::onShow() const {
  const bool belongs =
      onShow_ && (onShow_->file.custom() || onShow_->file.experiment == &selection_.experiment());
  return belongs ? onShow_ : nullptr;
}

void UserKernel::show(const EditorDocument::Checked& checked) {
  onShow_ = checked;
  if (checked->file.experiment) selection_.chooseExperiment(*checked->file.experiment);
  selection_.setFocus(userVariant().id);
}

const Result* UserKernel::onGpu() const {
  const bool current = timed_ && timed_ == document_.latest() &&
                       timed_->file.experiment == &selection_.experiment() &&
                       timedAt_ == history_.report().parameters;
  return current ? history_.report().find(userVariant().id) : nullptr;
}

}  // namespace gpulab
