#include "gpu/run/instance_cache.h"

#include <algorithm>

#include "gpu/run/relabel.h"
#include "gpu/run/simulate.h"

namespace gpulab {
namespace {

void requireRoom(Code code, qint64 needed, qint64 available) {
  if (needed > available) throw Error(code, {{key::needed, needed}, {key::available, available}});
}

}  // namespace

const DeviceList& InstanceCache::devices() {
  if (!devices_) devices_ = hardware_.findDevices();
  return *devices_;
}

Device& InstanceCache::device(const QString& id) {
  const DeviceInfo& info = devices().get(id);
  if (!device_ || device_->info().id != info.id) {
    device_.reset();
    device_ = hardware_.openDevice(info);
  }
  return *device_;
}

void InstanceCache::yieldDevice() {
  if (device_ && device_->info().isExclusive) device_.reset();
}

Ceilings InstanceCache::ceilings(const QString& id) {
  if (!ceilings_.contains(id)) ceilings_.insert(id, hardware_.ceilingsOf(device(id)));
  return ceilings_[id];
}

Instance& InstanceCache::instance(const Experiment& experiment, const Parameters& values,
                                  const std::vector<const Variant*>& variants,
                                  const QString& deviceId, const Stop& stop,
                                  const std::shared_ptr<const UserMatrix>& picture) {
  outputKey_ = {};
  const auto pixels = experiment.takesPixels && usesUserMatrix(values) ? picture : nullptr;
  if (experiment.takesPixels && usesUserMatrix(values) && !picture)
    throw Error(Code::NoMatrix, {{key::remote, true}});
  if (instanceKey_ != std::pair(experiment.id, values) || picture_ != pixels) instance_.reset();

  const Demand demand = experiment.demand(values, variants);
  if (const auto free = hardware_.freeHostBytes()) {
    requireRoom(Code::HostMemory, demand.hostBytes, *free + (instance_ ? instanceBytes_ : 0));
  }
  if (std::ranges::any_of(variants, [](const Variant* each) { return each->role != Role::Cpu; }) &&
      devices().get(deviceId).kind != DeviceKind::Simulator) {
    requireRoom(Code::DeviceMemory, demand.deviceBytes, device(deviceId).freeBytes());
  }

  if (!instance_) {
    instance_ = experiment.prepare(values, stop);
    if (pixels) instance_->takePixels(pixels->cells);
    picture_ = pixels;
    instanceKey_ = {experiment.id, values};
    instanceBytes_ = demand.hostBytes;
  }
  return *instance_;
}

Tile InstanceCache::tile(const TileRequest& request, const Stop& stop) {
  const Experiment& experiment = experimentNamed(request.experiment);
  if (!instance_ || instanceKey_ != std::pair(experiment.id, request.parameters) ||
      (picture_ && picture_ != request.numbers)) {
    instance(experiment, request.parameters, {}, {}, stop, request.numbers);
  }
  for (const Matrix& input : instance_->inputMatrices()) {
    if (input.id == request.matrix) return sampleTile(input, request.region, stop);
  }

  if (const std::pair wanted(request.variant, request.device); outputKey_ != wanted) {
    const Variant& variant = experiment.variant(request.variant);
    instance(experiment, request.parameters, {&variant}, request.device, stop, request.numbers);
    if (devices().get(request.device).kind == DeviceKind::Simulator) {
      simulate(*instance_, variant, {.stop = stop, .check = CheckLevel::Auto});
    } else {
      Trial(*instance_, variant, variant.role == Role::Cpu ? nullptr : &device(request.device),
            stop)
          .verify();
    }
    outputKey_ = wanted;
  }
  return sampleTile(instance_->outputMatrix(), request.region, stop);
}

}  // namespace gpulab
