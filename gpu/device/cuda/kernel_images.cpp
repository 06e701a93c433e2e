#include "gpu/device/cuda/kernel_images.h"

#include <cuda.h>

#include <QDir>
#include <QRegularExpression>
#include <QResource>

#include "gpu/device/cuda/nvrtc.h"
#include "gpu/device/cuda/toolkit.h"

namespace gpulab::cuda {
namespace {

constexpr int builtWithMajor = CUDA_VERSION / 1000;

QByteArray compileWithNvrtc(const Kernel& kernel, int capability) {
  const std::unique_ptr<Nvrtc> nvrtc = Nvrtc::forCapability(capability);
  if (!nvrtc) throw Error(Code::NoCompiler);
  const QFileInfo file(kernel.source);
  Nvrtc::Source source{file.fileName().toUtf8(), QResource(kernel.source).uncompressedData()};
  static const QRegularExpression included(R"re(#include "(.*)")re");
  for (const auto& match : included.globalMatch(source.text))
    source.headers.append(
        {match.captured(1).toUtf8(),
         QResource(QDir::cleanPath(file.dir().filePath(match.captured(1)))).uncompressedData()});
  source.headers.emplace_back("stdio.h", "");  // NVRTC has printf, but not its header.

  QByteArrayList options{"-default-device"};
  if (!kernel.definition.isEmpty()) options << "-D" + kernel.definition.toLatin1();
  QString log;
  QByteArray image = nvrtc->machineCodeOf(
      source, options, capability == 90 ? "90a" : QString::number(capability), log);
  if (image.isEmpty())
    throw Error(Code::BuildFailed, {{key::source, file.fileName()}, {key::log, log.left(4000)}});
  return image;
}

}  // namespace

bool runsBuiltInCode(int capability) {
  return capability >= oldestBuiltFor && newestToolkitFor(capability) >= builtWithMajor &&
         !qEnvironmentVariableIsSet("GPULAB_COMPILE_KERNELS");
}

std::optional<Problem> obstacleFor(int capability) {
  if (runsBuiltInCode(capability) || Nvrtc::forCapability(capability)) return {};
  if (capability < oldestBuiltFor) return Problem{Code::OldGpu, {{key::foundNumber, capability}}};
  return Problem{Code::OldDriver, {{key::needed, builtWithMajor}}};
}

QByteArray imageOf(const Kernel& kernel, int capability) {
  QByteArray image = !kernel.machineCode.isEmpty() ? kernel.machineCode
                     : kernel.ptx                  ? kernel.ptx->optimised
                     : runsBuiltInCode(capability)
                         ? QResource(kernel.builtAs("fatbin")).uncompressedData()
                         : compileWithNvrtc(kernel, capability);
  // A deep copy, because the driver wants the image aligned and resources are not.
  image.detach();
  return image;
}

}  // namespace gpulab::cuda
