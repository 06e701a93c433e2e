#include <QRegularExpression>

#include "gpu/compiler/compiler.h"
#include "gpu/debugger/archive.h"
#include "gpu/exercises/harness.h"
#include "gpu/required.h"
#include "gpu/run/compile_kernel.h"
#include "gpu/run/exercises/host_job.h"
#include "gpu/run/exercises/judge.h"
#include "gpu/simulator/analyses/last_writers.h"
#include "gpu/simulator/analyses/repeated_writes.h"
#include "gpu/simulator/context.h"

namespace gpulab {
namespace {

// One build of a kernel, run once on a case in a simulator of its own.
class CaseRun {
 public:
  CaseRun(const KernelFile& file, const AnswerKey& key, const CompiledKernel& compiled,
          const Case& given, const Stop& stop)
      : file_(file),
        task_(*file.custom()),
        key_(key),
        compiled_(compiled),
        given_(given),
        context_(std::make_shared<sim::Context>(stop, CheckLevel::All)) {
    context_->machine().endlessLoopSteps = context_->machine().mostSteps =
        stepLimitFor(4.0 * Exercise::mostCells);
  }

  void run(sim::Build build, bool keepsLaunch = false) {
    build == sim::Build::Debug ? context_->addObserver(lastWriters_) : context_->addCounter(effort);
    if (build == sim::Build::Debug) context_->addObserver(repeatedWrites_);
    const Ptx& ptx = required(compiled_.kernel.ptx);
    image_ = std::make_shared<sim::Image>(
        std::vector<sim::ImageUnit>{{ptx.optimised, ptx.debug, ptx.withoutShared}},
        [](const std::string& path) {
          return ('/' + path).ends_with(std::string("/") + compiler::sourceName) ? std::optional(0)
                                                                                 : std::nullopt;
        },
        context_->memory(), sim::limits::variableBytes);
    if (keepsLaunch) archive = std::make_shared<debugger::Archive>(context_, 0);
    try {
      for (const CustomTask::Array& array : task_.arrays()) place(array, *image_);
      const sim::ActiveLaunch launch{
          required(file_.launch).over(task_.covered.extentAt(given_.size, Exercise::mostCells)),
          arguments()};
      const std::string entry = compiled_.kernel.entry.toStdString();
      sim::LoadedKernel& kernel = image_->kernel(entry, build);
      if (archive) archive->addLaunch({compiled_.signature.name, entry, image_, launch});
      context_->run(kernel, launch);
    } catch (const sim::Halt& halt) {
      context_->findings().add(halt.finding);
      halted = true;
    }
    for (const CustomTask::Array& array : task_.outputs) {
      if (sim::Array* placed = arrays_.value(array.name))
        outputs[array.name] =
            QByteArray(reinterpret_cast<const char*>(placed->storage.data()), placed->bytes);
    }
  }

  // Reports unwritten and wrong outputs. If the exercise has a checker, an answer need not write
  // every cell.
  void inspectOutputs(const Judge& judge) {
    bool isComplete = true;
    for (const CustomTask::Array& array :
         key_.checker.isEmpty() ? task_.outputs : QList<CustomTask::Array>())
      isComplete &= !arrays_.contains(array.name) || inspect(*arrays_[array.name]);
    std::optional<Fault> fault = halted || !judge ? std::nullopt : judge(outputs);
    if (!fault) return;
    if (sim::Array* array = arrays_.value(fault->array)) {
      if (!isComplete && !array->storage.isDefined(fault->offset, 1)) return;
      fault->finding.site = lastWriters_.of(*array, fault->offset);
      fault->finding.cause = Cause::WrongCells;
    }
    context_->findings().add(fault->finding);
  }

  RunLog log() const {
    RunLog log{.findings = context_->findings().causesFirst(),
               .printed = QString::fromStdString(context_->machine().printed),
               .repeatedWrites = repeatedWrites_.details()};
    context_->tally().copyTo(log);
    return log;
  }

  bool halted = false;
  Arrays outputs;
  sim::Effort effort;
  std::shared_ptr<debugger::Archive> archive;

 private:
  // The student's __constant__ array may have another name, if it is the only one of its size.
  sim::Array& variableFor(const QString& name, qint64 bytes, sim::Image& image) const {
    static const QRegularExpression declared(
        R"(\.(const|global)\s+\.align\s+\d+\s+\.\w+\s+([\w$]+)(\[\d+\])?;)");
    QList<sim::Array*> fitting;
    for (const auto& match : declared.globalMatch(required(compiled_.kernel.ptx).debug)) {
      sim::Array* variable = image.variable(match.captured(2).toStdString());
      if (variable && match.captured(2) == name && variable->bytes >= bytes) return *variable;
      if (variable && match.captured(1) == "const" && variable->bytes == bytes) fitting << variable;
    }
    if (fitting.size() == 1 && !arrays_.values().contains(fitting.first())) return *fitting.first();
    const compiler::ValueType type = key_.types[name];
    throw sim::Halt{
        {Cause::WrongSignature,
         {{key::variable,
           QString("__constant__ %1 %2[%3];").arg(type.name, name).arg(bytes / type.bytes)}}}};
  }

