#include "gpu/device/sim/simulated_device.h"

#include <QResource>

#include "gpu/debugger/archive.h"
#include "gpu/simulator/analyses/last_writers.h"
#include "gpu/simulator/analyses/repeated_writes.h"
#include "gpu/simulator/context.h"

namespace gpulab::sim {
namespace {

class SimulatedBuffer final : public Buffer {
 public:
  explicit SimulatedBuffer(Array& array) : array_(array) {}

  static Array& arrayOf(Buffer& buffer) { return static_cast<SimulatedBuffer&>(buffer).array_; }

  void write(std::size_t offset, std::span<const std::byte> bytes) override {
    std::memcpy(array_.storage.data() + offset, bytes.data(), bytes.size());
    array_.storage.define(offset, bytes.size());
  }
  void read(std::size_t offset, std::span<std::byte> bytes) override {
    std::memcpy(bytes.data(), array_.storage.data() + offset, bytes.size());
  }
  void fill(std::byte value) override {
    poison(value);
    array_.storage.define(0, array_.bytes);
  }
  void poison(std::byte value) override {
    array_.storage.forget(0, array_.bytes, static_cast<std::uint8_t>(value));
  }

 private:
  Array& array_;
};

Ptx ptxOf(const Kernel& kernel) {
  if (kernel.ptx) return *kernel.ptx;
  return {QResource(kernel.builtAs("ptx")).uncompressedData(),
          QResource(kernel.builtAs("debug.ptx")).uncompressedData()};
}

template <typename Value>
QByteArray bytesOf(Value value) {
  const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
  return {bytes.data(), bytes.size()};
}

QByteArray bytesOf(const Pointer& pointer) {
  return bytesOf(SimulatedBuffer::arrayOf(*pointer.buffer).address + pointer.offset);
}

class Interpreter final : public Simulator {
 public:
  explicit Interpreter(const Options& options)
      : build_(options.build),
        vectors_(options.vectors),
        context_(std::make_shared<Context>(options.stop, options.check, options.cores)) {
    Machine& machine = context_->machine();
    if (options.stepLimit) machine.endlessLoopSteps = machine.mostSteps = *options.stepLimit;
    machine.progress.listener = options.progressed;
    context_->addObserver(lastWriters_);
    if (build_ == Build::Debug) context_->addObserver(repeatedWrites_);
    if (options.counter) context_->addCounter(*options.counter);
    if (options.keepsLaunches) archive_ = std::make_shared<debugger::Archive>(context_, 0);
  }

  const DeviceInfo& info() const override { return info_; }
  qint64 freeBytes() override { return info_.memoryBytes; }

  double time(const std::function<void()>&) override { throw Error(Code::NeedsGpu); }
  void finish() override {}
  void evictCache() override {}

  std::unique_ptr<Buffer> allocate(std::size_t bytes) override {
    return std::make_unique<SimulatedBuffer>(
        context_->memory().add({unnamedBuffer, {0}}, Space::Global, bytes));
  }

  void copy(Pointer from, Pointer to, std::size_t bytes) override {
    SimulatedBuffer::arrayOf(*to.buffer)
        .storage.copy(to.offset, SimulatedBuffer::arrayOf(*from.buffer).storage, from.offset,
                      bytes);
  }

  void launch(const Kernel& kernel, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    if (halted_) return;
    try {
      ActiveLaunch active{launch};
      for (const Argument& argument : arguments)
        active.arguments.push_back(
            std::visit([](const auto& value) { return bytesOf(value); }, argument));
      const std::shared_ptr<Image> image = imageOf(kernel);
      if (Array* variable =
              kernel.constants.bytes.isEmpty() ? nullptr : image->variable(kernel.constants.name))
        SimulatedBuffer(*variable).write(
            0, std::as_bytes(std::span(
                   kernel.constants.bytes.constData(),
                   std::min<std::size_t>(variable->bytes, kernel.constants.bytes.size()))));
      LoadedKernel& loaded = image->kernel(kernel.entry.toStdString(), build_);
      if (archive_) archive_->addLaunch({kernel.entry, kernel.entry.toStdString(), image, active});
      context_->run(loaded, active);
    } catch (const Halt& halt) {
      context_->findings().add(halt.finding);
      halted_ = true;
    }
  }

