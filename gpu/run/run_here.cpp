#include "gpu/run/run_here.h"

#include <algorithm>

#include "gpu/clock.h"
#include "gpu/required.h"
#include "gpu/results/recordings.h"
#include "gpu/run/heat_test.h"
#include "gpu/run/isolated.h"
#include "gpu/run/measure.h"
#include "gpu/run/obstacle.h"
#include "gpu/run/simulate.h"

namespace gpulab {
namespace {

class Job {
 public:
  Job(InstanceCache& cache, const TimingBudget& budget, const Request& request, const Stop& stop,
      const Listener& listener)
      : cache_(cache),
        budget_(budget),
        request_(request),
        stop_(stop),
        listener_(listener),
        experiment_(experimentNamed(request.experiment)),
        cpu_(cache.devices().get("cpu")),
        device_(cache.devices().get(request.device)),
        report_{request.experiment, request.parameters} {}

  Report run() {
    for (const QString& id : request_.variants) {
      if (!request_.userKernel || !isUserVariant(id)) experiment_.step(id);
    }
    if (request_.heat) heat_.emplace(cache_.hardware().openSensor(device_), device_.name, stop_);
    const std::vector<const Variant*> onDevice =
        runnableOn(device_, experiment_, request_.variants);
    requireGroupsFit(experiment_.demand(request_.parameters, onDevice), device_);
    if (device_.kind == DeviceKind::Simulator && !onDevice.empty())
      requireSimulable(experiment_, request_.parameters, onDevice);
    const std::vector<const Variant*> queue = plan();
    try {
      if (!queue.empty()) allocating([&] { prepare(queue); });
      listener_.reported(report_);
      for (queued_ = queue.size(); done_ < queued_; ++done_) {
        listener_.progressed({Phase::Measuring, queue[done_]->id, 1.0 * done_ / queued_});
        measureOne(*queue[done_]);
        listener_.reported(report_);
        if (const auto& reason = report_.find(queue[done_]->id)->reason;
            reason && reason->isStickyCudaError())
          return report_;
      }
      if (device_.isGpu() && std::ranges::any_of(report_.results, [](const Result& each) {
            return each.timed() && !each.isHostCode();
          }))
        report_.whyNoCeilings = problemIn([&] { report_.ceilings = cache_.ceilings(device_.id); });
      if (request_.timesInterleaved && device_.runsKernels()) retimeInterleaved();
      if (heat_) runHeatTest();
    } catch (const Stopped&) {
      for (const Variant* variant : queue) {
        if (!report_.find(variant->id))
          report_.put(untimed(*variant, Status::Cancelled, {Code::Stopped}));
      }
    }
    return report_;
  }

 private:
  Result blank(const Variant& variant) const {
    const DeviceInfo& where = variant.role == Role::Cpu ? cpu_ : device_;
    return {.variant = variant.id,
            .device = where.id,
            .hardware = where.name,
            .kernelOnCpu = where.isCpu,
            .date = QDateTime::currentDateTimeUtc(),
            .source = where.kind == DeviceKind::Recorded    ? Source::Recorded
                      : where.kind == DeviceKind::Simulator ? Source::Simulated
                                                            : Source::Measured};
  }

  Result untimed(const Variant& variant, Status status, const Problem& reason) const {
    Result result = blank(variant);
    result.status = status;
    result.reason = reason;
    return result;
  }

  std::optional<Problem> tooSlow(const Variant& variant) const {
    const bool onCpu = variant.role == Role::Cpu;
    if ((!onCpu && !device_.runsKernels()) || (request_.runSlow && !variant.explodes) ||
        !takesMinutes(experiment_, request_.parameters, variant,
                      (onCpu ? cpu_ : device_).computeUnits))
      return {};
    return variant.explodes ? Problem{Code::TooSlow, {{key::explodes, true}}}
                            : Problem{Code::TooSlow};
  }

  // Records a result for each variant that is skipped or replayed from a recording, and returns the
  // variants that must run.
  std::vector<const Variant*> plan() {
    const bool replay = device_.kind == DeviceKind::Recorded;
    const auto recording =
        replay ? recordings::find(experiment_, request_.parameters) : std::nullopt;
    if (recording) {
      report_.inputs = recording->inputs;
      report_.ceilings = recording->ceilings;
    }

    std::vector<const Variant*> queue;
    for (const Variant& variant : experiment_.variants) {
      if (!request_.variants.contains(variant.id)) continue;
      if (const auto problem = obstacle(variant, device_)) {
        report_.put(untimed(variant, Status::Skipped, *problem));
      } else if (const auto slow = tooSlow(variant)) {
        report_.put(untimed(variant, Status::Skipped, *slow));
      } else if (variant.role == Role::Cpu || !replay) {
        queue.push_back(&variant);
      } else if (const Result* recorded = recording ? recording->find(variant.id) : nullptr) {
        report_.put(*recorded);
      } else {
        const QString nearest = recordings::nearest(experiment_, request_.parameters).id;
        report_.put(untimed(variant, Status::Skipped,
                            {Code::NotRecorded, {{key::nearestPreset, nearest}}}));
      }
    }
    if (request_.userKernel) queue.push_back(&userVariant());
    return queue;
  }

