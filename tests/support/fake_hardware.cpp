#include "tests/support/fake_hardware.h"

#include <QCoreApplication>
#include <QFile>
#include <QThread>
#include <algorithm>

#include "gpu/clock.h"
#include "gpu/device/cpu/host.h"
#include "gpu/device/sim/simulated_device.h"
#include "gpu/results/recordings.h"
#include "gpu/results/report_file.h"

namespace gpulab::test {
namespace {

constexpr auto pretending = "GPULAB_TESTS_PRETEND";

struct FakeBuffer : Buffer {
  explicit FakeBuffer(std::size_t size) : bytes(size) {}

  void write(std::size_t offset, std::span<const std::byte> from) override {
    std::ranges::copy(from, &bytes[offset]);
  }
  void read(std::size_t offset, std::span<std::byte> to) override {
    std::copy_n(&bytes[offset], to.size(), to.begin());
  }
  void fill(std::byte value) override { std::ranges::fill(bytes, value); }

  std::vector<std::byte> bytes;
};

template <typename Cell>
Cell* cellsAt(Pointer pointer) {
  return reinterpret_cast<Cell*>(&static_cast<FakeBuffer*>(pointer.buffer)->bytes[pointer.offset]);
}

class FakeDevice : public Device, public Blas {
 public:
  explicit FakeDevice(const FakeHardware& hardware) : hardware_(hardware) {}

  const DeviceInfo& info() const override { return hardware_.gpu; }
  qint64 freeBytes() override { return info().memoryBytes; }
  std::unique_ptr<Buffer> allocate(std::size_t bytes) override {
    return std::make_unique<FakeBuffer>(bytes);
  }
  void copy(Pointer from, Pointer to, std::size_t bytes) override {
    std::copy_n(cellsAt<std::byte>(from), bytes, cellsAt<std::byte>(to));
  }
  Blas& blas() override { return *this; }
  void finish() override {}
  double time(const std::function<void()>& work) override {
    return std::max(wallMilliseconds(work), 1e-6);
  }
  void evictCache() override {}
  std::span<std::byte> pinnedMemory() override { return pinned_; }
  QString name() const override { return "Pretend BLAS"; }

  void multiplyBf16(Pointer a, Pointer b, Pointer c, int m, int n, int k, int pitch) override {
    const auto at = [&](Pointer matrix, qint64 row, int i) {
      return std::bit_cast<float>(std::uint32_t{cellsAt<std::uint16_t>(matrix)[row * pitch + i]}
                                  << 16);
    };
    for (qint64 cell = 0; cell < qint64{m} * n; ++cell) {
      float sum = 0;
      for (int i = 0; i < k; ++i) sum += at(a, cell / n, i) * at(b, cell % n, i);
      cellsAt<float>(c)[cell] = sum;
    }
  }

  void launch(const Kernel& kernel, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    const auto pointer = [&](int i) { return std::get<Pointer>(arguments[i]); };
    const auto number = [&](int i) { return std::get<int>(arguments[i]); };
    const bool product = kernel.entry.contains("matmul");
    if (!product && !kernel.entry.contains("transpose")) return;
    if (product) {
      multiply(pointer(0), pointer(1), pointer(2), number(3), number(4), number(5));
    } else {
      // Like the real naive kernel, it reaches only the rows that the launch covers.
      const int rows =
          kernel.source.endsWith("naive.cu") ? launch.grid.y * launch.block.y : number(3);
      transposeRows(pointer(0), pointer(1), number(2), number(3), std::min(rows, number(3)));
    }
    ++hardware_.launches;
    if (hardware_.afterLaunch)
      hardware_.afterLaunch(kernel, cellsAt<std::byte>(pointer(product ? 2 : 1)));
  }

  void multiply(Pointer a, Pointer b, Pointer c, int m, int n, int k) override {
    for (qint64 row = 0; row < m; ++row) {
      float* sums = cellsAt<float>(c) + row * n;
      std::fill_n(sums, n, 0.0F);
      for (qint64 i = 0; i < k; ++i) {
        const float factor = cellsAt<float>(a)[row * k + i];
        const float* terms = cellsAt<float>(b) + i * n;
        for (int column = 0; column < n; ++column) sums[column] += factor * terms[column];
      }
    }
  }

