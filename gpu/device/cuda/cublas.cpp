#include "gpu/device/cuda/cublas.h"

#include "gpu/device/cuda/cuda_buffer.h"
#include "gpu/device/cuda/toolkit.h"

namespace gpulab::cuda {
namespace {

bool load(QLibrary& library, int capability) {
  return std::ranges::any_of(toolkitVersions, [&](int major) {
    return major <= newestToolkitFor(capability) && loadFromToolkit(library, "libcublas", {major});
  });
}

// cuBLAS reads matrices by columns, so it sees each of ours transposed.
class Cublas final : public Blas {
 public:
  explicit Cublas(int capability) {
    if (!load(library_, capability)) throw Error(Code::NeedsLibrary, {{key::library, "cuBLAS"}});
    call("cublasCreate_v2", &handle_);
  }
  ~Cublas() override { callByName(library_, "cublasDestroy_v2", handle_); }
  Cublas(const Cublas&) = delete;
  Cublas& operator=(const Cublas&) = delete;

  QString name() const override {
    int version = 0;
    call("cublasGetVersion_v2", handle_, &version);
    return QString("cuBLAS %1.%2").arg(version / 10000).arg(version / 100 % 100);
  }

  void multiply(Pointer a, Pointer b, Pointer c, int m, int n, int k) override {
    call("cublasSgemm_v2", handle_, asIs, asIs, n, m, k, &one, CudaBuffer::addressOf(b), n,
         CudaBuffer::addressOf(a), k, &zero, CudaBuffer::addressOf(c), n);
  }

  void multiplyBf16(Pointer a, Pointer b, Pointer c, int m, int n, int k, int pitch) override {
    constexpr int fp32 = 0, bf16 = 14, sumsInFp32 = 68, anyAlgorithm = -1;
    call("cublasGemmEx", handle_, transposed, asIs, n, m, k, &one, CudaBuffer::addressOf(b), bf16,
         pitch, CudaBuffer::addressOf(a), bf16, pitch, &zero, CudaBuffer::addressOf(c), fp32, n,
         sumsInFp32, anyAlgorithm);
  }

  void transpose(Pointer in, Pointer out, int width, int height) override {
    const CUdeviceptr target = CudaBuffer::addressOf(out);
    call("cublasSgeam", handle_, transposed, asIs, height, width, &one, CudaBuffer::addressOf(in),
         width, &zero, target, height, target, height);
  }

 private:
  static constexpr int asIs = 0, transposed = 1;
  static constexpr float one = 1, zero = 0;

  template <typename... Arguments>
  void call(const char* name, Arguments... arguments) const {
    const int status = callByName(library_, name, arguments...);
    if (status == 0) return;
    const auto statusName =
        reinterpret_cast<const char* (*)(int)>(library_.resolve("cublasGetStatusName"));
    throw Error(Code::CudaError, {{key::call, name}, {key::error, statusName(status)}});
  }

  mutable QLibrary library_;
  void* handle_ = nullptr;
};

}  // namespace

bool cublasInstalled(int capability) {
  QLibrary library;
  return load(library, capability);
}

std::unique_ptr<Blas> openCublas(int capability) { return std::make_unique<Cublas>(capability); }

}  // namespace gpulab::cuda
