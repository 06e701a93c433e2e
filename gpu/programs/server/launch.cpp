#include "gpu/programs/server/launch.h"

#include <QtEndian>

#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/slips.h"

namespace gpulab::programs {
namespace {

std::span<std::byte> bytesOf(sim::Array& array, std::int64_t from, std::int64_t to) {
  return std::as_writable_bytes(std::span(array.storage.data() + from, to - from));
}

// The error that a real GPU would give for this finding. It faults only on unmapped addresses, so
// an overrun into the next array gives cudaSuccess.
cudaError_t errorOf(const Finding& finding) {
  switch (finding.cause) {
    case Cause::HostPointer:
    case Cause::WildAddress:
    case Cause::NoSuchTexture:
    case Cause::StackOverflow:
      return cudaErrorIllegalAddress;
    case Cause::Misaligned:
      return cudaErrorMisalignedAddress;
    case Cause::StepLimit:
      return cudaErrorLaunchTimeout;
    case Cause::Aborted:
      return finding.details.get(key::text).startsWith("assert") ? cudaErrorAssert
                                                                 : cudaErrorLaunchFailure;
    default:
      return finding.kind() == FindingKind::Unsupported ? cudaErrorNotSupported : cudaSuccess;
  }
}

const sim::LoadedKernel& debugBuildOf(Runtime& gpu, const Modules::Kernel& kernel) {
  if (gpu.modules.codeOf(kernel.unit).debug.isEmpty())
    throw sim::Halt{{Cause::UnknownInstruction, {{key::text, "SASS"}}}};
  return gpu.modules.imageOf(kernel.unit)->kernel(kernel.symbol, sim::Build::Debug);
}

std::vector<QByteArray> argumentsOf(Runtime& gpu, const KernelCall& call) {
  if (call.arguments) return *call.arguments;
  std::vector<Word> sizes;
  for (const sim::Operand& parameter :
       debugBuildOf(gpu, call.kernel).function().parameters.arguments)
    sizes.push_back(parameter.bytes);
  auto values = gpu.client.gather(call.argumentList, sizes);
  if (!values) fail(cudaErrorInvalidValue, Cause::BadArgument, {{key::argument, "args"}});
  return std::move(*values);
}

// The counter at which the blocks of a cooperative launch meet.
Word freshGridBarrier(Runtime& gpu) {
  constexpr std::size_t bytes = 32;
  if (!gpu.gridBarrier)
    gpu.gridBarrier = &gpu.context.memory().add({"grid", {0}}, sim::Space::Global, bytes);
  // Footprint ignores heap arrays, so launches in two streams are not reported as racing for this
  // one.
  gpu.gridBarrier->onHeap = true;
  gpu.gridBarrier->storage.forget(0, bytes, 0);
  gpu.gridBarrier->storage.define(0, bytes);
  return gpu.gridBarrier->address;
}

class KernelRun {
 public:
  KernelRun(Runtime& gpu, const KernelCall& call)
      : gpu_(gpu), kernel_(call.kernel), launch_{call.shape, argumentsOf(gpu, call)} {
    if (call.cooperative) launch_.gridBarrier = freshGridBarrier(gpu);
  }

  sim::LaunchOutcome run() {
    shareManagedVariables(gpu_);
    const std::shared_ptr<sim::Image> image = gpu_.modules.imageOf(kernel_.unit);
    const sim::LoadedKernel& loaded = image->kernel(kernel_.symbol, sim::Build::Debug);
    function_ = &loaded.function();
    if (kernel_.mostDynamicShared)
      launch_.mostSharedBytes =
          static_cast<int>(loaded.staticSharedBytes()) + *kernel_.mostDynamicShared;
    if (loaded.readsClock()) gpu_.report({Cause::SimulatedTime});
    nameArrays();
    copyRegisteredMemoryIn();
    if (const auto& aliases = loaded.sharedAliases()) {
      gpu_.report(Finding{Cause::SharedAliases,
                          {{key::first, QString::fromStdString(aliases->first)},
                           {key::second, QString::fromStdString(aliases->second)}}}
                      .placeAt(gpu_.context.files().at(aliases->line)));
    }
    if (const LaunchListener& listener = gpu_.options.progressed)
      gpu_.context.machine().progress.listener = std::bind_front(listener, kernel_.name);
    if (gpu_.archive) gpu_.archive->addLaunch({kernel_.name, kernel_.symbol, image, launch_});
    sim::LaunchOutcome outcome = gpu_.context.runBothBuilds(*image, kernel_.symbol, launch_);
    for (Finding& finding : outcome.findings) recognizeHostPointer(finding);
    publishResults();
    return outcome;
  }

