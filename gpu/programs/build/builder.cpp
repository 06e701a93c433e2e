#include "gpu/programs/build/builder.h"

#include <QRegularExpression>
#include <QThread>
#include <deque>
#include <future>

#include "gpu/programs/build/runtime_object.h"
#include "gpu/programs/build/stand_ins.h"

namespace gpulab::programs {
namespace {

// These flags make the compiler report each memory access of the host code to our runtime, and keep
// every caller's frame, so that a finding can have its line. We use ThreadSanitizer's hooks because
// AddressSanitizer's skip accesses that cannot be out of bounds, such as to a variable that a
// result was copied into.
constexpr auto hostInstrumentationFlags =
    "-Xcompiler=-fsanitize=thread,-U__SANITIZE_THREAD__,"
    "-Wno-tsan,-fno-optimize-sibling-calls,-fno-lto";

QStringList dependenciesIn(const QByteArray& rule) {
  static const QRegularExpression word(R"((\\ |[^\s\\])+)");
  QStringList paths;
  for (const QRegularExpressionMatch& match :
       word.globalMatch(QFile::decodeName(rule.mid(rule.indexOf(':') + 1))))
    paths << match.captured().replace("\\ ", " ");
  return paths;
}

}  // namespace

void BuildResult::append(const BuildResult& next) {
  if (next.failed() && !failed()) findings.clear();
  if (next.failed() || !failed()) findings << next.findings;
  status = std::max(status, next.status);
  log += next.log;
  dependencies << next.dependencies;
}

Builder::Builder(const BuildDirectory& buildDirectory, NvccArguments arguments,
                 const UserFiles& files, std::optional<int> capability)
    : buildDirectory_(buildDirectory),
      arguments_(std::move(arguments)),
      files_(files),
      capability_(capability),
      standIns_(installStandInHeaders(buildDirectory)) {}

BuildResult Builder::builtOf(const ToolOutcome& outcome) const {
  constexpr int mostMessages = 10;
  BuildResult built{outcome.status, outcome.log};
  if (outcome.gaveUp) {
    built.findings << Finding{
        Cause::CompilerGaveUp,
        {{key::seconds, confined::compilerSeconds}, {key::bytes, confined::compilerBytes}}};
    return built;
  }
  for (const Diagnostic& each : diagnosticsIn(outcome.log, files_)) {
    if (each.isError == built.failed() && built.findings.size() < mostMessages &&
        !built.findings.contains(each.finding()))
      built.findings << each.finding();
  }
  if (built.failed() && built.findings.isEmpty())
    built.findings << Diagnostic{true, {}, outcome.log.simplified()}.finding();
  return built;
}

// For the simulator, the object gets the -G build of the kernels as plain PTX, and a second run
// makes the optimised build. For a GPU, -g gives each call its line and changes no code.
QList<ToolRun> Builder::compilations(const QString& unit, const QStringList& input,
                                     bool isCuda) const {
  QStringList common = arguments_.options;
  common << "-Xcompiler=-idirafter," + standIns_;
  if (!arguments_.language.isEmpty()) common << "-x" << arguments_.language;
  const QStringList object{"-c",  "-MD",
                           "-MT", "object",
                           "-MF", buildDirectory_.path(unit + "/dependencies"),
                           "-o",  buildDirectory_.path(unit + '/' + compiledObject)};
  if (capability_)
    return {buildDirectory_.nvcc(common + arguments_.forRealGpu + object +
                                 QStringList{"-g", QString("-arch=sm_%1").arg(*capability_)} +
                                 input)};

  common << "-gencode=arch=compute_90,code=compute_90";
  QList<ToolRun> runs{buildDirectory_.nvcc(
      common + object + QStringList{"-G", "-g", "--no-compress", hostInstrumentationFlags} +
      input)};
  if (isCuda)
    runs << buildDirectory_.nvcc(
        common +
        QStringList{"-ptx", "-lineinfo", "-o", buildDirectory_.path(unit + '/' + optimisedPtx)} +
        input);
  return runs;
}

BuildResult Builder::compile(const Source& source, const QString& typed, int unit,
                             const QString& object) const {
  const QString folder = QString("unit%1").arg(unit);
  QDir().mkpath(buildDirectory_.path(folder));
  const QStringList input = stage(source, typed, folder, buildDirectory_);
  Prelude prelude;
  QList<ToolOutcome> outcomes =
      buildDirectory_.run(compilations(folder, input, arguments_.isCuda(typed)));
  while (outcomes.first().failed() &&
         prelude.learnFrom(diagnosticsIn(outcomes.first().log, files_))) {
    const QString preludeFile =
        buildDirectory_.write(folder + UserFiles::standInFolder + "prelude.h", prelude.text());
    outcomes = buildDirectory_.run(compilations(
        folder, QStringList{"-include", preludeFile} + input, arguments_.isCuda(typed)));
  }
  BuildResult built = builtOf(
      outcomes.first().failed() || !outcomes.last().failed() ? outcomes.first() : outcomes.last());
  if (built.failed()) return built;

  // Copies in the scratch folder are gone by the next build, so record their originals instead.
  const QStringList read = dependenciesIn(buildDirectory_.read(folder + "/dependencies"));
  built.dependencies << source.path;
  for (const QString& name : source.headers.keys())
    built.dependencies << QFileInfo(source.path).dir().filePath(name);
  for (const QString& path : buildDirectory_.isConfined() ? QStringList() : read) {
    const QString real = QFileInfo(files_.folder(), path).canonicalFilePath();
    if (!real.isEmpty() &&
        !real.startsWith(QFileInfo(buildDirectory_.path(".")).canonicalFilePath()))
      built.dependencies << real;
  }
  built.dependencies.removeDuplicates();
  built.findings << notesOnHeaders(built.dependencies + read.filter(UserFiles::standInFolder),
                                   files_)
                 << prelude.notes();
  if (capability_) {
    QFile::rename(buildDirectory_.path(folder + '/' + compiledObject), object);
  } else {
    built.append(builtOf(addRuntime(buildDirectory_, folder, object)));
  }
  return built;
}

QStringList Builder::archives() const {
  QStringList paths = arguments_.inputs.filter(QRegularExpression(R"(\.a$)"));
  for (const QString& folder : arguments_.libraryFolders) {
    for (const QString& option : arguments_.libraries)
      paths << folder + "/lib" + option.mid(2) + ".a";
  }
  paths.removeIf([&](const QString& path) { return !files_.folder().exists(path); });
  return paths;
}

BuildResult Builder::linkDeviceCode(const QString& object) const {
  static const QRegularExpression relocatableCode(R"(^__fatbinwrap_\w+)",
                                                  QRegularExpression::MultilineOption);
  const QString symbols =
      archives().isEmpty()
          ? QString()
          : buildDirectory_
                .run({"nm", QStringList{"--defined-only", "--format=posix", "--"} + archives()})
                .log;
  QStringList wanted;
  for (const QRegularExpressionMatch& match : relocatableCode.globalMatch(symbols))
    wanted << match.captured();
  wanted.removeDuplicates();
  return builtOf(addRuntime(buildDirectory_, "device-link", object, wanted));
}

BuildResult Builder::link(QStringList objects, bool hasRuntime,
                          const QString& executablePath) const {
  QStringList options = arguments_.options + arguments_.libraries;
  if (capability_)
    return builtOf(buildDirectory_.run(buildDirectory_.nvcc(
        objects + options + arguments_.forRealGpu +
        QStringList{QString("-arch=sm_%1").arg(*capability_), "-o", executablePath})));
  if (!hasRuntime || !archives().isEmpty()) {
    objects.prepend(buildDirectory_.path("device-link.o"));
    if (BuildResult linked = linkDeviceCode(objects.first()); linked.failed()) return linked;
  }
  options << "-gencode=arch=compute_90,code=compute_90" << "-cudart=none" << "-cudadevrt=none"
          << "--no-device-link" << "-o" << executablePath;
  return builtOf(buildDirectory_.run(buildDirectory_.nvcc(objects + options)));
}

// Each source takes two nvcc runs at once, so we compile half as many sources as there are cores.
BuildResult Builder::buildProgram(const QMap<QString, Source>& sources,
                                  const QString& executablePath) const {
  const auto together = static_cast<std::size_t>(std::max(1, QThread::idealThreadCount() / 2));
  BuildResult all;
  QStringList objects;
  std::deque<std::future<BuildResult>> running;
  const auto finishDownTo = [&](std::size_t count) {
    for (; running.size() > count; running.pop_front()) all.append(running.front().get());
  };
  for (const QString& input : arguments_.inputs) {
    const auto unit = static_cast<int>(objects.size());
    objects << (sources.contains(input) ? buildDirectory_.path(QString("unit%1.o").arg(unit))
                                        : input);
    if (!sources.contains(input)) continue;
    finishDownTo(together - 1);
    running.push_back(std::async(std::launch::async, [&, input, unit, object = objects.last()] {
      return compile(sources[input], input, unit, object);
    }));
  }
  finishDownTo(0);
  if (!all.failed()) all.append(link(objects, !sources.isEmpty(), executablePath));
  return all;
}

}  // namespace gpulab::programs
