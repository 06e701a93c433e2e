#include "gpu/programs/server/transfer.h"

#include "gpu/programs/server/slips.h"

namespace gpulab::programs {
namespace {

// One end of a copy.
struct End {
  Rows rows;
  const char* argument;
  Allocation* allocation = nullptr;  // Null for memory that CUDA does not know.
  Word room = ~Word{0};

  // Whether the simulator holds the bytes. Other memory is read and written over the socket.
  bool isLocal() const { return allocation && allocation->kind != MemoryKind::Registered; }
  bool onlyOnDevice() const { return allocation && !allocation->isHostAccessible(); }
  sim::Storage& storage() const { return allocation->array->storage; }
  std::int64_t offsetOf(Word address) const {
    return static_cast<std::int64_t>(address - allocation->array->address);
  }
  Word rowAt(Word y, Word z) const { return rows.address + y * rows.pitch + z * rows.slicePitch; }
};

Word spanOf(const Rows& rows, const Extent& extent) {
  Word across = 0;
  Word deep = 0;
  const bool overflows = __builtin_mul_overflow(extent.height - 1, rows.pitch, &across) ||
                         __builtin_mul_overflow(extent.depth - 1, rows.slicePitch, &deep) ||
                         __builtin_add_overflow(across, deep, &across) ||
                         __builtin_add_overflow(across, extent.width, &across);
  return overflows ? ~Word{0} : across;
}

qint64 shown(Word bytes) {
  return static_cast<qint64>(std::min<Word>(bytes, std::numeric_limits<qint64>::max()));
}

End endOf(Runtime& gpu, const Rows& rows, const char* argument) {
  if (rows.address == 0)
    fail(cudaErrorInvalidValue, Cause::NotDeviceMemory,
         {{key::argument, argument}, {key::null, true}});
  const sim::Place place = gpu.context.memory().locate(rows.address);
  if (!place.array) return {rows, argument};
  if (place.array->freed) {
    throw CallFailed{cudaErrorInvalidValue, Finding{.cause = Cause::FreedOnHost,
                                                    .cell = sim::cellAt(*place.array, place.offset)}
                                                .mention(key::allocated, place.array->allocatedAt)
                                                .mention(key::freed, place.array->freedAt)};
  }
  const bool inside = place.offset >= 0 && place.offset < place.array->bytes;
  return {rows, argument, &gpu.allocations.of(*place.array),
          static_cast<Word>(inside ? place.array->bytes - place.offset : 0)};
}

void checkRoom(const End& end, const Extent& extent) {
  const Word bytes = spanOf(end.rows, extent);
  if (!end.allocation || bytes <= end.room) return;
  throw CallFailed{cudaErrorInvalidValue,
                   Finding{Cause::PastAllocation,
                           {{key::bytes, shown(bytes)},
                            {key::array, end.allocation->name()},
                            {key::room, shown(end.room)}}}
                       .mention(key::allocated, end.allocation->array->allocatedAt)};
}

// CUDA cannot know the size of a host array, and would run on into whatever follows it. The copy
// succeeds here too, but stops at the array's end, so that the program can show its other faults.
void checkHostRoom(Runtime& gpu, End& end, const Extent& extent, HostAccess access) {
  if (end.allocation) return;
  const Word bytes = spanOf(end.rows, extent);
  QString name = end.argument;
  if (const auto variable = gpu.symbols.variableAt(end.rows.address, gpu.call.request.backtrace)) {
    end.room = variable->range.end() - end.rows.address;
    name = variable->name;
  } else if (const Word room = gpu.client.heapRoomAt(end.rows.address)) {
    end.room = room;
  }
  if (bytes > end.room)
    gpu.report({Cause::PastHostArray,
                {{key::call, gpu.call.name},
                 {key::bytes, shown(bytes)},
                 {key::array, name},
                 {key::room, shown(end.room)}}});
  requireValid(gpu.client.canAccess({end.rows.address, std::min(bytes, end.room)}, access),
               end.argument);
}

// The real driver infers the direction from the pointers, so a wrong `kind` fails only if it calls
// pageable host memory "device".
void checkDirection(const End& to, const End& from, int kind) {
  constexpr std::array names{"cudaMemcpyHostToHost", "cudaMemcpyHostToDevice",
                             "cudaMemcpyDeviceToHost", "cudaMemcpyDeviceToDevice"};
  const bool toDevice = kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice;
  const bool fromDevice = kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice;
  if ((!toDevice || to.allocation) && (!fromDevice || from.allocation)) return;
  if (!to.allocation && !from.allocation)
    fail(cudaErrorInvalidValue, Cause::NotDeviceMemory,
         {{key::argument, toDevice ? to.argument : from.argument}});
  fail(cudaErrorInvalidValue, Cause::WrongDirection,
       {{key::given, names[kind]},
        {key::right, names[to.allocation ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost]}});
}

void checkPitch(const Rows& rows, const Extent& extent, cudaError_t error) {
  if (extent.width > rows.pitch)
    fail(error, Cause::BadPitch,
         {{key::width, shown(extent.width)}, {key::pitch, shown(rows.pitch)}});
}

class Copier {
 public:
  Copier(Runtime& gpu, const End& to, const End& from) : gpu_(gpu), to_(to), from_(from) {}

