// Every form of cudaMemcpy and cudaMemset, put in terms of rows.
#include "gpu/programs/server/cuda_arrays.h"
#include "gpu/programs/server/handlers.h"

namespace gpulab::programs {
namespace {

void copy1D(Runtime& gpu, Word to, Word from, Word bytes, int kind, Word stream) {
  copy(gpu, {to, bytes}, {from, bytes}, {bytes}, kind, stream);
}

void copy2D(Runtime& gpu, Word to, Word toPitch, Word from, Word fromPitch, Word width, Word height,
            int kind, Word stream) {
  copy(gpu, {to, toPitch}, {from, fromPitch}, {width, height}, kind, stream);
}

void copy3D(Runtime& gpu, Word parameters, Word stream) {
  const BoxCopy box = boxCopyAt(gpu, parameters);
  copy(gpu, box.to, box.from, box.extent, box.kind, stream);
}

void copy2DToArray(Runtime& gpu, Word array, Word x, Word y, Word from, Word pitch, Word width,
                   Word height, int kind, Word stream) {
  copy(gpu, rowsInArray(gpu, array, {x, y, 0}, {width, height}), {from, pitch}, {width, height},
       kind, stream);
}

void copy2DFromArray(Runtime& gpu, Word to, Word pitch, Word array, Word x, Word y, Word width,
                     Word height, int kind, Word stream) {
  copy(gpu, {to, pitch}, rowsInArray(gpu, array, {x, y, 0}, {width, height}), {width, height}, kind,
       stream);
}

void copy2DBetweenArrays(Runtime& gpu, Word to, Word toX, Word toY, Word from, Word x, Word y,
                         Word width, Word height, int kind) {
  copy(gpu, rowsInArray(gpu, to, {toX, toY, 0}, {width, height}),
       rowsInArray(gpu, from, {x, y, 0}, {width, height}), {width, height}, kind, 0);
}

// Unlike the 2D forms, these two copy a run of bytes that may continue into the next row.
void copyToArray(Runtime& gpu, Word array, Word x, Word y, Word from, Word bytes, int kind,
                 Word stream) {
  copy1D(gpu, rowsInArray(gpu, array, {x, y, 0}, {}).address, from, bytes, kind, stream);
}

void copyFromArray(Runtime& gpu, Word to, Word array, Word x, Word y, Word bytes, int kind,
                   Word stream) {
  copy1D(gpu, to, rowsInArray(gpu, array, {x, y, 0}, {}).address, bytes, kind, stream);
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
    fail(cudaErrorInvalidMemcpyDirection, Cause::BadArgument, {{key::argument, "kind"}});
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
  fill(gpu, {to, bytes}, {value}, {bytes}, stream);
}

void fill2D(Runtime& gpu, Word to, Word pitch, int value, Word width, Word height, Word stream) {
  fill(gpu, {to, pitch}, {value}, {width, height}, stream);
}

void fill3D(Runtime& gpu, Word box, int value, Word extent, Word stream) {
  fill(gpu, rowsOf(gpu.get<cudaPitchedPtr>(box, "pitchedDevPtr")), {value},
       gpu.get<Extent>(extent, "extent"), stream);
}

}  // namespace

Handlers transferCalls() {
  const Handlers plain{{"cudaMemcpy", handler(copy1D)},
                       {"cudaMemcpy2D", handler(copy2D)},
                       {"cudaMemcpy3D", handler(copy3D)},
                       {"cudaMemcpy2DToArray", handler(copy2DToArray)},
                       {"cudaMemcpy2DFromArray", handler(copy2DFromArray)},
                       {"cudaMemcpy2DArrayToArray", handler(copy2DBetweenArrays)},
                       {"cudaMemcpyToArray", handler(copyToArray)},
                       {"cudaMemcpyFromArray", handler(copyFromArray)},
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
