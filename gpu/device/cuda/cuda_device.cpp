#include "gpu/device/cuda/cuda_device.h"

#include <array>
#include <bit>
#include <map>

#include "gpu/device/cuda/cub.h"
#include "gpu/device/cuda/cublas.h"
#include "gpu/device/cuda/cuda_buffer.h"
#include "gpu/device/cuda/curand.h"
#include "gpu/device/cuda/kernel_images.h"
#include "gpu/required.h"

namespace gpulab::cuda {
namespace {

CUdevice deviceAt(const Driver& driver, int index) {
  CUdevice device = 0;
  driver.device(&device, index);
  return device;
}

int attribute(const Driver& driver, CUdevice device, CUdevice_attribute which) {
  int value = 0;
  driver.attribute(&value, which, device);
  return value;
}

class Context {
 public:
  Context(const Driver& driver, const DeviceInfo& info)
      : driver_(driver),
        device_(deviceAt(driver, info.id.section(':', 1).toInt())),
        isExclusive_(info.isExclusive) {
    CUcontext context = nullptr;
    driver.retainContext(&context, device_);
    driver.useContext(context);
  }
  // NVIDIA's libraries never release the primary context. In exclusive-process mode that would lock
  // every other process out, so the context is reset there.
  ~Context() {
    if (isExclusive_) driver_.resetContext.unchecked()(device_);
    driver_.releaseContext.unchecked()(device_);
  }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  std::size_t cacheBytes() const {
    return attribute(driver_, device_, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE);
  }

 private:
  const Driver& driver_;
  CUdevice device_;
  bool isExclusive_;
};

class CudaDevice final : public Device {
 public:
  explicit CudaDevice(DeviceInfo info) : info_(std::move(info)) {}

  const DeviceInfo& info() const override { return info_; }

  qint64 freeBytes() override {
    std::size_t free = 0;
    std::size_t total = 0;
    driver_.memoryInfo(&free, &total);
    return static_cast<qint64>(free);
  }

  std::unique_ptr<Buffer> allocate(std::size_t bytes) override {
    return std::make_unique<CudaBuffer>(driver_, bytes);
  }

  void launch(const Kernel& kernel, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    std::vector<CUdeviceptr> addresses(arguments.size());
    std::vector<CUtensorMap> maps(arguments.size());
    std::vector<const void*> values(arguments.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      if (const auto* pointer = std::get_if<Pointer>(&arguments[i])) {
        addresses[i] = CudaBuffer::addressOf(*pointer);
        values[i] = &addresses[i];
      } else if (const auto* tiles = std::get_if<TileMap>(&arguments[i])) {
        maps[i] = encode(*tiles);
        values[i] = &maps[i];
      } else {
        values[i] =
            std::visit([](const auto& number) -> const void* { return &number; }, arguments[i]);
      }
    }
    CUfunction function = functionOf(kernel, launch.sharedBytes);
    if (!kernel.finishesPrevious) last_ = {function, launch};
    CUlaunchAttribute early{.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION};
    early.value.programmaticStreamSerializationAllowed = 1;
    const auto side = [](int length) { return static_cast<unsigned>(length); };
    const auto& [grid, block, sharedBytes] = launch;
    const CUlaunchConfig shape{side(grid.x),
                               side(grid.y),
                               side(grid.z),
                               side(block.x),
                               side(block.y),
                               side(block.z),
                               side(sharedBytes),
                               nullptr,
                               &early,
                               kernel.finishesPrevious && info_.capability >= 90 ? 1U : 0U};
    driver_.launch(&shape, function, const_cast<void**>(values.data()), nullptr);
  }

  void copy(Pointer from, Pointer to, std::size_t bytes) override {
    driver_.copyWithin(CudaBuffer::addressOf(to), CudaBuffer::addressOf(from), bytes, nullptr);
  }

  Blas& blas() override {
    if (!blas_) blas_ = openCublas(info_.capability);
    return *blas_;
  }

  Philox& philox() override {
    if (!philox_) philox_ = openCurand();
    return *philox_;
  }

