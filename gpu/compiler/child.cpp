#include <sys/resource.h>

#include <QCoreApplication>
#include <QDataStream>
#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>

#include "gpu/compiler/compiler.h"
#include "gpu/compiler/headers.h"
#include "gpu/device/cuda/nvrtc.h"

namespace gpulab::compiler {
namespace {

using cuda::Nvrtc;

Nvrtc::Source withStandIns(const QByteArray& text) {
  Nvrtc::Source source{sourceName, text};
  for (const Header& header : standInHeaders())
    source.headers.emplace_back(header.name, header.text);
  return source;
}

// NVRTC's debug information does not describe __shared__ arrays, so we compile the source again
// with them as local arrays. That gives only their names and shapes, so a failure is not an error.
QByteArray withoutShared(Nvrtc& nvrtc, const QByteArray& source, const QByteArrayList& options) {
  const QString changed = QString(source).replace(
      QRegularExpression(R"(extern\s+__shared__(*SKIP)(*FAIL)|(static\s+)?__shared__)"), " ");
  QString log;
  return changed == source ? QByteArray()
                           : nvrtc.ptxOf(withStandIns(changed.toUtf8()),
                                         options + QByteArrayList{"-G", "-default-device"}, log);
}

// Limits this process's memory and CPU time. The time limit also ends an orphaned child.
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
  const std::unique_ptr<Nvrtc> nvrtc = Nvrtc::newest();
  QFile in;
  QFile out;
  if (!nvrtc) return noNvrtcStatus;
  if (!in.open(stdin, QIODevice::ReadOnly) || !out.open(stdout, QIODevice::WriteOnly)) return 1;
  limitOwnResources();

  QByteArrayList options;
  int capability = 0;
  for (const QByteArray word : std::span(argv + 2, argv + argc)) {
    if (word.startsWith(machineCodeOption)) {
      capability = word.mid(qstrlen(machineCodeOption)).toInt();
    } else {
      options << word;
    }
  }

  try {
    const Nvrtc::Source source = withStandIns(in.readAll());
    if (includesToolkit(source.text)) options << "-DGPULAB_WITH_TOOLKIT";
    QString log;
    const QByteArray debug = nvrtc->ptxOf(source, options + QByteArrayList{"-G"}, log);
    const QByteArray optimised =
        debug.isEmpty() ? debug : nvrtc->ptxOf(source, options + QByteArrayList{"-lineinfo"}, log);
    const auto forCard =
        capability > 0 && !optimised.isEmpty() ? Nvrtc::forCapability(capability) : nullptr;
    const QByteArray machineCode =
        forCard ? forCard->machineCodeOf(source, options, QString::number(capability), log)
                : QByteArray();
    QDataStream answer(&out);
    answer << log << optimised << debug << withoutShared(*nvrtc, source.text, options)
           << machineCode;
  } catch (const std::bad_alloc&) {
    return 1;
  }
  return 0;
}

}  // namespace gpulab::compiler
