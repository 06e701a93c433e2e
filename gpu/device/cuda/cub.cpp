#include "gpu/device/cuda/cub.h"

#include <unistd.h>

#include <QResource>

#include "gpu/device/cuda/cuda_buffer.h"
#include "gpu/device/cuda/toolkit.h"
#include "gpu/os/memory_file.h"

namespace gpulab::cuda {
namespace {

// CUB is header-only, so the build compiles the calls that we need into a shared library and embeds
// it. It is loaded from a memory file, since the temporary folder may be mounted noexec.
class Cub final : public Primitives {
 public:
  explicit Cub(const Driver& driver) : driver_(driver) {
    const QByteArray code = QResource(":/device/cuda/cub_calls.so").uncompressedData();
    file_ = os::makeMemoryFile(code.size());
    const bool isWritten = write(file_.get(), code.constData(), code.size()) == code.size();
    library_.setFileName(os::pathOf(file_));
    if (!isWritten || !library_.load()) throw Error(Code::NeedsLibrary, {{key::library, "CUB"}});
  }

  QString name() override {
    const int version = callByName(library_, "version");
    return QString("CUB %1.%2").arg(version / 100000).arg(version / 100 % 1000);
  }
  void histogram(Pointer bytes, Pointer bins, int count) override {
    call("histogram", bytes, bins, count);
  }
  void scan(Pointer in, Pointer out, int count) override { call("scan", in, out, count); }

 private:
  // CUB is called twice: with null temporary storage, it only reports how much it needs.
  void call(const char* name, Pointer in, Pointer out, int count) {
    std::size_t needed = 0;
    const auto run = [&](CUdeviceptr tempStorage) {
      if (const int status =
              callByName(library_, name, tempStorage, &needed, CudaBuffer::addressOf(in),
                         CudaBuffer::addressOf(out), count))
        throw Error(Code::CudaError,
                    {{key::call, QString("CUB's ") + name}, {key::error, QString::number(status)}});
    };
    run(0);
    if (!tempStorage_ || needed > tempStorageBytes_) {
      tempStorageBytes_ = needed;
      tempStorage_.emplace(driver_, needed);
    }
    run(CudaBuffer::addressOf({&*tempStorage_}));
  }

  const Driver& driver_;
  os::Descriptor file_;
  QLibrary library_;
  std::optional<CudaBuffer> tempStorage_;
  std::size_t tempStorageBytes_ = 0;
};

}  // namespace

std::unique_ptr<Primitives> openCub(const Driver& driver) { return std::make_unique<Cub>(driver); }

}  // namespace gpulab::cuda
