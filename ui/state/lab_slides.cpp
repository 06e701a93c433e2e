// The part of Lab that a talk needs: running no more than it must, and going on without the GPU.

#include "gpu/results/recordings.h"
#include "ui/state/lab.h"

namespace gpulab {

void Lab::complete() {
  if (running_ || !device_) return;
  if (fallenBack_) return showChosen();
  Shown known{{experiment_->id, selection_.parameters}};
  Request missing = request();
  for (const Shown& earlier : std::as_const(history_)) {
    const Report& report = earlier.report;
    if (report.experiment != experiment_->id || report.parameters != selection_.parameters)
      continue;
    for (const Result& result : report.results) {
      const QString key = earlier.live.value(result.variant);
      const bool fromHere = key == device_->key() || key == DeviceInfo::keyOf("cpu", device_->via);
      if (!fromHere || !missing.variants.removeOne(result.variant)) continue;
      known.report.put(result);
      known.report.inputs = report.inputs;
      if (result.device != "cpu") known.report.ceilings = report.ceilings;
      known.live[result.variant] = key;
    }
  }
  if (!missing.variants.isEmpty()) return start(missing, known);
  shown_ = known;
  Q_EMIT changed();
}

void Lab::fallBack(bool toRecordings) {
  if (!device_ || toRecordings == fallenBack_) return;
  runner_.abandon();
  simulations_.cancelPending();
  stopping_ = true;
  if (running_) sweeper_ ? finishSweep() : finish();
  useDevice(toRecordings ? recordings::device().id : chosenDevice_);
  fallenBack_ = toRecordings;
  showChosen();
}

}  // namespace gpulab
