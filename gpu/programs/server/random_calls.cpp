// cuRAND's host interface. The real library has generators that need no GPU and give the same
// sequences, and it comes with the headers that a program needs anyway.
#include "gpu/device/cuda/toolkit.h"
#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/libraries.h"

namespace gpulab::programs {
namespace {

template <typename... Arguments>
int callCurand(const QString& name, Arguments... arguments) {
  constexpr int version = 10;
  QLibrary curand;
  if (!cuda::loadFromToolkit(curand, "curand", {version}) || !curand.resolve(qPrintable(name)))
    fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  return cuda::callByName(curand, qPrintable(name), arguments...);
}

Word reported(const Runtime& gpu, int status, const char* argument) {
  if (status != 0) {
    gpu.report({Cause::BadArgument,
                {{key::call, gpu.call.name},
                 {key::error, randomStatusName(status)},
                 {key::argument, argument}}});
  }
  return status;
}

Runtime::LibraryHandle& generatorOf(Runtime& gpu, Word handle) {
  return libraryHandleOf(gpu, handle, HandleKind::Generator);
}

template <bool onDevice>
Word createGenerator(Runtime& gpu, Word result, int type) {
  void* generator = nullptr;
  if (const int status = callCurand("curandCreateGeneratorHost", &generator, type))
    return reported(gpu, status, "rng_type");
  const auto destroy = [](void* made) { callCurand("curandDestroyGenerator", made); };
  addLibraryHandle(gpu, result, {.pointsToDevice = onDevice, .generator = {generator, destroy}});
  return 0;
}

void destroyGenerator(Runtime& gpu, Word handle) {
  generatorOf(gpu, handle);
  gpu.libraryHandles.erase(handle);
}

void setGeneratorStream(Runtime& gpu, Word handle, Word stream) {
  generatorOf(gpu, handle).stream = gpu.streamOf(stream);
}

Word setGeneratorOption(Runtime& gpu, Word handle, Word value) {
  return reported(gpu, callCurand(gpu.call.name, generatorOf(gpu, handle).generator.get(), value),
                  "generator");
}

template <typename Number, typename... Parameters>
Word generateWith(Runtime& gpu, Word handle, Word output, Word count, Parameters... parameters) {
  const Runtime::LibraryHandle& generator = generatorOf(gpu, handle);
  const Word stream = gpu.streamOf(generator.stream);
  if (gpu.graphs.captureOf(stream)) fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  requireValid(count <= static_cast<Word>(gpu.options.deviceBytes), "num");
  const Word bytes = count * sizeof(Number);
  const auto fillIn = [&](void* numbers) {
    return reported(
        gpu, callCurand(gpu.call.name, generator.generator.get(), numbers, count, parameters...),
        "num");
  };
  if (generator.pointsToDevice) {
    const Word status = fillIn(
        checkedDeviceMemory(gpu, {output, bytes}, sizeof(Number), MemoryUse::Write, "outputPtr"));
    gpu.submit(stream);
    return status;
  }
  requireValid(gpu.client.canAccess({output, bytes}, HostAccess::Write), "outputPtr");
  std::vector<Number> numbers(count);
  const Word status = fillIn(numbers.data());
  if (status == 0) gpu.client.write(output, std::as_bytes(std::span(numbers)));
  return status;
}

template <typename Number>
Word generatePlain(Runtime& gpu, Word handle, Word output, Word count) {
  return generateWith<Number>(gpu, handle, output, count);
}

template <typename Number>
Word generateNormal(Runtime& gpu, Word handle, Word output, Word count, Word mean, Word deviation) {
  const auto number = [](Word bits) { return static_cast<Number>(std::bit_cast<double>(bits)); };
  return generateWith<Number>(gpu, handle, output, count, number(mean), number(deviation));
}

Word generatePoisson(Runtime& gpu, Word handle, Word output, Word count, Word mean) {
  return generateWith<unsigned>(gpu, handle, output, count, std::bit_cast<double>(mean));
}

// Sobol's generators have a table with an entry for each of their dimensions.
constexpr std::size_t sobolDimensions = 20'000;

Word giveTable(Runtime& gpu, Word result, int status, const char* table, std::size_t entryBytes) {
  if (status == 0)
    gpu.put(result, gpu.client.intern({table, sobolDimensions * entryBytes}), "vectors");
  return reported(gpu, status, "set");
}

template <std::size_t bits>
Word getDirectionVectors(Runtime& gpu, Word result, int set) {
  const char* table = nullptr;
  const int status = callCurand(gpu.call.name, &table, set);
  return giveTable(gpu, result, status, table, bits * bits / 8);
}

template <std::size_t bits>
Word getScrambleConstants(Runtime& gpu, Word result) {
  const char* table = nullptr;
  const int status = callCurand(gpu.call.name, &table);
  return giveTable(gpu, result, status, table, bits / 8);
}

void getRandomVersion(Runtime& gpu, Word result) {
  int version = 0;
  callCurand(gpu.call.name, &version);
  gpu.put(result, version, "version");
}

}  // namespace

Handlers randomCalls() {
  return {{"curandCreateGenerator", handler(createGenerator<true>)},
          {"curandCreateGeneratorHost", handler(createGenerator<false>)},
          {"curandDestroyGenerator", deviceFreeHandler(destroyGenerator)},
          {"curandSetStream", handler(setGeneratorStream)},
          {"curandSetPseudoRandomGeneratorSeed", handler(setGeneratorOption)},
          {"curandSetGeneratorOffset", handler(setGeneratorOption)},
          {"curandSetGeneratorOrdering", handler(setGeneratorOption)},
          {"curandSetQuasiRandomGeneratorDimensions", handler(setGeneratorOption)},
          {"curandGenerateSeeds", handler(setGeneratorOption)},
          {"curandGenerate", handler(generatePlain<unsigned>)},
          {"curandGenerateLongLong", handler(generatePlain<Word>)},
          {"curandGenerateUniform", handler(generatePlain<float>)},
          {"curandGenerateUniformDouble", handler(generatePlain<double>)},
          {"curandGenerateNormal", handler(generateNormal<float>)},
          {"curandGenerateNormalDouble", handler(generateNormal<double>)},
          {"curandGenerateLogNormal", handler(generateNormal<float>)},
          {"curandGenerateLogNormalDouble", handler(generateNormal<double>)},
          {"curandGeneratePoisson", handler(generatePoisson)},
          {"curandGetDirectionVectors32", handler(getDirectionVectors<32>)},
          {"curandGetDirectionVectors64", handler(getDirectionVectors<64>)},
          {"curandGetScrambleConstants32", handler(getScrambleConstants<32>)},
          {"curandGetScrambleConstants64", handler(getScrambleConstants<64>)},
          {"curandGetVersion", deviceFreeHandler(getRandomVersion)}};
}

}  // namespace gpulab::programs