  void prepare(const std::vector<const Variant*>& queue) {
    listener_.progressed({});
    instance_ = &cache_.instance(experiment_, request_.parameters, queue, device_.id, stop_,
                                 request_.matrix);
    if (const auto twin =
            experiment_.randomTwin ? experiment_.randomTwin(request_.parameters) : std::nullopt) {
      randomTwin_ = experiment_.prepare(*twin, stop_);
    }
    report_.inputs.clear();
    for (const Matrix& input : instance_->inputMatrices()) {
      report_.inputs << sampleTile(input, previewRegion(input), stop_);
    }
  }

  void allocating(const std::function<void()>& work) const {
    orOutOfMemory(experiment_, request_.parameters, work);
  }

  bool simulates(const Variant& variant) const {
    return variant.role != Role::Cpu && device_.kind == DeviceKind::Simulator;
  }

  Device* deviceFor(const Variant& variant) const {
    return variant.role == Role::Cpu || simulates(variant) ? nullptr : &cache_.device(device_.id);
  }

  void simulateOne(const Variant& variant, Result& result) const {
    const bool isSmall = experiment_.demand(request_.parameters, {&variant}).simulatorLoad <= 1;
    const auto tell = [&](const sim::LaunchProgress& launch) {
      listener_.progressed({Phase::Measuring, variant.id,
                            (static_cast<double>(done_) + launch.share()) / queued_,
                            launch.secondsLeft});
    };
    const sim::Options options{
        .stop = stop_, .check = isSmall ? CheckLevel::All : request_.check, .progressed = tell};
    noteSimulation(*instance_, simulate(*instance_, variant, options), stop_, result);
  }

  // One variant's failure costs only its own result.
  void measureOne(const Variant& variant) {
    constexpr TimingBudget once{.seconds = 0, .fewestRuns = 1, .mostRuns = 1};
    try {
      if (isUserVariant(variant.id)) {
        cache_.yieldDevice();
        return report_.put(
            isolated::measure(required(request_.userKernel), request_.parameters, device_, stop_));
      }
      Result result = blank(variant);
      const MeasureTarget subject{*instance_, randomTwin_.get(), variant, deviceFor(variant)};
      allocating([&] {
        simulates(variant)
            ? simulateOne(variant, result)
            : measure(subject, request_.timesInterleaved ? once : budget_, stop_, result);
      });
      report_.put(result);
    } catch (const Error& error) {
      report_.put(untimed(variant, Status::Failed, error.problem()));
    }
  }

  void retimeInterleaved() {
    std::vector<Result*> timed;
    std::vector<const Variant*> variants;
    for (Result& result : report_.results) {
      if (!result.timed() || result.isHostCode() || isUserVariant(result.variant)) continue;
      timed.push_back(&result);
      variants.push_back(&experiment_.variant(result.variant));
    }
    if (timed.empty()) return;
    const std::vector<Timing> timings =
        timeInterleaved(*instance_, variants, cache_.device(device_.id), budget_, stop_);
    for (std::size_t index = 0; index < timed.size(); ++index)
      timed[index]->kernel = timings[index];
  }

  void runHeatTest() {
    QList<Result> held = report_.results;
    held.removeIf([](const Result& result) { return !result.timed() || result.isHostCode(); });
    if (held.isEmpty()) return;

    const HeatPlan& plan = required(request_.heat);
    const double leadIn = plan.restSeconds / 4;
    const double length = leadIn + held.size() * (plan.holdSeconds + plan.restSeconds);
    const double start = steadySeconds();
    const auto tell = [&](Phase phase, const QString& variant) {
      listener_.progressed({phase, variant, std::min(1.0, (steadySeconds() - start) / length)});
    };
    const auto rest = [&](double seconds) {
      heat_->rest(seconds, [&] { tell(Phase::Cooling, {}); });
    };

    rest(leadIn);
    for (const Result& result : held) {
      const Variant& variant = experiment_.variant(result.variant);
      // Bursts of 50 ms leave the GPU no time to idle, and little queued when the guard cuts in.
      const int launches =
          static_cast<int>(std::clamp(50 / required(result.kernel).median, 1.0, 2000.0));
      required(heat_).hold(variant.id, plan.holdSeconds, [&](const Stop& enough, qint64& runs) {
        std::optional<Trial> trial;
        allocating([&] { trial.emplace(*instance_, variant, deviceFor(variant), enough); });
        trial->upload();
        while (!enough.stop_requested()) {
          tell(Phase::Heating, variant.id);
          for (int i = 0; i < launches; ++i) trial->compute();
          deviceFor(variant)->finish();
          runs += launches;
        }
      });
      rest(plan.restSeconds);
    }
    report_.heat = required(heat_).log();
  }

  InstanceCache& cache_;
  const TimingBudget& budget_;
  const Request& request_;
  const Stop& stop_;
  const Listener& listener_;
  const Experiment& experiment_;
  const DeviceInfo& cpu_;
  const DeviceInfo& device_;
  Report report_;
  std::size_t done_ = 0, queued_ = 0;  // Counts of variants, for progress.
  Instance* instance_ = nullptr;
  std::unique_ptr<Instance> randomTwin_;
  std::optional<HeatTest> heat_;
};

}  // namespace

Report runHere(InstanceCache& cache, const TimingBudget& budget, const Request& request,
               const Stop& stop, const Listener& listener) {
  return Job(cache, budget, request, stop, listener).run();
}

}  // namespace gpulab
