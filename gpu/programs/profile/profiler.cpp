#include "gpu/programs/profile/profiler.h"

#include <QRegularExpression>
#include <QResource>

#include "gpu/clock.h"
#include "gpu/programs/build/build_cache.h"
#include "gpu/programs/profile/probe_records.h"
#include "gpu/programs/server/handlers.h"

namespace gpulab::programs {
namespace {

constexpr auto probeLibrary = "libgpulab_probe.so", probeFolder = "probe", recordsFile = "records";

// Returns the compiler's output if the build fails.
std::optional<QString> buildProbe(const BuildDirectory& buildDirectory,
                                  const Toolchain::Cupti& cupti) {
  const QByteArray source = "#define MOST_CALLS " + QByteArray::number(Profile::mostCalls) + '\n' +
                            QResource(":/programs/profile/probe.cpp.in").uncompressedData();
  const QString file = buildDirectory.write(QString(probeFolder) + "/probe.cpp", source);
  const QString name = QString(probeFolder) + '/' + probeLibrary;
  const QFileInfo library(cupti.library);
  const BuildCache cache({source, buildDirectory.toolchain().identity().toUtf8(),
                          library.canonicalFilePath().toUtf8()});
  if (cache.restore(buildDirectory.path(name))) return {};

  const QDateTime started = QDateTime::currentDateTimeUtc();
  const ToolOutcome outcome = buildDirectory.run(buildDirectory.nvcc(
      {"-shared", "-O2", "-cudart=none", "-Xcompiler=-fPIC", "-I", cupti.headers, file, "-L",
       library.path(), "-l:" + library.fileName(), "-o", buildDirectory.path(name)}));
  if (outcome.failed()) return outcome.log.simplified();
  cache.store(buildDirectory.read(name), {}, started);
  return {};
}

// Debug information gives an inlined function without its namespace.
QString bareName(const QString& function) { return function.section('<', 0, 0).section("::", -1); }

}  // namespace

Profiler::Profiler(const BuildDirectory& buildDirectory, const UserFiles& files, Reporter& reporter)
    : buildDirectory_(buildDirectory),
      files_(files),
      reporter_(reporter),
      cupti_(buildDirectory.toolchain().cupti()) {
  if (!cupti_) {
    reporter.report({Cause::NotProfiled});
  } else if (const std::optional<QString> compilerOutput = buildProbe(buildDirectory, *cupti_)) {
    reporter.report({Cause::NotProfiled, {{key::text, *compilerOutput}}});
    cupti_.reset();
  }
}

// The probe is preloaded by file name and found through LD_LIBRARY_PATH, since LD_PRELOAD splits a
// path at its spaces.
void Profiler::attach(QProcessEnvironment& environment) {
  startedAt_ = steadySeconds();
  if (!cupti_) return;
  const auto extend = [&](const QString& name, const QString& more) {
    environment.insert(
        name, environment.value(name).isEmpty() ? more : more + ':' + environment.value(name));
  };
  extend("LD_LIBRARY_PATH",
         buildDirectory_.path(probeFolder) + ':' + QFileInfo(cupti_->library).path());
  extend("LD_PRELOAD", probeLibrary);
  environment.insert("GPULAB_PROFILE", buildDirectory_.path(recordsFile));
}

void Profiler::poll(const std::function<Reading()>& read) {
  constexpr int mostReadings = 15'000;
  const double seconds = steadySeconds() - startedAt_;
  const bool isDue =
      readings_.isEmpty() || seconds >= readings_.last().seconds + secondsBetweenReadings;
  if (read && isDue && readings_.size() < mostReadings)
    readings_.emplace_back(read()).seconds = seconds;
}

// The frames in the user's files at each address, from the innermost inlined function outwards.
QMap<quint64, QList<Profiler::Frame>> Profiler::framesAt(const QSet<quint64>& addresses) const {
  QStringList arguments{"--addresses", "--inlines", "--functions", "--exe",
                        buildDirectory_.path("program")};
  for (const quint64 address : addresses) arguments << QString::number(address, 16);
  // Run addr2line without the run's stop token: a stopped run still needs its source lines.
  const BuildDirectory unstopped(buildDirectory_.toolchain(), Confinement::None, {}, {});
  const QString answer =
      addresses.isEmpty() ? QString() : unstopped.run({"addr2line", arguments}).log;

  static const QRegularExpression place(R"(^(.*):(\d+)( \(.*\))?$)");
  QMap<quint64, QList<Frame>> frames;
  quint64 address = 0;
  QString function;
  for (const QString& line : answer.split('\n')) {
    const QRegularExpressionMatch match = place.match(line);
    if (line.startsWith("0x"))
      address = line.toULongLong(nullptr, 16);
    else if (!match.hasMatch())
      function = bareName(kernelNameOf(line.toStdString()));
    else if (const std::optional<QString> name = files_.nameOf(match.captured(1)))
      frames[address] << Frame{function, {*name, match.captured(2).toInt()}};
  }
  return frames;
}

// Each call is placed on the innermost line that is in one of the user's files. nvcc launches a
// kernel through a host function of the kernel's name and line, which is passed over.
void Profiler::placeCalls(ProgramLog& log, const QList<QList<quint64>>& backtraces) const {
  QSet<quint64> addresses;
  for (const QList<quint64>& each : backtraces) addresses += QSet(each.begin(), each.end());
  const QMap<quint64, QList<Frame>> framesByAddress = framesAt(addresses);
  QSet<QString> kernels;
  for (const LaunchRecord& launch : std::as_const(log.launches)) kernels << bareName(launch.kernel);

  for (qsizetype index = 0; index < backtraces.size(); ++index) {
    CallRecord& call = log.calls[index];
    QList<Frame> frames;
    for (const quint64 address : backtraces[index]) frames << framesByAddress.value(address);
    if (frames.size() > 1 && call.name == "cudaLaunchKernel" &&
        kernels.contains(frames.first().function))
      frames.removeFirst();
    call.where = frames.value(0).where;
  }
}

void Profiler::collect(const QString& hardware) {
  if (!cupti_) return;
  const ProbeRecords records = readProbeRecords(buildDirectory_.read(recordsFile));
  if (!records.began) return reporter_.report({Cause::NotProfiled, {{key::text, records.refusal}}});

  ProgramLog& log = reporter_.log();
  log.calls = records.calls;
  log.work = records.work;
  log.launches = records.launches;
  log.recordsLeftOut = records.isFull;
  placeCalls(log, records.backtraces);
  for (const WorkRecord& work : std::as_const(log.work)) {
    if (work.launch >= 0) log.launches[work.launch].where = log.whereOf(work);
  }
  log.profile = {hardware, {}, QDateTime::currentDateTimeUtc(), records.microseconds, readings_};

  if (records.failedCall < 0) return;
  const CallRecord& call = log.calls[records.failedCall];
  reporter_.report(
      Finding{Cause::GpuError, {{key::call, call.name}, {key::error, errorName(records.error)}}}
          .placeAt(call.where));
}

}  // namespace gpulab::programs