  void copyRow(Word target, Word source, Word width) {
    const auto within = [](const End& end, Word address) {
      return end.room - std::min(end.room, address - end.rows.address);
    };
    const auto bytes =
        static_cast<std::int64_t>(std::min({width, within(to_, target), within(from_, source)}));
    if (bytes == 0) return;
    if (from_.allocation)
      gpu_.footprint.add(*from_.allocation->array, from_.offsetOf(source), bytes,
                         Footprint::Use::Read);
    if (to_.allocation)
      gpu_.footprint.add(*to_.allocation->array, to_.offsetOf(target), bytes,
                         Footprint::Use::Write);
    move(target, source, bytes);
    if (!from_.isLocal() || to_.onlyOnDevice()) return;
    if (rowsHandedOver_ < runtime::mostUnsetCopies &&
        gpu_.unset.noteCopyToHost(target, *from_.allocation, from_.offsetOf(source), bytes,
                                  gpu_.call.where))
      ++rowsHandedOver_;
    if (to_.isLocal()) to_.storage().define(to_.offsetOf(target), bytes);
  }

 private:
  void move(Word target, Word source, std::int64_t bytes) const {
    const auto held = [&](const End& end, Word address) {
      return std::as_writable_bytes(std::span(end.storage().data() + end.offsetOf(address), bytes));
    };
    if (to_.isLocal() && from_.isLocal()) {
      to_.storage().copy(to_.offsetOf(target), from_.storage(), from_.offsetOf(source), bytes);
    } else if (to_.isLocal()) {
      requireValid(gpu_.client.read(source, held(to_, target)), from_.argument);
      to_.storage().define(to_.offsetOf(target), bytes);
    } else if (from_.isLocal()) {
      requireValid(gpu_.client.write(target, held(from_, source)), to_.argument);
    } else {
      sim::requireWithinLimit("bytes", bytes, gpu_.options.deviceBytes);
      std::vector<std::byte> passing(bytes);
      requireValid(gpu_.client.read(source, passing), from_.argument);
      requireValid(gpu_.client.write(target, passing), to_.argument);
    }
    if (to_.onlyOnDevice() && !from_.onlyOnDevice())
      gpu_.unset.noteCopyToDevice(source, gpu_.context.memory().locate(target), bytes);
  }

