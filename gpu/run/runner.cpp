#include "gpu/run/runner.h"

#include <QScopeGuard>
#include <algorithm>

#include "gpu/link/remote_calls.h"
#include "gpu/link/remotes.h"
#include "gpu/required.h"
#include "gpu/run/isolated.h"
#include "gpu/run/relabel.h"
#include "gpu/run/run_here.h"

namespace gpulab {
namespace {

bool reportsStickyCudaError(const Report& report) {
  return (report.heat && report.heat->ending == HeatEnding::DeviceFailed) ||
         std::ranges::any_of(report.results, [](const Result& each) {
           return each.reason && each.reason->isStickyCudaError();
         });
}

Report joined(const Report& earlier, Report later) {
  if (later.inputs.isEmpty()) later.inputs = earlier.inputs;
  for (const Result& result : earlier.results) later.put(result);
  return later;
}

}  // namespace

DeviceInfo Runner::deviceOf(const QString& key) {
  DeviceList all = devices();
  all.devices << hardware_.remotes().devices();
  return all.get(key);
}

std::shared_ptr<link::Link> Runner::linkTo(const DeviceInfo& device) {
  if (!device.via.isEmpty()) return hardware_.remotes().reconnect(device.via);
  if (device.kind != DeviceKind::Cuda || !hardware_.hasStickyCudaError) return nullptr;
  if (!child_ || child_->state().ending) child_ = link::Link::toChild();
  return child_;
}

// Sends later CUDA work to a fresh child process. A remote device needs nothing from us, since its
// `gpulab serve` recovers in the same way.
void Runner::switchToChildProcess(const DeviceInfo& device) {
  if (!device.via.isEmpty() || device.kind != DeviceKind::Cuda) return;
  hardware_.hasStickyCudaError = true;
  child_.reset();
}

template <typename Work>
auto Runner::recoveringFromCudaErrors(const DeviceInfo& device, const Work& work) {
  const auto yield = qScopeGuard([this] { cache_.yieldDevice(); });
  try {
    return work();
  } catch (const Error& error) {
    if (error.problem().isStickyCudaError()) switchToChildProcess(device);
    throw;
  }
}

Report Runner::run(const Request& request, const Stop& stop, const Listener& listener) {
  const Relabeller relabel(experimentNamed(request.experiment), request.parameters,
                           request.matrix.get());
  const Listener inUsersNumbers{listener.progressed,
                                [&](const Report& report) { listener.reported(relabel(report)); }};
  return relabel(runOnIndices(request, stop, inUsersNumbers));
}

Report Runner::runOnce(const DeviceInfo& device, const Request& request, const Stop& stop,
                       const Listener& listener) {
  const Report report = recoveringFromCudaErrors(device, [&] {
    const std::shared_ptr<link::Link> remote = linkTo(device);
    return remote ? link::run(*remote, device, request, stop, listener)
                  : runHere(cache_, budget_, request, stop, listener);
  });
  if (reportsStickyCudaError(report)) switchToChildProcess(device);
  return report;
}

Report Runner::runOnIndices(const Request& request, const Stop& stop, const Listener& listener) {
  const DeviceInfo device = deviceOf(request.device);
  Report first = runOnce(device, request, stop, listener);
  Request rest = request;
  rest.variants.removeIf([&](const QString& variant) { return first.find(variant) != nullptr; });
  if (rest.variants.isEmpty()) return first;

  const Listener afterFirst{listener.progressed,
                            [&](const Report& later) { listener.reported(joined(first, later)); }};
  try {
    return joined(first, runOnce(device, rest, stop, afterFirst));
  } catch (const Error& error) {
    for (const QString& variant : std::as_const(rest.variants))
      first.put({.variant = variant,
                 .device = device.id,
                 .status = Status::Failed,
                 .reason = error.problem()});
    return first;
  }
}

Tile Runner::tile(const TileRequest& request, const Stop& stop) {
  const DeviceInfo device = deviceOf(request.device);
  return orOutOfMemory(experimentNamed(request.experiment), request.parameters, [&] {
    const Tile found = recoveringFromCudaErrors(device, [&] {
      const std::shared_ptr<link::Link> remote = linkTo(device);
      return remote ? link::tile(*remote, device, request, stop) : cache_.tile(request, stop);
    });
    return request.numbers && !experimentNamed(request.experiment).takesPixels
               ? relabelled(found, *request.numbers)
               : found;
  });
}

Result Runner::timeKernel(const Request& request, const Stop& stop) {
  const DeviceInfo device = deviceOf(request.device);
  return device.via.isEmpty()
             ? isolated::measure(required(request.userKernel), request.parameters, device, stop)
             : link::timeKernel(*linkTo(device), device, request, stop);
}

}  // namespace gpulab