  void place(const CustomTask::Array& array, sim::Image& image) {
    const QByteArray contents = key_.contentsOf(task_, array, given_);
    sim::Array& placed = task_.isVariable(array.name)
                             ? variableFor(array.name, contents.size(), image)
                             : context_->memory().add(shapeOf(array, key_, given_.size),
                                                      sim::Space::Global, contents.size());
    arrays_[array.name] = &placed;
    if (!task_.input(array.name) && !array.zeroed)
      return placed.storage.forget(0, placed.bytes, unwrittenByte);
    std::memcpy(placed.storage.data(), contents.constData(), contents.size());
    placed.storage.define(0, contents.size());
  }

  // The launch arguments as bytes. Each scalar is converted to the type that this kernel declares
  // for it.
  std::vector<QByteArray> arguments() const {
    std::vector<QByteArray> all;
    for (const compiler::Signature::Parameter& wanted : key_.signature.parameters) {
      compiler::ValueType type = compiler::ValueType::named(
          wanted.pointer ? "size_t" : compiled_.signature.parameters[std::ssize(all)].type);
      if (!type.isNumber()) type = key_.types[wanted.name];
      QByteArray& bytes = all.emplace_back(type.bytes, 0);
      type.write(bytes.data(), wanted.pointer
                                   ? static_cast<long double>(arrays_[wanted.name]->address)
                                   : harness::numbersOf(task_, given_.size)[wanted.name]);
    }
    return all;
  }

  // Looks for cells that nobody wrote, or that hold an undefined value. Returns false if it finds
  // one.
  bool inspect(const sim::Array& array) {
    if (array.storage.isDefined(0, array.bytes)) return true;
    const int cell = array.shape.cellBytes, part = std::gcd(cell, 4);
    QList<qint64> unwritten;
    for (qint64 at = 0; at < array.bytes; at += part) {
      const sim::Taint taint = array.storage.taint(at, part);
      if (taint && taint.origin != 0)
        context_->machine().reportUndefinedUse(lastWriters_.of(array, at).value_or(Site{}), taint,
                                               sim::Use::Output);
      else if (taint && !unwritten.endsWith(at / cell))
        unwritten << at / cell;
    }
    if (!unwritten.isEmpty() && !halted)
      context_->findings().add(
          {.cause = Cause::Unwritten,
           .details = {{key::count, unwritten.size()}, {key::cells, qint64{array.bytes / cell}}},
           .cell = sim::cellAt(array, unwritten.first() * cell)});
    return false;
  }

  const KernelFile& file_;
  const CustomTask& task_;
  const AnswerKey& key_;
  const CompiledKernel& compiled_;
  const Case& given_;
  sim::LastWriters lastWriters_;
  sim::RepeatedWrites repeatedWrites_;
  std::shared_ptr<sim::Context> context_;
  std::shared_ptr<sim::Image> image_;  // An undefined output may name one of its shared arrays.
  QMap<QString, sim::Array*> arrays_;
};

Attempt attemptKernel(const KernelFile& file, const AnswerKey& key, const CompiledKernel& compiled,
                      const Case& given, const Judge& judge, const AttemptOptions& setting) {
  CaseRun optimised(file, key, compiled, given, setting.stop);
  if (!judge) {
    optimised.run(sim::Build::Optimised);
    return {.outputs = optimised.outputs};
  }

  CaseRun debug(file, key, compiled, given, setting.stop);
  debug.run(sim::Build::Debug, setting.keepsLaunches);
  debug.inspectOutputs(judge);
  const RunLog faults = debug.log();
  if (debug.archive) debug.archive->seal();
  Attempt attempt{{.log = {.findings = faults.findings,
                           .printed = faults.printed,
                           .repeatedWrites = faults.repeatedWrites},
                   .archive = debug.archive},
                  debug.outputs};
  if (debug.halted) return attempt;

  optimised.run(sim::Build::Optimised);
  const RunLog counts = optimised.log();
  RunLog& log = attempt.check.log;
  attempt.check.counted = !optimised.halted;
  if (showsMisalignment(counts.findings, log.findings) ||
      (optimised.halted && log.findings.isEmpty()))
    log.findings = counts.findings;
  if (optimised.halted) return attempt;
  log.total = counts.total;
  log.byLine = counts.byLine;
  attempt.costs = costsOf(counts.total, optimised.effort);

  // A GPU runs the optimised code, so that must be right too.
  const bool isWrongAlready = !log.findings.isEmpty() && spoilsOutput(log.findings.last().kind());
  if (const auto fault = isWrongAlready || optimised.outputs == debug.outputs
                             ? std::nullopt
                             : judge(optimised.outputs)) {
    log.findings << fault->finding;
    attempt.outputs = optimised.outputs;
  }
  return attempt;
}

}  // namespace

CompiledAnswer exerciseKernel(const KernelFile& file, const AnswerKey& key,
                              const AttemptOptions& setting) {
  const CompiledKernel compiled =
      compileKernel(file, withPlainNumbers(key.signature), setting.stop);
  return {compiled.errors, compiled.firstHostLine, compiled.signature,
          [&, compiled](const Case& given, const Judge& judge) {
            return attemptKernel(file, key, compiled, given, judge, setting);
          }};
}

}  // namespace gpulab
