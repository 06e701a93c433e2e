#include "gpu/run/trial.h"

#include <algorithm>

#include "gpu/clock.h"
#include "gpu/device/cpu/host.h"
#include "gpu/required.h"
#include "gpu/run/printed_text.h"

namespace gpulab {
namespace {

// A copy cannot be stopped, so a large one is made in pieces.
template <typename Bytes, typename Copy>
void inPieces(Bytes bytes, const Stop& stop, const Copy& copy, std::size_t piece = 256 << 20) {
  for (std::size_t offset = 0; offset < bytes.size(); offset += piece) {
    throwIfStopped(stop);
    copy(offset, bytes.subspan(offset, std::min(piece, bytes.size() - offset)));
  }
}

}  // namespace

Trial::Trial(Instance& instance, const Variant& variant, Device* device, Stop stop)
    : instance_(instance),
      variant_(variant),
      stop_(std::move(stop)),
      output_(instance.output(variant)) {
  if (!device) return;
  inputs_ = instance.inputs(variant, stop_);
  const auto allocate = [&](std::size_t bytes) {
    return Pointer{buffers_.emplace_back(device->allocate(bytes)).get()};
  };
  data_.emplace(DeviceData{*device, {}, allocate(output_.size())});
  for (const Matrix& input : inputs_) data_->inputs.push_back(allocate(input.bytes().size()));
  if (const std::size_t bytes = instance.scratchBytes(variant)) data_->scratch = allocate(bytes);
}

Trial::FirstRun Trial::verify(const Work& work) {
  std::byte* output = output_.data();
  cpu::parallelFor(std::ssize(output_), 4 * cpu::cellGrain, stop_, [&](auto first, auto end) {
    std::fill(output + first, output + end, poisonByte);
  });
  if (data_) {
    data_->output.buffer->poison(poisonByte);
    upload();
    data_->verifying = true;
    data_->device.takeResources();
  }

  FirstRun run{};
  std::optional<PrintedText> printed;
  if (variant_.prints && data_ && data_->device.info().runsKernels()) printed.emplace();
  run.milliseconds = wallMilliseconds([&] {
    run.execution = work ? work(*data_) : compute();
    if (data_) data_->device.finish();
  });
  if (printed) run.execution.printed = printed->text();
  printed.reset();
  if (data_) {
    data_->verifying = false;
    run.execution.resources = data_->device.takeResources();
    download();
  }
  run.verdict = instance_.check(variant_, stop_);
  return run;
}

void Trial::upload() {
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    inPieces(inputs_[i].bytes(), stop_, [&](std::size_t offset, auto piece) {
      data_->inputs[i].buffer->write(offset, piece);
    });
  }
}

// Staging each piece in pinned memory is not timed, as if the data had been produced there.
double Trial::timePinnedUpload() {
  const std::span<std::byte> pinned = required(data_).device.pinnedMemory();
  double milliseconds = 0;
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    const auto copy = [&](std::size_t offset, auto piece) {
      std::ranges::copy(piece, pinned.begin());
      milliseconds += data_->device.time(
          [&] { data_->inputs[i].buffer->write(offset, pinned.first(piece.size())); });
    };
    inPieces(inputs_[i].bytes(), stop_, copy, pinned.size());
  }
  return milliseconds;
}

double Trial::timePinnedDownload() {
  const std::span<std::byte> pinned = required(data_).device.pinnedMemory();
  double milliseconds = 0;
  const auto copy = [&](std::size_t offset, auto piece) {
    milliseconds +=
        data_->device.time([&] { data_->output.buffer->read(offset, pinned.first(piece.size())); });
  };
  inPieces(output_, stop_, copy, pinned.size());
  return milliseconds;
}

Execution Trial::compute() {
  return data_ ? instance_.runOnDevice(variant_, *data_, stop_)
               : instance_.runOnCpu(variant_, stop_);
}

void Trial::download() {
  inPieces(output_, stop_,
           [&](std::size_t offset, auto piece) { data_->output.buffer->read(offset, piece); });
}

}  // namespace gpulab
