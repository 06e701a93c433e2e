// Every form of cudaMemcpy and cudaMemset, put in terms of rows.
#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/transfer.h"

namespace gpulab::programs {
namespace {

Rows rowsOf(const cudaPitchedPtr& box, const cudaPos& corner = {}) {
  const Word slice = box.pitch * box.ysize;
  return {std::bit_cast<Word>(box.ptr) + corner.x + corner.y * box.pitch + corner.z * slice,
          box.pitch, slice};
}

void copy1D(Runtime& gpu, Word to, Word from, Word bytes, int kind, Word stream) {
  copy(gpu, {to, bytes}, {from, bytes}, {bytes}, kind, stream);
}

void copy2D(Runtime& gpu, Word to, Word toPitch, Word from, Word fromPitch, Word width, Word height,
            int kind, Word stream) {
  copy(gpu, {to, toPitch}, {from, fromPitch}, {width, height}, kind, stream);
}

void copy3D(Runtime& gpu, Word parameters, Word stream) {
  const auto given = gpu.get<cudaMemcpy3DParms>(parameters, "p");
  if (given.srcArray || given.dstArray) fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  copy(gpu, rowsOf(given.dstPtr, given.dstPos), rowsOf(given.srcPtr, given.srcPos),
       {given.extent.width, given.extent.height, given.extent.depth}, given.kind, stream);
}

void copyPeer(Runtime& gpu, Word to, int toDevice, Word from, int fromDevice, Word bytes,
              Word stream) {
  requireDevice(toDevice);
  requireDevice(fromDevice);
  copy1D(gpu, to, from, bytes, cudaMemcpyDeviceToDevice, stream);
}

Word addressInSymbol(Runtime& gpu, Word symbol, Word offset, int kind, cudaMemcpyKind usual) {
  const sim::Array& array = symbolAt(gpu, symbol);
  if (kind != usual && kind != cudaMemcpyDeviceToDevice && kind != cudaMemcpyDefault)
    fail(cudaErrorInvalidMemcpyDirection, Cause::BadArgument, {{"argument", "kind"}});
  requireValid(offset <= static_cast<Word>(array.bytes), "offset");
  return array.address + offset;
}

void copyToSymbol(Runtime& gpu, Word symbol, Word from, Word bytes, Word offset, int kind,
                  Word stream) {
  copy1D(gpu, addressInSymbol(gpu, symbol, offset, kind, cudaMemcpyHostToDevice), from, bytes, kind,
         stream);
}

void copyFromSymbol(Runtime& gpu, Word to, Word symbol, Word bytes, Word offset, int kind,
                    Word stream) {
  copy1D(gpu, to, addressInSymbol(gpu, symbol, offset, kind, cudaMemcpyDeviceToHost), bytes, kind,
         stream);
}

void fill1D(Runtime& gpu, Word to, int value, Word bytes, Word stream) {
  fill(gpu, {to, bytes}, value, {bytes}, stream);
}

void fill2D(Runtime& gpu, Word to, Word pitch, int value, Word width, Word height, Word stream) {
  fill(gpu, {to, pitch}, value, {width, height}, stream);
}

void fill3D(Runtime& gpu, Word box, int value, Word extent, Word stream) {
  fill(gpu, rowsOf(gpu.get<cudaPitchedPtr>(box, "pitchedDevPtr")), value,
       gpu.get<Extent>(extent, "extent"), stream);
}

}  // namespace

Handlers transferCalls() {
  const Handlers plain{{"cudaMemcpy", handler(copy1D)},
                       {"cudaMemcpy2D", handler(copy2D)},
                       {"cudaMemcpy3D", handler(copy3D)},
                       {"cudaMemcpyPeer", handler(copyPeer)},
                       {"cudaMemcpyToSymbol", handler(copyToSymbol)},
                       {"cudaMemcpyFromSymbol", handler(copyFromSymbol)},
                       {"cudaMemset", handler(fill1D)},
                       {"cudaMemset2D", handler(fill2D)},
                       {"cudaMemset3D", handler(fill3D)}};
  Handlers all = plain;
  for (const auto& [name, each] : plain) all[name + "Async"] = each;
  return all;
}

}  // namespace gpulab::programs
