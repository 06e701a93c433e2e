#include <sys/resource.h>

#include <QCoreApplication>
#include <QDataStream>
#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>

#include "gpu/compiler/compiler.h"
#include "gpu/compiler/headers.h"
#include "gpu/device/cuda/toolkit.h"

namespace gpulab::compiler {
namespace {

constexpr std::size_t mostPtxBytes = 8 << 20;

class Nvrtc {
 public:
  bool load() {
    if (!cuda::loadFromToolkit(library_, "libnvrtc")) return false;
    // NVRTC asks for its second half by name alone, which fails in a toolkit that ./run fetched.
    if (const QFileInfo file(library_.fileName()); file.isAbsolute()) {
      for (const QFileInfo& half : file.dir().entryInfoList({"libnvrtc-builtins.so.*"}))
        QLibrary(half.filePath()).load();
    }
    return true;
  }

  // Empty on failure, with the reason in `log`.
  QByteArray ptxOf(const QByteArray& source, const QByteArrayList& options, QString& log) {
    return build(source, options + QByteArrayList{"-arch=compute_90"}, "nvrtcGetPTX", log)
        .constData();
  }

  QByteArray machineCodeOf(const QByteArray& source, const QByteArrayList& options) {
    QString log;
    return build(source, options, "nvrtcGetCUBIN", log);
  }

 private:
  QByteArray build(const QByteArray& source, const QByteArrayList& options, const char* getter,
                   QString& log) {
    std::vector<const char*> names;
    std::vector<const char*> texts;
    for (const Header& header : standInHeaders()) {
      names.push_back(header.name);
      texts.push_back(header.text);
    }
    void* program = nullptr;
    call("nvrtcCreateProgram", &program, source.constData(), sourceName,
         static_cast<int>(names.size()), texts.data(), names.data());
    const auto destroy = qScopeGuard([&] { call("nvrtcDestroyProgram", &program); });

    std::vector<const char*> words;
    for (const QByteArray& option : options) words.push_back(option.constData());
    if (call("nvrtcCompileProgram", program, static_cast<int>(words.size()), words.data()) == 0)
      return fetch(getter, program);
    log = fetch("nvrtcGetProgramLog", program).constData();
    return {};
  }

  template <typename... Arguments>
  int call(const QByteArray& name, Arguments... arguments) {
    return reinterpret_cast<int (*)(Arguments...)>(library_.resolve(name))(arguments...);
  }

  QByteArray fetch(const QByteArray& getter, void* program) {
    std::size_t size = 0;
    call(getter + "Size", program, &size);
    if (size > mostPtxBytes) throw std::bad_alloc();
    QByteArray text(static_cast<qsizetype>(size), '\0');
    call(getter, program, text.data());
    return text;
  }

  QLibrary library_;
};

// Only a source of names and shapes, so a failure is no error.
QByteArray withoutShared(Nvrtc& nvrtc, const QByteArray& source, const QByteArrayList& options) {
  const QString changed = QString(source).replace(
      QRegularExpression(R"(extern\s+__shared__(*SKIP)(*FAIL)|(static\s+)?__shared__)"), " ");
  QString log;
  return changed == source ? QByteArray()
                           : nvrtc.ptxOf(changed.toUtf8(),
                                         options + QByteArrayList{"-G", "-default-device"}, log);
}

// The limit on time also ends a child whose parent was killed.
void limitOwnResources() {
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)  // They reserve terabytes.
  for (const auto& [resource, most] : {std::pair<int, rlim_t>{RLIMIT_DATA, mostBytes},
                                       {RLIMIT_CPU, mostSeconds},
                                       {RLIMIT_CORE, 0}}) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);
  }
#endif
}

}  // namespace

std::optional<int> serveIfAsked(int argc, char** argv) {
  if (argc < 2 || QByteArray(argv[1]) != childFlag) return {};
  const QCoreApplication application(argc, argv);
  Nvrtc nvrtc;
  QFile in;
  QFile out;
  if (!nvrtc.load()) return noNvrtcStatus;
  if (!in.open(stdin, QIODevice::ReadOnly) || !out.open(stdout, QIODevice::WriteOnly)) return 1;
  limitOwnResources();

  QByteArrayList options{"-std=c++17", "-w"};
  QByteArrayList target;
  for (const QByteArray word : std::span(argv + 2, argv + argc))
    (word.startsWith(machineCodeOption) ? target : options) << word;
  for (const QString& folder : cuda::toolkitIncludeFolders())
    options << "-I" + folder.toLocal8Bit();
  try {
    const QByteArray source = in.readAll();
    if (includesToolkit(source)) options << "-DGPULAB_WITH_TOOLKIT";
    QString log;
    const QByteArray debug = nvrtc.ptxOf(source, options + QByteArrayList{"-G"}, log);
    const QByteArray optimised =
        debug.isEmpty() ? debug : nvrtc.ptxOf(source, options + QByteArrayList{"-lineinfo"}, log);
    QDataStream reply(&out);
    reply << log << optimised << debug << withoutShared(nvrtc, source, options)
          << (target.isEmpty() ? QByteArray() : nvrtc.machineCodeOf(source, options + target));
  } catch (const std::bad_alloc&) {
    return 1;
  }
  return 0;
}

}  // namespace gpulab::compiler
