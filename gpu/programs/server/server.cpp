#include "gpu/programs/server/server.h"

#include <QScopeGuard>

#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/libraries.h"

namespace gpulab::programs {
namespace {

class Server {
 public:
  Server(int socket, int process, const ServerOptions& options, Reporter& reporter)
      : gpu_(socket, process, options, reporter) {
    for (const auto family :
         {memoryCalls, transferCalls, streamCalls, deviceCalls, kernelCalls, textureCalls,
          graphCalls, blasCalls, blasVectorCalls, blasMatrixVectorCalls, blasMatrixCalls,
          randomCalls, registrationCalls, hostEvents})
      handlers_.merge(family());
  }

  ConnectionEnd run() {
    const auto handOverArchive = qScopeGuard([this] {
      if (gpu_.archive) gpu_.archive->seal();
      gpu_.reporter.log().archive = gpu_.archive;
    });
    try {
      if (!gpu_.client.greet()) return {.otherVersion = true};
      for (;;) {
        begin(gpu_.client.nextRequest());
        const Word value = perform();
        gpu_.client.answer(value, gpu_.call.safe, gpu_.guarded);
      }
    } catch (const Disconnected&) {
      return gpu_.connectionEnd;
    } catch (const Stopped&) {
      return {.stoppedAt = gpu_.call.where};
    }
  }

 private:
  void begin(const runtime::Request& request) {
    QString name = QString::fromLatin1(request.name.data());
    const bool perThread = name.endsWith("_ptsz") || name.endsWith("_ptds");
    if (perThread) name.chop(5);
    // cuBLAS names keep their "_v2" for the lookup: without it they mean the legacy API, whose
    // arguments differ.
    symbol_ = name.endsWith("_v2") && !name.startsWith("cublas") ? name.chopped(3) : name;
    if (name.endsWith("_v2")) name.chop(3);
    // The table's own copy of the name is shared by every record of the call.
    if (const auto known = handlers_.find(name); known != handlers_.end()) name = known->first;
    const bool registers = name.startsWith("__") || name == "@unit";
    gpu_.call = {request, name, registers ? SourceLine{} : gpu_.symbols.lineOf(request.backtrace),
                 perThread};

    ProgramLog& log = gpu_.reporter.log();
    if (registers || name.startsWith('@')) return;
    log.recordsLeftOut |= log.calls.size() == ProgramLog::mostRecords;
    if (!log.recordsLeftOut) log.calls << CallRecord{name, gpu_.call.where};
  }

  Word perform() {
    try {
      const auto known = handlers_.find(symbol_);
      if (known == handlers_.end()) fail(cudaErrorNotSupported, Cause::UnsupportedCall);
      if (known->second.needsDevice && gpu_.faultSeen) throw CallFailed{gpu_.fault};
      return known->second.run(gpu_);
    } catch (const CallFailed& failure) {
      return failWith(failure);
    } catch (const sim::Halt& halt) {
      gpu_.report(halt.finding);
      return failWith({halt.finding.details.get(key::what) == "bytes" ? cudaErrorMemoryAllocation
                                                                      : cudaErrorNotSupported});
    } catch (const std::bad_alloc&) {
      gpu_.report({Cause::TooLargeToSimulate,
                   {{key::what, "bytes"}, {key::limit, qint64{gpu_.allocations.usedBytes()}}}});
      return failWith({cudaErrorMemoryAllocation});
    }
  }

  Word failWith(CallFailed failure) {
    gpu_.footprint.clear();
    const std::optional<LibraryStatus> status = libraryStatusOf(symbol_, failure.error);
    if (std::optional<Finding>& finding = failure.finding) {
      if (finding->kind() != FindingKind::InvalidLaunch)
        finding->details.set(key::call, gpu_.call.name);
      if (finding->kind() != FindingKind::Unsupported)
        finding->details.set(key::error, status ? status->name : errorName(failure.error));
      gpu_.report(*finding);
    }
    if (status) return status->value;
    return gpu_.lastErrors[gpu_.call.request.thread] = failure.error;
  }

  Runtime gpu_;
  Handlers handlers_;
  QString symbol_;  // The current call's key in handlers_.
};

}  // namespace

ConnectionEnd serve(int socket, int process, const ServerOptions& options, Reporter& reporter) {
  return std::make_unique<Server>(socket, process, options, reporter)->run();
}

}  // namespace gpulab::programs