  void name(Buffer& buffer, const Shape& shape) override {
    SimulatedBuffer::arrayOf(buffer).shape = shape;
  }

  void inspectOutput(Buffer& buffer) override {
    const Array& array = SimulatedBuffer::arrayOf(buffer);
    qint64 unwritten = 0;
    QString first;
    if (array.storage.isDefined(0, array.bytes)) return;
    for (std::int64_t at = 0; at + 4 <= array.bytes; at += 4) {
      const Taint taint = array.storage.taint(at, 4);
      if (!taint) continue;
      if (taint.origin != 0) {
        context_->machine().reportUndefinedUse(lastWriters_.of(array, at).value_or(Site{}), taint,
                                               Use::Output);
      } else if (unwritten++ == 0) {
        first = cellAt(array, at);
      }
    }
    if (unwritten > 0 && !halted_)
      context_->findings().add({Cause::Unwritten,
                                {{key::count, unwritten}, {key::cells, qint64{array.bytes / 4}}},
                                {},
                                {},
                                first});
  }

  bool blameWrongCell(Buffer& buffer, qint64 cell, const Details& details) override {
    const Array& array = SimulatedBuffer::arrayOf(buffer);
    if (array.storage.taint(4 * cell, 4)) return false;
    context_->findings().add({Cause::WrongCells,
                              details,
                              lastWriters_.of(array, 4 * cell),
                              {},
                              cellAt(array, 4 * cell)});
    return true;
  }

  bool halted() const override { return halted_; }

  RunLog log() override {
    RunLog log{.findings = context_->findings().causesFirst(),
               .printed = QString::fromStdString(context_->machine().printed),
               .coverage = context_->coverage(),
               .repeatedWrites = repeatedWrites_.details()};
    context_->tally().copyTo(log);
    return log;
  }

  std::shared_ptr<debugger::Archive> takeArchive() override {
    if (archive_) archive_->seal();
    return archive_;
  }

 private:
  std::shared_ptr<Image> imageOf(const Kernel& kernel) {
    const QString key = kernel.builtAs("ptx");
    if (const auto found = images_.find(key); found != images_.end()) return found->second;
    const Ptx ptx = ptxOf(kernel);
    const FileNumbering kernelFileOnly =
        [ending = '/' + kernel.source.section('/', -1).toStdString()](const std::string& path) {
          return ('/' + path).ends_with(ending) ? std::optional(0) : std::nullopt;
        };
    return images_[key] = std::make_shared<Image>(
               std::vector<ImageUnit>{{ptx.optimised, ptx.debug, ptx.withoutShared}},
               kernelFileOnly, context_->memory(), limits::variableBytes, vectors_);
  }

  DeviceInfo info_ = describe();
  Build build_;
  VectorSet vectors_;
  std::shared_ptr<Context> context_;
  std::map<QString, std::shared_ptr<Image>> images_;
  bool halted_ = false;
  LastWriters lastWriters_;
  RepeatedWrites repeatedWrites_;
  std::shared_ptr<debugger::Archive> archive_;
};

}  // namespace

// It follows an H100's rules, and experiments size their launches for one.
DeviceInfo describe() {
  return {.id = "sim",
          .kind = DeviceKind::Simulator,
          .name = "PTX",
          .computeUnits = limits::units,
          .capability = 90,
          .memoryBytes = 1 << 30,
          .threadsPerUnit = limits::threadsPerUnit,
          .groupsPerUnit = limits::blocksPerUnit};
}

std::unique_ptr<Simulator> Simulator::open(const Options& options) {
  return std::make_unique<Interpreter>(options);
}

}  // namespace gpulab::sim
