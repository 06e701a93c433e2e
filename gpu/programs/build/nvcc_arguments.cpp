#include "gpu/programs/build/nvcc_arguments.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include "gpu/text_file.h"

namespace gpulab::programs {
namespace {

// An option in its short spelling, and as it was typed.
struct NvccOption {
  QString name, value;
  QStringList tokens;
};

// nvcc's options that take a value, each as its long and its short spelling.
constexpr auto valuedOptions =
    std::to_array<std::pair<const char*, const char*>>({{"output-file", "o"},
                                                        {"pre-include", "include"},
                                                        {"library", "l"},
                                                        {"define-macro", "D"},
                                                        {"undefine-macro", "U"},
                                                        {"include-path", "I"},
                                                        {"system-include", "isystem"},
                                                        {"library-path", "L"},
                                                        {"output-directory", "odir"},
                                                        {"compiler-bindir", "ccbin"},
                                                        {"archiver-binary", "arbin"},
                                                        {"cudart", "cudart"},
                                                        {"cudadevrt", "cudadevrt"},
                                                        {"libdevice-directory", "ldir"},
                                                        {"target-directory", "target-dir"},
                                                        {"optimize", "O"},
                                                        {"dopt", "dopt"},
                                                        {"ftemplate-depth", "ftemplate-depth"},
                                                        {"x", "x"},
                                                        {"std", "std"},
                                                        {"compiler-options", "Xcompiler"},
                                                        {"linker-options", "Xlinker"},
                                                        {"archive-options", "Xarchive"},
                                                        {"ptxas-options", "Xptxas"},
                                                        {"nvlink-options", "Xnvlink"},
                                                        {"fatbin-options", "Xfatbin"},
                                                        {"cudafe-options", "Xcudafe"},
                                                        {"threads", "t"},
                                                        {"split-compile", "split-compile"},
                                                        {"keep-dir", "keep-dir"},
                                                        {"time", "time"},
                                                        {"run-args", "run-args"},
                                                        {"machine", "m"},
                                                        {"dependency-target-name", "MT"},
                                                        {"dependency-output", "MF"},
                                                        {"gpu-architecture", "arch"},
                                                        {"gpu-code", "code"},
                                                        {"generate-code", "gencode"},
                                                        {"relocatable-device-code", "rdc"},
                                                        {"maxrregcount", "maxrregcount"},
                                                        {"ftz", "ftz"},
                                                        {"prec-div", "prec-div"},
                                                        {"prec-sqrt", "prec-sqrt"},
                                                        {"fmad", "fmad"},
                                                        {"default-stream", "default-stream"},
                                                        {"Werror", "Werror"},
                                                        {"diag-error", "diag-error"},
                                                        {"diag-suppress", "diag-suppress"},
                                                        {"diag-warn", "diag-warn"},
                                                        {"compress-mode", "compress-mode"},
                                                        {"options-file", "optf"}});

bool isOneOf(const QString& name, const char* names) {
  return QString(names).split(' ').contains(name);
}

// Takes one option, with its value, from the front.
NvccOption takeOption(QStringList& tokens) {
  const QString word = tokens.takeFirst();
  const QString spelled = word.mid(word.startsWith("--") ? 2 : 1).section('=', 0, 0);
  for (const auto& [longName, name] : valuedOptions) {
    if (spelled != longName && spelled != name) continue;
    if (word.contains('=')) return {name, word.section('=', 1), {word}};
    if (tokens.isEmpty()) break;
    const QString value = tokens.takeFirst();
    return {name, value, {word, value}};
  }
  if (!word.startsWith("--") && QString("lDUILO").contains(word.mid(1, 1)) &&
      !isOneOf(spelled, "lineinfo link lib ltoir lto"))
    return {word.mid(1, 1), word.mid(2), {word}};
  return {spelled, {}, {word}};
}

bool isCudaLibrary(const QString& name) {
  static const QRegularExpression pattern(
      R"(^(lib)?(cuda|cudart|cudadevrt|cublas|cublasLt|curand|cufftw?|cusparse|cusolver|cudnn|culibos|npp[a-z]*|nvrtc|nvToolsExt|nvidia-ml|nccl)(_static)?(\.a|\.so[.0-9]*)?$)");
  return pattern.match(name).hasMatch();
}

// Returns false for an option that has nothing to do with what is made, or where.
bool takeGoal(NvccArguments& all, const NvccOption& option) {
  using Goal = NvccArguments::Goal;
  const QString& name = option.name;
  if (isOneOf(name, "c compile dc device-c dw device-w")) {
    all.goal = Goal::Objects;
    if (isOneOf(name, "dc device-c")) all.options << "-rdc=true";
  } else if (isOneOf(name, "dlink device-link")) {
    all.goal = Goal::DeviceLink;
  } else if (isOneOf(name,
                     "E preprocess M generate-dependencies MM generate-nonsystem-dependencies ptx "
                     "cubin fatbin cuda ltoir optix-ir V version h help dryrun")) {
    all.goal = Goal::Other;
  } else if (isOneOf(name,
                     "MD MMD generate-dependencies-with-compile "
                     "generate-nonsystem-dependencies-with-compile")) {
    all.listsDependencies = true;
  } else if (isOneOf(name, "MP generate-dependency-targets")) {
    all.listsPhonyTargets = true;
  } else if (isOneOf(name, "o odir x MF MT")) {
    (name == "o"      ? all.output
     : name == "odir" ? all.outputFolder
     : name == "x"    ? all.language
     : name == "MF"   ? all.dependencyFile
                      : all.dependencyTarget) = option.value;
  } else {
    return false;
  }
  return true;
}

void take(NvccArguments& all, const NvccOption& option) {
  // GPU Lab chooses the architecture, also for a real GPU, so that an old Makefile's sm_20 builds.
  if (takeGoal(all, option) || isOneOf(option.name, "arch code gencode keep keep-dir")) return;
  if (option.name == "L") all.libraryFolders << option.value.split(',');
  if (option.name == "l") {
    for (const QString& library : option.value.split(','))
      (isCudaLibrary(library) ? all.forRealGpu : all.libraries) << "-l" + library;
  } else if (isOneOf(option.name,
                     "cudart cudadevrt G device-debug lineinfo generate-line-info dopt dlto "
                     "dlink-time-opt lto compress-mode Xfatbin static")) {
    all.forRealGpu << option.tokens;
  } else {
    all.options << option.tokens;
  }
}

}  // namespace

NvccArguments NvccArguments::parse(const QStringList& tokens, const QString& folder) {
  constexpr int mostFiles = 100, mostBytes = 1 << 20;
  NvccArguments all;
  int files = 0;
  for (QStringList rest = tokens; !rest.isEmpty();) {
    if (!rest.first().startsWith('-')) {
      const QString input = rest.takeFirst();
      (isCudaLibrary(QFileInfo(input).fileName()) ? all.forRealGpu : all.inputs) << input;
    } else if (const NvccOption option = takeOption(rest); option.name != "optf") {
      take(all, option);
    } else {
      if (++files > mostFiles)
        throw Error(Code::BadNvccOption, {{key::option, option.tokens.join(' ')}});
      const QString path = QDir(folder).filePath(option.value);
      rest = QProcess::splitCommand(namingFile(
                 path, [&] { return readText(path, mostBytes, Code::SourceTooLarge); })) +
             rest;
    }
  }
  if (all.inputs.isEmpty()) all.goal = Goal::Other;
  return all;
}

bool isSourceFile(const QString& path) {
  return isOneOf(QFileInfo(path).suffix().toLower(), "cu c cc cpp cxx");
}

QStringList optionsOnFirstLine(const QString& source) {
  static const QRegularExpression line(R"(\A\s*//\s*nvcc:(.*))");
  return QProcess::splitCommand(line.match(source).captured(1));
}

void requireHarmless(const QStringList& options) {
  static const QRegularExpression plainValue(R"(\A[\w=,.+-]*\z)");
  static const QRegularExpression hostOptions(
      R"(\A((-fopenmp|-pthread|-fPIC|-O[0-3]|-W(?![alp],)[\w-]+)(,|\z))+\z)");
  for (QStringList rest = options; !rest.isEmpty();) {
    const NvccOption option = takeOption(rest);
    const bool known = isOneOf(option.name,
                               "l D U O std arch code gencode rdc maxrregcount ftz prec-div "
                               "prec-sqrt fmad default-stream diag-suppress "
                               "g G lineinfo w m64 use_fast_math extended-lambda "
                               "expt-extended-lambda expt-relaxed-constexpr");
    const bool harmless = option.name == "Xcompiler"
                              ? hostOptions.match(option.value).hasMatch()
                              : known && plainValue.match(option.value).hasMatch();
    if (!option.tokens.first().startsWith('-') || !harmless)
      throw Error(Code::BadNvccOption, {{key::option, option.tokens.join(' ')}});
  }
}

}  // namespace gpulab::programs