  // Like a library that flushes denormal floats to zero.
  void transpose(Pointer in, Pointer out, int width, int height) override {
    transposeRows(in, out, width, height, height);
    for (int& cell : std::span(cellsAt<int>(out), qint64{width} * height))
      cell = cell < 0x00800000 ? 0 : cell;
  }

 private:
  static void transposeRows(Pointer in, Pointer out, qint64 width, qint64 height, int rows) {
    for (int y = 0; y < rows; ++y) {
      for (int x = 0; x < width; ++x)
        cellsAt<int>(out)[x * height + y] = cellsAt<int>(in)[y * width + x];
    }
  }

  const FakeHardware& hardware_;
  std::vector<std::byte> pinned_ = std::vector<std::byte>(1 << 16);
};

class FakeSensor : public Sensor {
 public:
  explicit FakeSensor(const FakeHardware& hardware) : hardware_(hardware) {}

  Reading read() override {
    return {
        .seconds = steadySeconds(), .celsius = hardware_.celsius(hardware_.launches), .watts = 120};
  }
  std::optional<double> slowdownCelsius() override { return hardware_.slowdown; }
  std::optional<double> joules() override { return 0.25 * hardware_.launches; }

 private:
  const FakeHardware& hardware_;
};

}  // namespace

DeviceList NoGpu::findDevices() const {
  return {{recordings::device(), cpu::describe(), sim::describe()}, Problem{Code::NoDriver}};
}

FakeHardware::FakeHardware() { qputenv(pretending, "1"); }
FakeHardware::~FakeHardware() { qunsetenv(pretending); }

link::Remote pretendRemote(const QString& pidFile, const QString& settings) {
  return {
      QString(
          R"(sh -c 'echo $$ > "$0"; printf "Welcome\n{\"not\": ours"; exec "$@"' "%1" env %2=1 %3)")
          .arg(pidFile, pretending, settings)
          .trimmed(),
      QCoreApplication::applicationFilePath()};
}

int pidIn(const QString& pidFile) {
  QFile file(pidFile);
  return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().toInt() : 0;
}

// One that has ended may linger until its parent collects it.
bool isRunning(int pid) {
  QFile status(QString("/proc/%1/stat").arg(pid));
  return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

std::unique_ptr<Hardware> hardwareOfChild() {
  if (!qEnvironmentVariableIsSet(pretending)) return std::make_unique<LocalHardware>();
  auto hardware = std::make_unique<FakeHardware>();
  hardware->afterLaunch = [](const Kernel& kernel, std::byte*) {
    const auto isNamedBy = [&](const char* variable) {
      return kernel.source.endsWith('/' + qEnvironmentVariable(variable) + ".cu");
    };
    const QByteArray code = isNamedBy("HANG_IN")    ? "pretendToHang"
                            : isNamedBy("FAULT_IN") ? "pretendToFault"
                            : kernel.ptx            ? kernel.ptx->debug
                                                    : QByteArray();
    if (code.contains("pretendToHang")) {
      if (const QString path = qEnvironmentVariable("TOUCH_ON_HANG"); !path.isEmpty())
        saveFile({}, path);
      QThread::sleep(600);
    }
    if (code.contains("pretendToDie")) std::_Exit(9);
    if (code.contains("pretendToFault"))
      throw Error(Code::CudaError, {{key::error, "CUDA_ERROR_ILLEGAL_ADDRESS"}});
  };
  return hardware;
}

DeviceList FakeHardware::findDevices() const {
  return {{gpu, recordings::device(), cpu::describe(), sim::describe()}};
}

std::unique_ptr<Device> FakeHardware::openDevice(const DeviceInfo& /*info*/) const {
  return std::make_unique<FakeDevice>(*this);
}

std::unique_ptr<Sensor> FakeHardware::openSensor(const DeviceInfo& info) const {
  return info.kind == DeviceKind::Cuda ? std::make_unique<FakeSensor>(*this) : nullptr;
}

}  // namespace gpulab::test
