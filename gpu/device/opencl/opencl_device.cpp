#include <QFile>
#include <map>

#include "gpu/device/opencl/api.h"
#include "gpu/device/opencl/opencl.h"

namespace gpulab::opencl {
namespace {

// An in-order queue that remembers the first and the last of its commands, for timing.
class Queue {
 public:
  Queue(const cl::Context& context, const cl::Device& device)
      : queue_(context, device, CL_QUEUE_PROFILING_ENABLE),
        resolution_(std::max<cl_ulong>(1, device.getInfo<CL_DEVICE_PROFILING_TIMER_RESOLUTION>())) {
  }

  template <typename Command>
  void add(const Command& command) {
    cl::Event event;
    guarded([&] { command(queue_, &event); });
    if (!first_()) first_ = event;
    last_ = event;
  }

  void finish() {
    guarded([this] { queue_.finish(); });
  }

  double time(const std::function<void()>& work) {
    first_ = cl::Event();
    work();
    finish();
    const cl_ulong nanoseconds = guarded([this] {
      return last_.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
             first_.getProfilingInfo<CL_PROFILING_COMMAND_START>();
    });
    return static_cast<double>(std::max(nanoseconds, resolution_)) / 1e6;
  }

 private:
  cl::CommandQueue queue_;
  cl_ulong resolution_;
  cl::Event first_, last_;
};

class OpenClBuffer final : public Buffer {
 public:
  OpenClBuffer(const cl::Context& context, Queue& queue, std::size_t size)
      : queue_(queue), size_(size), memory_(context, CL_MEM_READ_WRITE, size) {}

  static OpenClBuffer& of(Pointer pointer) { return *static_cast<OpenClBuffer*>(pointer.buffer); }

  void write(std::size_t offset, std::span<const std::byte> bytes) override {
    queue_.add([&](cl::CommandQueue& queue, cl::Event* event) {
      queue.enqueueWriteBuffer(memory_, true, offset, bytes.size(), bytes.data(), nullptr, event);
    });
  }
  void read(std::size_t offset, std::span<std::byte> bytes) override {
    queue_.add([&](cl::CommandQueue& queue, cl::Event* event) {
      queue.enqueueReadBuffer(memory_, true, offset, bytes.size(), bytes.data(), nullptr, event);
    });
  }
  void fill(std::byte value) override {
    const cl_uint word = std::to_integer<cl_uint>(value) * 0x01010101;
    queue_.add([&](cl::CommandQueue& queue, cl::Event* event) {
      queue.enqueueFillBuffer(memory_, word, 0, size_, nullptr, event);
    });
  }

  const cl::Buffer& whole() const { return memory_; }

  // OpenCL 1.2 has no pointer into a buffer. The offset must be a multiple of 512 bytes.
  cl::Buffer from(std::size_t offset) {
    const cl_buffer_region region{offset, size_ - offset};
    return offset == 0
               ? memory_
               : memory_.createSubBuffer(CL_MEM_READ_WRITE, CL_BUFFER_CREATE_TYPE_REGION, &region);
  }

 private:
  Queue& queue_;
  std::size_t size_;
  cl::Buffer memory_;
};

class OpenClDevice final : public Device {
 public:
  OpenClDevice(DeviceInfo info, cl::Device device)
      : info_(std::move(info)), device_(std::move(device)) {}

  const DeviceInfo& info() const override { return info_; }

  // OpenCL cannot report free memory, so this is the total.
  qint64 freeBytes() override { return info_.memoryBytes; }

  std::unique_ptr<Buffer> allocate(std::size_t bytes) override {
    return guarded([&] {
      if (const cl_ulong most = device_.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(); bytes > most) {
        throw Error(Code::DeviceMemory,
                    {{key::needed, qint64(bytes)}, {key::largestBuffer, qint64(most)}});
      }
      return std::make_unique<OpenClBuffer>(context_, queue_, bytes);
    });
  }