 private:
  // Each argument that the source declares as a pointer.
  template <typename Visit>
  void forEachPointer(const Visit& visit) const {
    if (function_->declared.size() != launch_.arguments.size()) return;
    for (std::size_t i = 0; i < launch_.arguments.size(); ++i) {
      if (!function_->declared[i].extents.empty() && launch_.arguments[i].size() == sizeof(Word))
        visit(function_->declared[i], qFromUnaligned<Word>(launch_.arguments[i].constData()));
    }
  }

  // Renames each array after the kernel's parameter, so that findings use the name on the kernel's
  // line. If the pointer is to the middle of an array, indices under that name would mislead, so
  // the host's name stays.
  void nameArrays() const {
    forEachPointer([&](const sim::Shape& declared, Word address) {
      Allocation* allocation = gpu_.allocations.at(address);
      if (!allocation || allocation->isVariable) return;
      sim::Array& array = *allocation->array;
      array.shape = declared;
      if (address != array.address) array.shape.name = allocation->hostName;
      if (allocation->hostName == sim::unnamedBuffer) allocation->hostName = array.shape.name;
      allocation->typed = allocation->mapped = true;
      slips::checkMemset(*allocation, gpu_.reporter);
    });
  }

  void copyRegisteredMemoryIn() const {
    for (const Allocation* allocation : gpu_.allocations.registered()) {
      if (!allocation->mapped) continue;
      sim::Array& array = *allocation->array;
      array.storage.grow(array.bytes);
      array.storage.define(0, array.bytes);
      gpu_.client.read(array.address, bytesOf(array, 0, array.bytes));
    }
  }

  // Passes on what the kernel wrote to host-accessible memory. The simulator cannot see the host's
  // writes there, so the program's runtime takes over tracking the undefined bytes.
  void publishResults() const {
    for (const auto& [array, use] : gpu_.footprint.arrays()) {
      Allocation& allocation = gpu_.allocations.of(*array);
      slips::noteKernelUse(allocation, use.written());
      if (!allocation.isHostAccessible() || !use.written()) continue;
      const Word start = array->address + use.writtenFrom;
      if (allocation.kind == MemoryKind::Registered)
        gpu_.client.write(start, bytesOf(*array, use.writtenFrom, use.writtenTo));
      if (gpu_.unset.noteCopyToHost(start, allocation, use.writtenFrom,
                                    use.writtenTo - use.writtenFrom, gpu_.call.where))
        array->storage.define(use.writtenFrom, use.writtenTo - use.writtenFrom);
    }
  }

  void recognizeHostPointer(Finding& finding) const {
    const Word address =
        finding.cause == Cause::WildAddress ? finding.cell.toULongLong(nullptr, 0) : 0;
    if (address == 0) return;
    // An index may have led just outside the host's array, so the nearest argument counts too.
    constexpr Word reach = Word{1} << 32;
    Word nearest = 0;
    forEachPointer([&](const sim::Shape& declared, Word pointer) {
      if (address - pointer >= reach || pointer <= nearest ||
          !gpu_.client.canAccess({pointer, 1}, HostAccess::Read))
        return;
      nearest = pointer;
      finding.details.set(key::parameter, QString::fromStdString(declared.name));
    });
    if (nearest != 0 || gpu_.client.canAccess({address, 1}, HostAccess::Read))
      finding.cause = Cause::HostPointer;
  }

