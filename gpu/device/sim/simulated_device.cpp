#include "gpu/device/sim/simulated_device.h"

#include <QResource>

#include "gpu/simulator/analyses/authors.h"
#include "gpu/simulator/analyses/barriers.h"
#include "gpu/simulator/analyses/bounds.h"
#include "gpu/simulator/analyses/divergence.h"
#include "gpu/simulator/analyses/races.h"
#include "gpu/simulator/analyses/recorder.h"
#include "gpu/simulator/analyses/traffic.h"
#include "gpu/simulator/analyses/undefined_values.h"
#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/launch_rules.h"
#include "gpu/simulator/ptx/tokens.h"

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

std::string_view viewOf(const QByteArray& bytes) { return {bytes.begin(), bytes.end()}; }

class Interpreter final : public Simulator {
 public:
  explicit Interpreter(const Options& options)
      : build_(options.build), machine_(options.stepLimit, options.stop) {
    machine_.observers = {&bounds_,  &barriers_, &races_,     &undefinedValues_,
                          &authors_, &traffic_,  &divergence_};
    if (options.trace) machine_.observers.push_back(&recorder_.emplace(*options.trace));
  }

  const DeviceInfo& info() const override { return info_; }
  qint64 freeBytes() override { return info_.memoryBytes; }

  double time(const std::function<void()>&) override { throw Error(Code::NeedsGpu); }
  void finish() override {}
  void evictCache() override {}

  std::unique_ptr<Buffer> allocate(std::size_t bytes) override {
    return std::make_unique<SimulatedBuffer>(memory_.add({"buffer", {0}}, Space::Global, bytes));
  }

  void copy(Pointer from, Pointer to, std::size_t bytes) override {
    const std::uint8_t* source =
        SimulatedBuffer::arrayOf(*from.buffer).storage.data() + from.offset;
    to.buffer->write(to.offset, std::as_bytes(std::span(source, bytes)));
  }

  void launch(const Kernel& kernel, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    if (recorder_) recorder_->noteStartingValues();
    if (halted_) return;
    try {
      Program& program = programOf(kernel);
      std::vector<QByteArray> sized;
      for (const Argument& each : arguments)
        sized.emplace_back(std::holds_alternative<int>(each) ? 4 : 8, 0);
      checkLaunch(program, launch, sized);
      pass(arguments, program);
      program.setDynamicSharedBytes(launch.sharedBytes);
      machine_.program = &program;
      machine_.launch = launch;
      runGrid(machine_);
    } catch (const Halt& halt) {
      findings_.add(halt.finding);
      halted_ = true;
    }
  }

  void name(Buffer& buffer, const Shape& shape) override {
    Array& array = SimulatedBuffer::arrayOf(buffer);
    array.shape = shape;
    if (recorder_) recorder_->show(array);
  }

  void inspectOutput(Buffer& buffer) override {
    const Array& array = SimulatedBuffer::arrayOf(buffer);
    qint64 unwritten = 0;
    QString first;
    for (std::int64_t at = 0; at + 4 <= array.bytes; at += 4) {
      const Taint taint = array.storage.taint(at, 4);
      if (!taint) continue;
      if (taint.origin != 0) {
        machine_.tellUse(authors_.of(array, at).value_or(Site{}), taint, Use::Output);
      } else if (unwritten++ == 0) {
        first = cellAt(array, at);
      }
    }
    if (unwritten > 0 && !halted_)
      findings_.add({Cause::Unwritten,
                     {{"count", unwritten}, {"cells", qint64{array.bytes / 4}}},
                     {},
                     {},
                     first});
  }

  bool blameWrongCell(Buffer& buffer, qint64 cell, const QVariantMap& details) override {
    const Array& array = SimulatedBuffer::arrayOf(buffer);
    if (array.storage.taint(4 * cell, 4)) return false;
    findings_.add(
        {Cause::WrongCells, details, authors_.of(array, 4 * cell), {}, cellAt(array, 4 * cell)});
    return true;
  }

  bool halted() const override { return halted_; }

  RunLog log() override {
    RunLog log{.findings = findings_.causesFirst(),
               .printed = QString::fromStdString(machine_.printed)};
    tally_.copyTo(log);
    if (recorder_) recorder_->finish(log);
    return log;
  }

 private:
  Program& programOf(const Kernel& kernel) {
    const QString key = kernel.builtAs(kernel.entry);
    if (const auto found = programs_.find(key); found != programs_.end()) return found->second;
    const Ptx ptx = ptxOf(kernel);
    try {
      Module module = parsePtx(viewOf(build_ == Build::Debug ? ptx.debug : ptx.optimised),
                               viewOf(ptx.debug), kernel.source.section('/', -1).toStdString());
      nameSharedArrays(module, viewOf(ptx.withoutShared));
      return programs_.try_emplace(key, std::move(module), kernel.entry.toStdString(), memory_)
          .first->second;
    } catch (const NotUnderstood& problem) {
      throw Halt{{Cause::UnknownInstruction, {{"text", problem.what()}}}};
    }
  }

  static void pass(const std::vector<Argument>& arguments, Program& program) {
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      Storage& parameter = program.variable(program.kernel().parameters.arguments[i].index).storage;
      if (const auto* pointer = std::get_if<Pointer>(&arguments[i])) {
        parameter.store(0, 8, SimulatedBuffer::arrayOf(*pointer->buffer).address + pointer->offset);
      } else if (const auto* wide = std::get_if<qint64>(&arguments[i])) {
        parameter.store(0, 8, *wide);
      } else {
        parameter.store(0, 4, std::get<int>(arguments[i]));
      }
    }
  }

  DeviceInfo info_ = describe();
  Build build_;
  GlobalMemory memory_;
  std::map<QString, Program> programs_;
  Machine machine_;
  bool halted_ = false;

  Findings findings_;
  Tally tally_;
  Bounds bounds_{findings_};
  Barriers barriers_{findings_};
  Races races_{findings_};
  UndefinedValues undefinedValues_{findings_};
  Authors authors_;
  Traffic traffic_{tally_};
  Divergence divergence_{tally_};
  std::optional<Recorder> recorder_;
};

}  // namespace

// It follows an H100's rules, and experiments size their launches for one.
DeviceInfo describe() {
  return {.id = "sim",
          .kind = DeviceKind::Simulator,
          .name = "PTX",
          .computeUnits = 132,
          .capability = 90,
          .memoryBytes = 64 << 20,
          .threadsPerUnit = 2048,
          .groupsPerUnit = 32};
}

std::unique_ptr<Simulator> Simulator::open(const Options& options) {
  return std::make_unique<Interpreter>(options);
}

}  // namespace gpulab::sim