  int largestGroupOf(const Kernel& kernel) override {
    // NVIDIA's driver reports 256 for every kernel, yet runs larger work-groups.
    if (info_.platform.startsWith("NVIDIA")) return info_.largestGroup;
    return guarded([&] {
      return static_cast<int>(compile(kernel).getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device_));
    });
  }

  void launch(const Kernel& kernel, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    if (const int most = largestGroupOf(kernel); launch.block.volume() > most)
      throw Error(Code::GroupTooLarge,
                  {{key::threads, launch.block.volume()}, {key::maximum, most}});
    queue_.add([&](cl::CommandQueue& queue, cl::Event* event) {
      cl::Kernel& compiled = compile(kernel);
      std::vector<cl::Buffer> parts;
      cl_uint index = 0;
      for (const Argument& argument : arguments) {
        std::visit(
            [&]<typename Value>(const Value& value) {
              if constexpr (std::is_same_v<Value, Pointer>) {
                compiled.setArg(index++,
                                parts.emplace_back(OpenClBuffer::of(value).from(value.offset)));
              } else if constexpr (std::is_integral_v<Value>) {
                compiled.setArg(index++, value);
              }
            },
            argument);
      }
      if (launch.sharedBytes > 0) compiled.setArg(index, cl::Local(launch.sharedBytes));

      const auto& [grid, block, sharedBytes] = launch;
      const bool open = block.x == Launch::driverChooses;
      queue.enqueueNDRangeKernel(
          compiled, cl::NullRange,
          open ? cl::NDRange(grid.x)
               : cl::NDRange(cl::size_type(grid.x) * block.x, cl::size_type(grid.y) * block.y,
                             cl::size_type(grid.z) * block.z),
          open ? cl::NullRange : cl::NDRange(block.x, block.y, block.z), nullptr, event);
    });
  }

  void copy(Pointer from, Pointer to, std::size_t bytes) override {
    queue_.add([&](cl::CommandQueue& queue, cl::Event* event) {
      queue.enqueueCopyBuffer(OpenClBuffer::of(from).whole(), OpenClBuffer::of(to).whole(),
                              from.offset, to.offset, bytes, nullptr, event);
    });
  }

  void finish() override { queue_.finish(); }
  double time(const std::function<void()>& work) override { return queue_.time(work); }

  // A CPU's cache is left warm, as it is for the CPU variants. Some drivers report only a GPU's
  // first level of cache, so the filler has a fixed size.
  void evictCache() override {
    if (info_.isCpu) return;
    if (!cacheFiller_) cacheFiller_ = allocate(128 << 20);
    cacheFiller_->fill({});
  }

 private:
  cl::Kernel& compile(const Kernel& kernel) {
    const QString key = kernel.builtAs("cl") + ':' + kernel.entry;
    if (const auto found = compiled_.find(key); found != compiled_.end()) return found->second;
    QFile file(openClSourceOf(kernel.source));
    if (!file.open(QIODevice::ReadOnly)) throw Error(Code::NeedsCuda);
    const cl::Program program(context_, file.readAll().toStdString());
    const QString macro = kernel.definition.isEmpty() ? "" : " -D" + kernel.definition;
    try {
      program.build(qPrintable("-cl-std=CL1.2" + macro));
    } catch (const cl::BuildError&) {
      const QString log(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device_).c_str());
      throw Error(Code::BuildFailed, {{key::source, file.fileName().section('/', -1)},
                                      {key::log, log.trimmed().left(4000)}});
    }
    return compiled_[key] = cl::Kernel(program, qPrintable(kernel.entry));
  }

  DeviceInfo info_;
  cl::Device device_;
  cl::Context context_{device_};
  Queue queue_{context_, device_};
  std::map<QString, cl::Kernel> compiled_;
  std::unique_ptr<Buffer> cacheFiller_;
};

}  // namespace

std::unique_ptr<Device> openDevice(const DeviceInfo& info) {
  return guarded([&] {
    return std::make_unique<OpenClDevice>(info,
                                          usableDevices().at(info.id.section(':', 1).toInt()));
  });
}

}  // namespace gpulab::opencl