  Primitives& primitives() override {
    if (!primitives_) primitives_ = openCub(driver_);
    return *primitives_;
  }

  void finish() override { driver_.synchronize(nullptr); }

  double time(const std::function<void()>& work) override {
    driver_.recordEvent(start_.get(), nullptr);
    work();
    driver_.recordEvent(end_.get(), nullptr);
    finish();
    float milliseconds = 0;
    driver_.elapsed(&milliseconds, start_.get(), end_.get());
    return milliseconds;
  }

  void evictCache() override { cacheFiller_.fill(std::byte{0}); }

  std::optional<Resources> takeResources() override {
    if (!last_) return {};
    const auto [function, launch] = *last_;
    last_.reset();
    const int threads = static_cast<int>(launch.block.volume());
    Resources resources;
    int blocks = 0;
    driver_.functionAttribute(&resources.registers, CU_FUNC_ATTRIBUTE_NUM_REGS, function);
    driver_.functionAttribute(&resources.sharedBytes, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
                              function);
    driver_.maxActiveBlocks(&blocks, function, threads, launch.sharedBytes);
    resources.sharedBytes += launch.sharedBytes;
    resources.occupancy = 32.0 * blocks * blocksToCover(threads, 32) / info_.threadsPerUnit;
    return resources;
  }

  // If the system refuses to pin memory, the span is empty and pinned transfers are not timed.
  std::span<std::byte> pinnedMemory() override {
    constexpr std::size_t bytes = 64 << 20;
    if (void* memory = nullptr;
        !pinned_ && driver_.allocatePinned.unchecked()(&memory, bytes) == CUDA_SUCCESS)
      pinned_.reset(memory);
    return {static_cast<std::byte*>(pinned_.get()), pinned_ ? bytes : 0};
  }

 private:
  struct Function {
    CUfunction handle = nullptr;
    int allowedSharedBytes = 0;  // The dynamic shared memory that a launch may ask for.
  };

  struct Loaded {
    Owned<CUmodule> module;
    std::map<QString, Function> functions{};
    QByteArray constants{};
  };

  Owned<CUevent> makeEvent() const {
    CUevent event = nullptr;
    driver_.createEvent(&event, CU_EVENT_DEFAULT);
    return {event, driver_.destroyEvent.unchecked()};
  }

