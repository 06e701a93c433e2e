#include "gpu/simulator/launch_rules.h"

#include "gpu/simulator/limits.h"

namespace gpulab::sim {
namespace {

void checkDimensions(const QString& name, const Dim3& size, const Dim3& limit) {
  for (const auto& [axis, member] :
       {std::pair{".x", &Dim3::x}, {".y", &Dim3::y}, {".z", &Dim3::z}}) {
    if (size.*member < 1 || size.*member > limit.*member) {
      throw Halt{
          {Cause::BadDimension,
           {{key::what, name + axis}, {key::value, size.*member}, {key::limit, limit.*member}}}};
    }
  }
}

}  // namespace

void checkLaunch(const LoadedKernel& loaded, const ActiveLaunch& launch) {
  const Function& kernel = loaded.function();
  const auto fits = [](const Operand& parameter, const QByteArray& argument) {
    return parameter.kind == Operand::Kind::Variable && parameter.bytes == argument.size();
  };
  if (!std::ranges::equal(kernel.parameters.arguments, launch.arguments, fits))
    throw Halt{{Cause::WrongSignature}};

  checkDimensions("blockDim", launch.block, limits::block);
  checkDimensions("gridDim", launch.grid, limits::grid);
  const qint64 mostThreads = kernel.mostThreads > 0
                                 ? std::min<qint64>(kernel.mostThreads, limits::blockThreads)
                                 : limits::blockThreads;
  if (launch.block.volume() > mostThreads)
    throw Halt{
        {Cause::TooManyThreads, {{key::value, launch.block.volume()}, {key::limit, mostThreads}}}};
  if (const qint64 bytes = loaded.staticSharedBytes() + launch.sharedBytes;
      bytes > launch.mostSharedBytes)
    throw Halt{
        {Cause::SharedTooLarge, {{key::bytes, bytes}, {key::limit, launch.mostSharedBytes}}}};
  requireWithinLimit("blocks", launch.grid.volume(), limits::blocks);
}

}  // namespace gpulab::sim
