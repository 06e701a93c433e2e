#include "gpu/device/cuda/curand.h"

#include "gpu/device/cuda/cuda_buffer.h"
#include "gpu/device/cuda/toolkit.h"

namespace gpulab::cuda {
namespace {

bool loadCurand(QLibrary& library) { return loadFromToolkit(library, "libcurand", {10}); }

class Curand final : public Philox {
 public:
  Curand() {
    constexpr int philox4x32 = 161;
    if (!loadCurand(library_)) throw Error(Code::NeedsLibrary, {{key::library, "cuRAND"}});
    call("curandCreateGenerator", &generator_, philox4x32);
    call("curandGetVersion", &version_);
  }
  ~Curand() override { callByName(library_, "curandDestroyGenerator", generator_); }
  Curand(const Curand&) = delete;
  Curand& operator=(const Curand&) = delete;

  QString name() const override {
    return QString("cuRAND %1.%2").arg(version_ / 1000).arg(version_ / 100 % 10);
  }

  void seek(qint64 seed, qint64 offset) override {
    call("curandSetPseudoRandomGeneratorSeed", generator_, seed);
    call("curandSetGeneratorOffset", generator_, offset);
  }

  void generate(Pointer out, std::size_t count) override {
    call("curandGenerate", generator_, CudaBuffer::addressOf(out), count);
  }

 private:
  template <typename... Arguments>
  void call(const char* name, Arguments... arguments) {
    if (const int status = callByName(library_, name, arguments...); status != 0)
      throw Error(Code::CudaError, {{key::call, name}, {key::error, QString::number(status)}});
  }

  QLibrary library_;
  void* generator_ = nullptr;
  int version_ = 0;
};

}  // namespace

// The library has the same soname in CUDA 12 and 13, so ask for its version: 10.4 came with CUDA
// 13.
bool curandInstalled(int capability) {
  QLibrary library;
  int version = 0;
  if (!loadCurand(library)) return false;
  callByName(library, "curandGetVersion", &version);
  return (version >= 10400 ? 13 : 12) <= newestToolkitFor(capability);
}

std::unique_ptr<Philox> openCurand() { return std::make_unique<Curand>(); }

}  // namespace gpulab::cuda