  Runtime& gpu_;
  const End& to_;
  const End& from_;
  int rowsHandedOver_ = 0;
};

template <typename Visit>
void forEachRow(const Runtime& gpu, const Extent& extent, const Visit& visit) {
  for (Word z = 0; z < extent.depth; ++z) {
    for (Word y = 0; y < extent.height; ++y) {
      throwIfStopped(gpu.options.stop);
      visit(y, z);
    }
  }
}

void repeat(Pattern pattern, std::span<std::uint8_t> row) {
  if (pattern.bytes == 1) {
    std::ranges::fill(row, static_cast<std::uint8_t>(pattern.value));
    return;
  }
  for (std::size_t at = 0; at < row.size(); ++at)
    row[at] = pattern.value >> 8 * (at % pattern.bytes);
}

qint64 bytesIn(const Extent& extent) { return shown(extent.width * extent.height * extent.depth); }

bool isEmpty(const Extent& extent) {
  return extent.width == 0 || extent.height == 0 || extent.depth == 0;
}

}  // namespace

void copy(Runtime& gpu, const Rows& to, const Rows& from, const Extent& extent, int kind,
          Word stream) {
  stream = gpu.streamOfTransfer(stream);
  if (kind < cudaMemcpyHostToHost || kind > cudaMemcpyDefault)
    fail(cudaErrorInvalidMemcpyDirection, Cause::BadArgument, {{key::argument, "kind"}});
  if (isEmpty(extent)) return;
  for (const Rows& rows : {to, from})
    checkPitch(rows, extent,
               extent.height > 1 ? cudaErrorInvalidPitchValue : cudaErrorInvalidValue);
  End target = endOf(gpu, to, "dst");
  End source = endOf(gpu, from, "src");
  checkDirection(target, source, kind);
  checkRoom(target, extent);
  checkRoom(source, extent);
  checkHostRoom(gpu, target, extent, HostAccess::Write);
  checkHostRoom(gpu, source, extent, HostAccess::Read);
  if (gpu.captures(stream, copyNode(to, from, extent, kind))) return;

  // As in CUDA, an Async copy into pageable memory blocks the host, and a plain device-to-device
  // copy does not.
  const bool waits =
      gpu.isAsync() ? !target.allocation : !(target.onlyOnDevice() && source.onlyOnDevice());
  if (gpu.fault == cudaSuccess) {
    Copier copier(gpu, target, source);
    forEachRow(gpu, extent, [&](Word y, Word z) {
      copier.copyRow(target.rowAt(y, z), source.rowAt(y, z), extent.width);
    });
    if (target.onlyOnDevice() != source.onlyOnDevice()) {
      const End& onGpu = target.onlyOnDevice() ? target : source;
      slips::noteTransfer(*onGpu.allocation, onGpu.offsetOf(onGpu.rows.address),
                          spanOf(onGpu.rows, extent), gpu.call.where);
    }
    if (source.allocation) slips::noteRead(*source.allocation);
    if (target.allocation && !source.onlyOnDevice())
      slips::noteCopyFromHost(*target.allocation, gpu.call.where);
  }
  using Kind = WorkRecord::Kind;
  const Kind direction = target.onlyOnDevice() == source.onlyOnDevice() ? Kind::Copy
                         : target.onlyOnDevice()                        ? Kind::CopyToGpu
                                                                        : Kind::CopyToHost;
  gpu.submit(stream, {.kind = direction, .bytes = bytesIn(extent)});
  if (waits) gpu.awaitStream(stream);
}

void fill(Runtime& gpu, const Rows& to, Pattern pattern, const Extent& extent, Word stream) {
  stream = gpu.streamOfTransfer(stream);
  if (isEmpty(extent)) return;
  checkPitch(to, extent, cudaErrorInvalidValue);
  const End target{to, "devPtr", &allocationHolding(gpu, to, extent, "devPtr")};
  if (gpu.captures(stream, fillNode(to, pattern, extent))) return;
  const auto width = static_cast<std::int64_t>(extent.width);
  forEachRow(gpu, extent, [&](Word y, Word z) {
    const std::int64_t offset = target.offsetOf(target.rowAt(y, z));
    gpu.footprint.add(*target.allocation->array, offset, width, Footprint::Use::Write);
    if (target.isLocal()) {
      repeat(pattern, {target.storage().data() + offset, extent.width});
      target.storage().define(offset, width);
    } else {
      std::vector<std::uint8_t> row(width);
      repeat(pattern, row);
      gpu.client.write(target.rowAt(y, z), std::as_bytes(std::span(row)));
    }
  });
  if (pattern.bytes == 1)
    slips::noteMemset(*target.allocation, pattern.value, gpu.call.where, gpu.reporter);
  gpu.submit(stream, {.kind = WorkRecord::Kind::Memset, .bytes = bytesIn(extent)});
  if (!gpu.isAsync() && target.allocation->isHostAccessible()) gpu.awaitStream(stream);
}

GraphNode copyNode(const Rows& to, const Rows& from, const Extent& extent, int kind) {
  return {cudaGraphNodeTypeMemcpy,
          [=](Runtime& gpu, Word stream) { copy(gpu, to, from, extent, kind, stream); }};
}

GraphNode fillNode(const Rows& to, Pattern pattern, const Extent& extent) {
  return {cudaGraphNodeTypeMemset,
          [=](Runtime& gpu, Word stream) { fill(gpu, to, pattern, extent, stream); }};
}

Allocation& allocationHolding(Runtime& gpu, const Rows& rows, const Extent& extent,
                              const char* argument) {
  const End end = endOf(gpu, rows, argument);
  if (!end.allocation)
    fail(cudaErrorInvalidValue, Cause::NotDeviceMemory, {{key::argument, argument}});
  checkRoom(end, extent);
  return *end.allocation;
}

}  // namespace gpulab::programs