  Runtime& gpu_;
  const Modules::Kernel& kernel_;
  sim::ActiveLaunch launch_;
  const sim::Function* function_ = nullptr;
};

// Used to drop a printf finding that the compiler has already warned about.
bool hasWarningAt(const ProgramLog& log, const Finding& finding) {
  return std::ranges::any_of(log.warnings, [&](const Finding& each) {
    return each.line() == finding.line() && each.file() == finding.file();
  });
}

Finding noteOn(const Sample& sample, const QString& kernel) {
  return {Cause::Sampled,
          {{key::kernel, kernel},
           {key::blocks, sample.blocks},
           {key::whole, listOf(sample.whole)},
           {key::partly, listOf(sample.partly)}}};
}

sim::LaunchOutcome outcomeOf(Runtime& gpu, const KernelCall& call) {
  constexpr int firstWithInvalidValue = 13'000;
  try {
    return KernelRun(gpu, call).run();
  } catch (const sim::Halt& halt) {
    if (halt.finding.kind() != FindingKind::InvalidLaunch) return {{halt.finding}, true};
    const bool asConfiguration =
        gpu.version < firstWithInvalidValue && halt.finding.cause != Cause::SharedTooLarge;
    throw CallFailed{asConfiguration ? cudaErrorInvalidConfiguration : cudaErrorInvalidValue,
                     halt.finding};
  }
}

}  // namespace

Modules::Kernel& kernelOf(Runtime& gpu, Word function) {
  Modules::Kernel* kernel = gpu.modules.kernelAt(function);
  if (!kernel) fail(cudaErrorInvalidResourceHandle, Cause::BadHandle, {{key::argument, "func"}});
  return *kernel;
}

GraphNode kernelNode(Runtime& gpu, KernelCall call) {
  call.arguments = argumentsOf(gpu, call);
  return {cudaGraphNodeTypeKernel,
          [call](Runtime& later, Word stream) { launchKernel(later, call, stream); }};
}

void launchKernel(Runtime& gpu, const KernelCall& call, Word stream) {
  const Modules::Kernel& kernel = call.kernel;
  stream = gpu.streamOf(stream);
  if (!gpu.graphs.captures.empty() && gpu.captures(stream, kernelNode(gpu, call))) return;
  // A GPU runs nothing after a fault, though the host may not know of it yet.
  if (gpu.fault != cudaSuccess) return;
  sim::LaunchOutcome outcome = outcomeOf(gpu, call);
  ProgramLog& log = gpu.reporter.log();
  log.recordsLeftOut |= log.launches.size() == ProgramLog::mostRecords;
  if (log.launches.size() < ProgramLog::mostRecords)
    log.launches << LaunchRecord{kernel.name, gpu.call.where, call.shape, outcome.counters,
                                 outcome.sample};
  if (outcome.sample) gpu.report(noteOn(*outcome.sample, kernel.name));

  // Submit before reporting the kernel's findings, so that a race with another stream, which may
  // have caused them, comes first.
  const WorkPointer work =
      gpu.submit(stream, {.kind = WorkRecord::Kind::Kernel,
                          .name = kernel.name,
                          .launch = static_cast<int>(log.launches.size()) - 1});
  for (Finding& finding : outcome.findings) {
    if (gpu.fault == cudaSuccess) gpu.fault = errorOf(finding);
    if (finding.cause == Cause::PrintfArguments && hasWarningAt(log, finding)) continue;
    if (finding.site && finding.site->line != 0 && finding.kind() != FindingKind::Warning)
      finding.mention(key::launched, gpu.call.where);
    // What happens in a library's own kernel is told on the line that called the library.
    for (std::optional<Site>* site : {&finding.site, &finding.other}) {
      if (!*site || (*site)->line != 0) continue;
      (*site)->file = gpu.call.where.file;
      (*site)->line = gpu.call.where.line;
    }
    gpu.report(finding);
  }
  if (outcome.halted && gpu.fault == cudaSuccess) gpu.fault = cudaErrorLaunchFailure;
  gpu.assertion += outcome.assertion;
  if (!outcome.printed.empty()) gpu.printed.emplace_back(work, std::move(outcome.printed));
}

}  // namespace gpulab::programs
