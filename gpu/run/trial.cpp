#include "gpu/run/trial.h"

#include <algorithm>

#include "gpu/clock.h"
#include "gpu/device/cpu/host.h"

namespace gpulab {
namespace {

// A copy cannot be stopped, so a large one is made in pieces.
template <typename Bytes, typename Copy>
void inPieces(Bytes bytes, const Stop& stop, const Copy& copy) {
  constexpr std::size_t piece = 256 << 20;
  for (std::size_t offset = 0; offset < bytes.size(); offset += piece) {
    throwIfStopped(stop);
    copy(offset, bytes.subspan(offset, std::min(piece, bytes.size() - offset)));
  }
}

}  // namespace

Trial::Trial(Instance& instance, const Variant& variant, Device* device, Stop stop)
    : instance_(instance), variant_(variant), stop_(std::move(stop)) {
  if (!device) return;
  inputs_ = instance.inputs(variant, stop_);
  const auto allocate = [&](std::size_t bytes) {
    return Pointer{buffers_.emplace_back(device->allocate(bytes)).get()};
  };
  data_.emplace(DeviceData{*device, {}, allocate(instance.output().size())});
  for (const auto& input : inputs_) data_->inputs.push_back(allocate(input.size()));
}

Trial::FirstRun Trial::verify(const Work& work) {
  std::byte* output = instance_.output().data();
  cpu::parallelFor(
      std::ssize(instance_.output()), 4 * cpu::cellGrain, stop_,
      [&](auto first, auto end) { std::fill(output + first, output + end, poisonByte); });
  if (data_) {
    data_->output.buffer->poison(poisonByte);
    upload();
  }

  FirstRun run{};
  run.milliseconds = wallMilliseconds([&] {
    run.execution = work ? work(*data_) : compute();
    if (data_) data_->device.finish();
  });
  if (data_) download();
  run.verdict = instance_.check(variant_, stop_);
  return run;
}

void Trial::upload() {
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    inPieces(inputs_[i], stop_, [&](std::size_t offset, auto piece) {
      data_->inputs[i].buffer->write(offset, piece);
    });
  }
}

Execution Trial::compute() {
  return data_ ? instance_.runOnDevice(variant_, *data_, stop_)
               : instance_.runOnCpu(variant_, stop_);
}

void Trial::download() {
  inPieces(instance_.output(), stop_,
           [&](std::size_t offset, auto piece) { data_->output.buffer->read(offset, piece); });
}

}  // namespace gpulab
