#include "gpu/programs/run_program.h"

#include <unistd.h>

#include <QDateTime>
#include <QRegularExpression>

#include "gpu/os/process.h"
#include "gpu/problem.h"
#include "gpu/programs/build/build_cache.h"
#include "gpu/programs/profile/profiler.h"
#include "gpu/programs/supervisor.h"
#include "gpu/required.h"
#include "gpu/runtime/protocol.h"

namespace gpulab::programs {
namespace {

QMap<QString, Source> sourcesOf(const ProgramRequest& request) {
  QMap<QString, Source> sources;
  for (const QString& typed : request.sources) {
    const QString path = QDir(request.folder).filePath(typed);
    const bool isEdited = request.text && typed == request.sources.first();
    if (!isEdited && !isSourceFile(typed) && QFileInfo(path).isFile()) continue;
    Source& source = sources[typed] =
        isEdited ? Source{QFileInfo(path).absoluteFilePath(), request.text->toUtf8(), true}
                 : readSource(QDir::cleanPath(request.folder.isEmpty() ? typed : path));
    if (request.confinement != Confinement::None) gatherHeaders(source);
    if (request.sharesFolder)
      source.headers.removeIf([](const auto& each) { return each.key().endsWith(".cu"); });
  }
  return sources;
}

NvccArguments argumentsOf(const ProgramRequest& request, const QMap<QString, Source>& sources) {
  QStringList tokens;
  for (const Source& source : sources)
    tokens << optionsOnFirstLine(QTextStream(source.contents).readAll());
  if (request.confinement != Confinement::None) requireHarmless(tokens);
  NvccArguments arguments = NvccArguments::parse(tokens + request.nvccOptions, request.folder);
  arguments.inputs = request.sources + arguments.inputs;
  return arguments;
}

// Changes to the user's objects and libraries are not tracked, so a build that uses any is not
// cached.
bool isCacheable(const NvccArguments& arguments, const QMap<QString, Source>& sources) {
  return sources.size() == arguments.inputs.size() &&
         arguments.options
             .filter(QRegularExpression("^(-L|--library-path|-Xlinker|--linker-options)"))
             .isEmpty();
}

QByteArrayList recipeOf(const ProgramRequest& request, const NvccArguments& arguments,
                        const QMap<QString, Source>& sources, const Toolchain& toolchain) {
  const QStringList settings =
      QStringList{toolchain.identity(),
                  QDir(request.folder).absolutePath(),
                  arguments.language,
                  QString::number(static_cast<int>(request.confinement)),
                  request.gpu ? QString("sm_%1 -g").arg(request.gpu->capability) : "0",
                  qEnvironmentVariable("CPATH"),
                  qEnvironmentVariable("NVCC_PREPEND_FLAGS"),
                  qEnvironmentVariable("NVCC_APPEND_FLAGS")} +
      arguments.inputs + arguments.options + arguments.libraries + arguments.forRealGpu;
  QByteArrayList recipe{settings.join('\n').toUtf8()};
  for (const Source& source : sources) {
    // A new header beside the source may take a stand-in's place.
    recipe << source.contents << QFileInfo(source.path).dir().entryList({"*.h"}).join('/').toUtf8()
           << source.headers.values();
  }
  return recipe;
}

// Returns false if it cannot be built.
bool build(const ProgramRequest& request, QMap<QString, Source> sources,
           const BuildDirectory& buildDirectory, const UserFiles& files, Reporter& reporter) {
  const NvccArguments arguments = argumentsOf(request, sources);
  for (const QString& input : arguments.inputs) {
    if (!sources.contains(input) && isSourceFile(input))
      sources[input] = readSource(QDir(request.folder).filePath(input));
  }
  const BuildCache cache(recipeOf(request, arguments, sources, buildDirectory.toolchain()));
  const QString executablePath = buildDirectory.path("program");
  BuildResult built;
  if (const auto remarks = cache.restore(executablePath)) {
    built.findings = *remarks;
  } else {
    const QDateTime started = QDateTime::currentDateTimeUtc();
    built = Builder(buildDirectory, arguments, files,
                    request.gpu ? std::optional(request.gpu->capability) : std::nullopt)
                .buildProgram(sources, executablePath);
    if (!built.failed() && isCacheable(arguments, sources))
      cache.store(buildDirectory.read("program"), built, started);
  }
  for (const Finding& finding : built.findings) reporter.report(finding);
  return !built.failed() &&
         QFile::setPermissions(executablePath, QFile::ReadOwner | QFile::ExeOwner);
}

QString assemble(const QByteArray& ptx, Confinement confinement, const Stop& stop) {
  QString report;
  problemIn([&] {
    const BuildDirectory buildDirectory(Toolchain::find(), confinement, {}, stop);
    report = buildDirectory
                 .run({buildDirectory.toolchain().tool("ptxas"),
                       {"-v", "-arch=sm_90",
                        ptx.contains("\n.extern .func") && ptx.contains("\n.visible .func") ? "-c"
                                                                                            : "-O3",
                        "-o", buildDirectory.path("kernels.cubin"),
                        buildDirectory.write("kernels.ptx", ptx)}})
                 .log;
  });
  return report;
}

}  // namespace

QMap<QString, QByteArray> filesOf(const ProgramRequest& request) {
  ProgramRequest whole = request;
  for (const Source& source : sourcesOf(request)) {
    for (const QString& word : optionsOnFirstLine(QTextStream(source.contents).readAll())) {
      if (isSourceFile(word) && QDir(request.folder).exists(word)) whole.sources << word;
    }
  }

  QMap<QString, QByteArray> files;
  QMap<QString, Source> sources = sourcesOf(whole);
  for (const auto& [typed, source] : sources.asKeyValueRange()) {
    gatherHeaders(source);
    for (const auto& [name, contents] : source.headers.asKeyValueRange())
      files[QDir::cleanPath(QFileInfo(typed).dir().filePath(name))] = contents;
  }
  for (const auto& [typed, source] : sources.asKeyValueRange()) files[typed] = source.contents;
  return files;
}

ProgramLog runProgram(const ProgramRequest& request, const Stop& stop,
                      const ProgramListener& listener) {
  const QMap<QString, Source> sources = sourcesOf(request);
  const BuildDirectory buildDirectory(Toolchain::find(), request.confinement, request.folder, stop);
  ServerOptions options{
      UserFiles(request.folder, request.sources, buildDirectory.toolchain().headerFolders())};
  options.assemble = [&](const QByteArray& ptx) {
    return assemble(ptx, request.confinement, stop);
  };
  options.check = request.check;
  options.watchedLines = request.watchedLines;
  options.keepsLaunchesFrom = request.keepsLaunchesFrom;
  options.watched = listener.watched;
  options.progressed = listener.progressed;
  options.counter = listener.counter;
  if (buildDirectory.isConfined()) {
    options.endlessLoopSteps = confined::endlessLoopSteps;
    options.deviceBytes = confined::deviceBytes;
  }
  ProgramLog log{request.sources.first()};
  if (request.gpu) log.device = QString("cuda:%1").arg(request.gpu->index);
  Reporter reporter(log, listener.found);
  const QMap<QString, QByteArray> files =
      request.keepsSources ? filesOf(request) : QMap<QString, QByteArray>();
  for (const auto& [name, contents] : files.asKeyValueRange())
    log.sources[name] = QTextStream(contents).readAll();
  if (!build(request, sources, buildDirectory, options.files, reporter)) return log;

  std::optional<Profiler> profiler;
  if (request.gpu && request.gpu->isProfiled)
    profiler.emplace(buildDirectory, options.files, reporter);
  supervise({request, buildDirectory, options, listener, reporter, profiler ? &*profiler : nullptr},
            stop);
  if (profiler) profiler->collect(required(request.gpu).name);
  return log;
}

bool serveParent(const ProgramListener& listener, CheckLevel check) {
  os::endWithParent();
  QStringList libraries;
  problemIn([&] { libraries = Toolchain::find().headerFolders(); });
  ProgramLog log;
  Reporter reporter(log, listener.found);
  const ServerOptions options{
      .files = {QDir::currentPath(), {}, libraries},
      .check = check,
      .progressed = listener.progressed,
      .assemble = [](const QByteArray& ptx) { return assemble(ptx, Confinement::None, {}); },
      .reportsInExitStatus = true};
  return !serve(runtime::serverSocket, getppid(), options, reporter).otherVersion;
}

}  // namespace gpulab::programs
