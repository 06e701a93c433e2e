#include "gpu/device/cuda/nvrtc.h"

#include <QDir>
#include <QScopeGuard>

#include "gpu/device/cuda/toolkit.h"

namespace gpulab::cuda {

bool Nvrtc::load(int major) {
  major_ = major;
  if (!loadFromToolkit(library_, "libnvrtc", {major})) return false;
  // NVRTC opens libnvrtc-builtins by name alone, which fails for a toolkit outside the library
  // search path. Loading it first by its full path avoids that.
  if (const QFileInfo file(library_.fileName()); file.isAbsolute()) {
    for (const QFileInfo& half : file.dir().entryInfoList({"libnvrtc-builtins.so.*"}))
      QLibrary(half.filePath()).load();
  }
  return true;
}

bool Nvrtc::knows(int capability) {
  int count = 0;
  callByName(library_, "nvrtcGetNumSupportedArchs", &count);
  std::vector<int> known(count);
  callByName(library_, "nvrtcGetSupportedArchs", known.data());
  return std::ranges::count(known, capability) > 0;
}

std::unique_ptr<Nvrtc> Nvrtc::newest() {
  for (const int major : toolkitVersions) {
    if (auto nvrtc = std::make_unique<Nvrtc>(); nvrtc->load(major)) return nvrtc;
  }
  return nullptr;
}

std::unique_ptr<Nvrtc> Nvrtc::forCapability(int capability) {
  for (const int major : toolkitVersions) {
    auto nvrtc = std::make_unique<Nvrtc>();
    if (major <= newestToolkitFor(capability) && nvrtc->load(major) && nvrtc->knows(capability))
      return nvrtc;
  }
  return nullptr;
}

QByteArray Nvrtc::ptxOf(const Source& source, const QByteArrayList& options, QString& log) {
  return build(source, options + QByteArrayList{"-arch=compute_90"}, "nvrtcGetPTX", log)
      .constData();
}

QByteArray Nvrtc::machineCodeOf(const Source& source, const QByteArrayList& options,
                                const QString& architecture, QString& log) {
  return build(source, options + QByteArrayList{"-arch=sm_" + architecture.toLatin1()},
               "nvrtcGetCUBIN", log);
}

QByteArray Nvrtc::build(const Source& source, QByteArrayList options, const char* getter,
                        QString& log) {
  std::vector<const char*> names;
  std::vector<const char*> texts;
  for (const auto& [name, text] : source.headers) {
    names.push_back(name.constData());
    texts.push_back(text.constData());
  }
  void* program = nullptr;
  callByName(library_, "nvrtcCreateProgram", &program, source.text.constData(),
             source.name.constData(), static_cast<int>(names.size()), texts.data(), names.data());
  const auto destroy = qScopeGuard([&] { callByName(library_, "nvrtcDestroyProgram", &program); });

  options << "-std=c++17" << "-w";
  for (const QString& folder : toolkitIncludeFolders(major_))
    options << "-I" + folder.toLocal8Bit();
  std::vector<const char*> optionPointers;
  for (const QByteArray& option : std::as_const(options))
    optionPointers.push_back(option.constData());
  if (callByName(library_, "nvrtcCompileProgram", program, static_cast<int>(optionPointers.size()),
                 optionPointers.data()) == 0)
    return fetch(getter, program);
  log = fetch("nvrtcGetProgramLog", program).constData();
  return {};
}

QByteArray Nvrtc::fetch(const QByteArray& getter, void* program) {
  constexpr std::size_t mostBytes = 8 << 20;
  std::size_t size = 0;
  callByName(library_, getter + "Size", program, &size);
  if (size > mostBytes) throw std::bad_alloc();
  QByteArray text(static_cast<qsizetype>(size), '\0');
  callByName(library_, getter, program, text.data());
  return text;
}

}  // namespace gpulab::cuda
