#include "gpu/simulator/image.h"

#include "gpu/simulator/limits.h"
#include "gpu/simulator/ptx/tokens.h"

namespace gpulab::sim {
namespace {

std::string_view viewOf(const QByteArray& bytes) { return {bytes.begin(), bytes.end()}; }

}  // namespace

LoadedModule& Image::module(Build build) {
  if (const auto found = modules_.find(build); found != modules_.end()) return found->second;
  std::vector<PtxUnit> texts;
  texts.reserve(units_.size());
  for (const ImageUnit& unit : units_)
    texts.push_back({viewOf(build == Build::Optimised ? unit.optimised : unit.debug),
                     viewOf(unit.debug),
                     build == Build::Inspected || (unit.withVariables && build == Build::Debug)});
  try {
    Module parsed = parsePtx(texts, files_);
    nameSharedArrays(parsed, viewOf(units_.front().withoutShared));
    return modules_.try_emplace(build, std::move(parsed), symbols_).first->second;
  } catch (const PtxError& problem) {
    throw Halt{{Cause::UnknownInstruction, {{key::text, problem.what()}}}};
  }
}

LoadedKernel& Image::kernel(const std::string& name, Build build) {
  return kernels_.try_emplace({build, name}, module(build), name, vectors_).first->second;
}

}  // namespace gpulab::sim
