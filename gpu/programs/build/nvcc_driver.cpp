#include "gpu/programs/build/nvcc_driver.h"

#include "gpu/results/report_file.h"

namespace gpulab::programs {
namespace {

QString outputOf(const NvccArguments& arguments, const QString& usual) {
  return arguments.output.isEmpty() ? QDir(arguments.outputFolder).filePath(usual)
                                    : arguments.output;
}

void writeDependencies(const NvccArguments& arguments, const QString& object, QStringList paths) {
  const auto escaped = [](QString path) {
    return path.replace(' ', "\\ ").replace('#', "\\#").replace('$', "$$");
  };
  std::ranges::transform(paths, paths.begin(), escaped);
  QString text =
      (arguments.dependencyTarget.isEmpty() ? escaped(object) : arguments.dependencyTarget) + ": " +
      paths.join(" \\\n  ") + '\n';
  for (const QString& path : arguments.listsPhonyTargets ? paths.mid(1) : QStringList())
    text += '\n' + path + ":\n";
  const QFileInfo beside(object);
  saveFile(QFile::encodeName(text), arguments.dependencyFile.isEmpty()
                                        ? beside.dir().filePath(beside.completeBaseName() + ".d")
                                        : arguments.dependencyFile);
}

BuildResult compileEach(const Builder& builder, const NvccArguments& arguments,
                        const QMap<QString, Source>& sources) {
  BuildResult all;
  for (int unit = 0; const auto& [typed, source] : sources.asKeyValueRange()) {
    const QString object =
        QDir::cleanPath(outputOf(arguments, QFileInfo(typed).completeBaseName() + ".o"));
    const BuildResult built =
        builder.compile(source, typed, unit++, QFileInfo(object).absoluteFilePath());
    if (!built.failed() && arguments.listsDependencies)
      writeDependencies(arguments, object, built.dependencies);
    all.append(built);
  }
  return all;
}

}  // namespace

std::optional<BuildResult> actAsNvcc(const QStringList& tokens, const Toolchain& toolchain,
                                     const Stop& stop) {
  using Goal = NvccArguments::Goal;
  const NvccArguments arguments = NvccArguments::parse(tokens, QDir::currentPath());
  QMap<QString, Source> sources;
  for (const QString& input : arguments.inputs) {
    // Leave a missing file to the real nvcc, so that the user gets its usual message.
    if (!QFileInfo::exists(input)) return {};
    if (isSourceFile(input) || !arguments.language.isEmpty()) sources[input] = readSource(input);
  }
  if (arguments.goal == Goal::Other ||
      (arguments.goal == Goal::Objects && sources.size() > 1 && !arguments.output.isEmpty()))
    return {};

  const BuildDirectory buildDirectory(toolchain, Confinement::None, QDir::currentPath(), stop);
  const UserFiles files(QDir::currentPath(), sources.keys(), toolchain.headerFolders());
  const Builder builder(buildDirectory, arguments, files);
  if (arguments.goal == Goal::Objects) return compileEach(builder, arguments, sources);
  if (arguments.goal == Goal::DeviceLink)
    return builder.linkDeviceCode(QFileInfo(outputOf(arguments, "a_dlink.o")).absoluteFilePath());
  return builder.buildProgram(sources, outputOf(arguments, "a.out"));
}

}  // namespace gpulab::programs
