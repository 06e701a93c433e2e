// The part of Lab that runs the user's own kernel.
#include "gpu/exercises/starters.h"
#include "ui/state/lab.h"

namespace gpulab {

void Lab::listenToDocument() {
  document_.draft().suggest(firstStarter(*experiment_));
  connect(&document_.draft(), &Draft::failed, this, &Lab::failed);
  connect(&document_, &EditorDocument::changed, this, &Lab::changed);
  connect(&document_, &EditorDocument::checked, this, [this] {
    const EditorDocument::Checked found = document_.latest();
    if (found->file.isProgram) return Q_EMIT changed();
    showUserKernel(found);
    if (draftGoesToGpu_ && device_ && device_->kind == DeviceKind::Cuda && mayRunOnGpu(*found))
      timeUserKernel();
  });
}

void Lab::runDraft() { checkDraft(true, programs::Confinement::None, {}); }

void Lab::previewDraft(bool onGpuToo, const Parameters& overrides) {
  checkDraft(onGpuToo, programs::Confinement::Full, overrides);
}

void Lab::checkDraft(bool onGpuToo, programs::Confinement confinement,
                     const Parameters& overrides) {
  if (running_) return;
  draftGoesToGpu_ = onGpuToo;
  simulations_.cancelPending();
  Q_EMIT started();
  document_.checkDraft(confinement, overrides);
  Q_EMIT changed();
}

// The ladder runs too, unless it has already been measured on this GPU at this size.
void Lab::timeUserKernel() {
  timedKernel_ = document_.latest();
  timedAt_ = selection_.parameters;
  Request wanted = request();
  Shown base = shown_;
  const bool measured = std::ranges::any_of(base.report.results, [this](const Result& each) {
    return each.source == Source::Measured && each.hardware == device_->name &&
           each.machine == device_->machine;
  });
  if (measured) {
    wanted.variants.clear();
    base.report.results.removeIf([](const Result& each) { return isUserVariant(each.variant); });
  } else {
    base = {{wanted.experiment, wanted.parameters}};
  }
  wanted.variants << userVariant().id;
  wanted.userKernel = timedKernel_->file;
  start(wanted, base);
}

EditorDocument::Checked Lab::userKernel() const {
  const EditorDocument::Checked& found = document_.onShow();
  const bool belongs = found && (found->file.custom() || found->file.experiment == experiment_);
  return belongs ? found : nullptr;
}

void Lab::showUserKernel(const EditorDocument::Checked& checked) {
  document_.show(checked);
  if (checked->file.experiment) chooseExperiment(*checked->file.experiment);
  setFocus(userVariant().id);
}

const Result* Lab::userKernelOnGpu() const {
  const bool current = timedKernel_ && timedKernel_ == document_.latest() &&
                       timedKernel_->file.experiment == experiment_ &&
                       timedAt_ == report().parameters;
  return current ? report().find(userVariant().id) : nullptr;
}

}  // namespace gpulab