  CUtensorMap encode(const TileMap& tiles) {
    // Resolved on first use, so that a driver without it can still run every other kernel.
    if (!encodeTiles_) encodeTiles_.emplace(driver_, "cuTensorMapEncodeTiled");
    const std::array<cuuint64_t, 2> sides{cuuint64_t(tiles.columns), cuuint64_t(tiles.rows)};
    const cuuint64_t rowBytes = cuuint64_t(tiles.pitch) * tiles.cellBytes;
    const std::array<cuuint32_t, 2> tile{128U / tiles.cellBytes, cuuint32_t(tiles.tileRows)};
    const std::array<cuuint32_t, 2> everyCell{1, 1};
    CUtensorMap map;
    (*encodeTiles_)(
        &map,
        tiles.cellBytes == 2 ? CU_TENSOR_MAP_DATA_TYPE_BFLOAT16 : CU_TENSOR_MAP_DATA_TYPE_FLOAT32,
        2, std::bit_cast<void*>(CudaBuffer::addressOf(tiles.matrix)), sides.data(), &rowBytes,
        tile.data(), everyCell.data(), CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
        CU_TENSOR_MAP_L2_PROMOTION_L2_128B, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
    return map;
  }

  Loaded& moduleOf(const Kernel& kernel) {
    const QString binary = kernel.builtAs("fatbin");
    if (const auto found = loaded_.find(binary); found != loaded_.end()) return found->second;
    CUmodule module = nullptr;
    driver_.loadModule(&module, imageOf(kernel, info_.capability).constData());
    return loaded_.emplace(binary, Loaded{{module, driver_.unloadModule.unchecked()}})
        .first->second;
  }

  // Copies the __constant__ data only when it changes, so that the copy is not timed with the
  // kernel. A user's kernel need not declare the variable.
  void fillConstants(Loaded& loaded, const Constants& constants) const {
    CUdeviceptr address = 0;
    std::size_t bytes = 0;
    if (std::exchange(loaded.constants, constants.bytes) != constants.bytes &&
        driver_.variable.unchecked()(&address, &bytes, loaded.module.get(), constants.name) ==
            CUDA_SUCCESS)
      driver_.copyIn(address, constants.bytes.constData(),
                     std::min<std::size_t>(bytes, constants.bytes.size()));
  }

  CUfunction functionOf(const Kernel& kernel, int sharedBytes) {
    Loaded& loaded = moduleOf(kernel);
    fillConstants(loaded, kernel.constants);
    auto& [handle, allowedSharedBytes] = loaded.functions[kernel.entry];
    if (!handle) {
      driver_.function(&handle, loaded.module.get(), qPrintable(kernel.entry));
      // More than 48 KiB of shared memory, static and dynamic together, needs an explicit opt-in.
      int staticBytes = 0;
      driver_.functionAttribute(&staticBytes, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, handle);
      allowedSharedBytes = std::max(0, (48 << 10) - staticBytes);
    }
    if (sharedBytes > allowedSharedBytes) {
      driver_.setFunctionAttribute(handle, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                                   sharedBytes);
      allowedSharedBytes = sharedBytes;
    }
    return handle;
  }

  DeviceInfo info_;
  Driver driver_;
  Context context_{driver_, info_};
  Owned<CUevent> start_ = makeEvent();
  Owned<CUevent> end_ = makeEvent();
  CudaBuffer cacheFiller_{driver_, 2 * context_.cacheBytes()};
  std::map<QString, Loaded> loaded_;
  std::optional<std::pair<CUfunction, Launch>> last_;
  std::optional<Driver::Call<decltype(cuTensorMapEncodeTiled)>> encodeTiles_;
  Owned<void*> pinned_{nullptr, driver_.releasePinned.unchecked()};
  std::unique_ptr<Blas> blas_;
  std::unique_ptr<Philox> philox_;
  std::unique_ptr<Primitives> primitives_;
};

}  // namespace

QList<DeviceInfo> findDevices() {
  const Driver driver;
  int count = 0;
  driver.deviceCount(&count);
  if (count == 0) throw Error(Code::NoDriver);

  QList<DeviceInfo> found;
  std::optional<Problem> obstacle;
  for (int index = 0; index < count; ++index) {
    const CUdevice device = deviceAt(driver, index);
    const int capability =
        10 * attribute(driver, device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
        attribute(driver, device, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    obstacle = obstacleFor(capability);
    if (obstacle) continue;
    QStringList libraries;
    if (cublasInstalled(capability)) libraries << "cuBLAS";
    if (curandInstalled(capability)) libraries << "cuRAND";
    if (runsBuiltInCode(capability)) libraries << "CUB";
    std::array<char, 256> name{};
    std::array<char, 32> pciAddress{};
    std::size_t memory = 0;
    driver.deviceName(name.data(), int{name.size()}, device);
    driver.pciAddress(pciAddress.data(), int{pciAddress.size()}, device);
    driver.totalMemory(&memory, device);
    found << DeviceInfo{
        .id = QString("cuda:%1").arg(index),
        .kind = DeviceKind::Cuda,
        .name = name.data(),
        .computeUnits = attribute(driver, device, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
        .capability = capability,
        .memoryBytes = static_cast<qint64>(memory),
        .pciAddress = pciAddress.data(),
        .libraries = libraries,
        .threadsPerUnit =
            attribute(driver, device, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
        .groupsPerUnit =
            attribute(driver, device, CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR),
        .isExclusive = attribute(driver, device, CU_DEVICE_ATTRIBUTE_COMPUTE_MODE) ==
                       CU_COMPUTEMODE_EXCLUSIVE_PROCESS};
  }
  if (found.isEmpty()) throw Error(required(obstacle));
  return found;
}

std::unique_ptr<Device> openDevice(const DeviceInfo& info) {
  return std::make_unique<CudaDevice>(info);
}

}  // namespace gpulab::cuda
