// What nvcc's code tells the runtime before main() starts.
#include "gpu/programs/server/handlers.h"

namespace gpulab::programs {
namespace {

Word registerUnit(Runtime& gpu, Word fatBinary, Word optimised, Word optimisedBytes, Word linked,
                  int version) {
  constexpr Word mostBytes = 1 << 29;
  sim::ImageUnit code{{}, ptxInFatBinary(gpu.client, fatBinary)};
  code.optimised.resize(static_cast<qsizetype>(std::min(optimisedBytes, mostBytes)));
  if (code.optimised.isEmpty() ||
      !gpu.client.read(optimised, std::as_writable_bytes(std::span(code.optimised))))
    code.optimised = code.debug;
  code.withVariables = !gpu.options.watchedLines.isEmpty();
  gpu.version = std::max(gpu.version, version);
  return gpu.modules.addUnit(std::move(code), linked != 0);
}

// An object built by the real nvcc has no separate optimised build, and works only if it holds
// uncompressed PTX.
Word registerForeignUnit(Runtime& gpu, Word fatBinary) {
  return registerUnit(gpu, fatBinary, 0, 0, 0, 0);
}

void registerFunction(Runtime& gpu, Word unit, Word address, Word /*function*/, Word symbol) {
  const auto name = gpu.client.readText(symbol);
  if (name && gpu.modules.hasUnit(unit)) gpu.modules.addKernel(address, unit, *name);
}

void registerVariable(Runtime& gpu, Word unit, Word address, Word /*variable*/, Word symbol,
                      int /*external*/, Word bytes) {
  const auto name = gpu.client.readText(symbol);
  if (name && gpu.modules.hasUnit(unit))
    gpu.modules.variables().try_emplace(
        address, Modules::Variable{unit, *name, bytes, gpu.call.name.contains("Managed")});
}

// The host code calls this before it first uses a __managed__ variable.
Word initializeModule(Runtime& gpu) {
  shareManagedVariables(gpu);
  return 1;
}

void ignore(Runtime& /*gpu*/) {}

}  // namespace

void shareManagedVariables(Runtime& gpu) {
  for (auto& [pointer, variable] : gpu.modules.variables()) {
    if (!variable.managed || variable.array) continue;
    Allocation& allocation = gpu.allocations.of(gpu.modules.arrayOf(variable));
    allocation.kind = MemoryKind::Managed;
    if (!allocation.pages) gpu.allocations.share(allocation);
    gpu.put(pointer, allocation.array->address, "symbol");
  }
}

sim::Array& symbolAt(Runtime& gpu, Word address) {
  if (const auto found = gpu.modules.variables().find(address);
      found != gpu.modules.variables().end() && !found->second.managed)
    return gpu.modules.arrayOf(found->second);
  const Allocation* managed = gpu.allocations.at(address);
  if (!managed || !managed->isVariable || managed->kind != MemoryKind::Managed ||
      managed->array->address != address)
    fail(cudaErrorInvalidSymbol, Cause::NotASymbol);
  return *managed->array;
}

Handlers registrationCalls() {
  return {{"@unit", deviceFreeHandler(registerUnit)},
          {"__cudaRegisterFatBinary", deviceFreeHandler(registerForeignUnit)},
          {"__cudaRegisterFunction", deviceFreeHandler(registerFunction)},
          {"__cudaRegisterVar", deviceFreeHandler(registerVariable)},
          {"__cudaRegisterManagedVar", deviceFreeHandler(registerVariable)},
          {"__cudaInitModule", deviceFreeHandler(initializeModule)},
          {"__cudaRegisterHostVar", deviceFreeHandler(ignore)},
          {"__cudaRegisterFatBinaryEnd", deviceFreeHandler(ignore)},
          {"__cudaUnregisterFatBinary", deviceFreeHandler(ignore)}};
}

}  // namespace gpulab::programs
