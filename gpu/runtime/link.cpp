#include "gpu/runtime/link.h"

#include <fcntl.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unwind.h>

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <string>
#include <vector>

#include "gpu/runtime/heap.h"
#include "gpu/runtime/host_accesses.h"
#include "gpu/runtime/signals.h"
#include "gpu/runtime/socket.h"

// The GPU Lab that built the program; see programs/build/support.c.in.
extern "C" const char* gpulabPath();

namespace gpulab::runtime {
namespace {

constexpr int noDeviceStatus = 3, initializationError = 3;

struct Connection {
  std::mutex mutex;
  int socket = -1;
  pid_t owner = 0;
  int status = 0;
};
constinit Connection connection;
thread_local constinit bool asking = false;

[[noreturn]] void giveUp(const char* why) {
  std::fprintf(stderr, "gpulab: %s\n", why);
  std::fflush(nullptr);
  _exit(noDeviceStatus);
}

void put(const void* data, std::size_t bytes) {
  if (!sendAll(connection.socket, data, bytes)) giveUp("the simulator has gone");
}
void put(Word answer) { put(&answer, sizeof answer); }
void take(void* data, std::size_t bytes) {
  if (!receiveAll(connection.socket, data, bytes)) giveUp("the simulator has gone");
}

int startServer() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    giveUp(std::strerror(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], serverSocket);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  std::string name = "gpulab";
  std::string flag = serverFlag;
  const std::array<char*, 3> arguments{name.data(), flag.data(), nullptr};
  const bool started =
      posix_spawn(nullptr, gpulabPath(), &actions, nullptr, arguments.data(), environ) == 0 ||
      posix_spawnp(nullptr, name.c_str(), &actions, nullptr, arguments.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (!started) giveUp("this program runs on GPU Lab's simulator, and gpulab is not on the PATH");
  return ends[0];
}

bool reserve(const Range& range, int placement) {
  return mmap(pointerTo(range.start), range.bytes, PROT_NONE,
              MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | placement, -1,
              0) == pointerTo(range.start);
}

// This runs after the program's own destructors, which may still free device memory. GPU Lab may
// turn a clean exit into a failure, so that a Makefile's test fails on a finding.
__attribute__((destructor)) void reportExit() {
  if (getpid() != connection.owner) return;
  std::fflush(nullptr);
  const auto verdict =
      static_cast<int>(callServer("@exit", {static_cast<Word>(connection.status)}).value);
  if (verdict != connection.status) _exit(verdict);
}

void connect() {
  const char* inherited = std::getenv(socketVariable);
  connection.socket =
      inherited ? static_cast<int>(std::strtol(inherited, nullptr, 10)) : startServer();
  connection.owner = getpid();
  unsetenv(socketVariable);
  fcntl(connection.socket, F_SETFD, FD_CLOEXEC);
  if (!reserve({deviceStart, deviceEnd - deviceStart}, MAP_FIXED_NOREPLACE))
    giveUp("the simulator's addresses are not free; is virtual memory limited (ulimit -v)?");
  // Whoever reads from a pipe then sees each line as it is printed, in its place among findings.
  if (lseek(STDOUT_FILENO, 0, SEEK_CUR) < 0) std::setvbuf(stdout, nullptr, _IOLBF, 0);
  put(version);
  catchSignals();
  on_exit([](int status, void* /*unused*/) { connection.status = status; }, nullptr);
}

void sendIfReadable(const Range& range) {
  const bool readable = canAccess(range, false);
  put(readable);
  if (readable) put(pointerTo(range.start), range.bytes);
}

void gather(const Range& list) {
  std::vector<Word> sizes(list.bytes / sizeof(Word));
  take(sizes.data(), list.bytes);
  const bool readable = canAccess(list, false);
  const auto* pointers = static_cast<const Word*>(pointerTo(list.start));
  for (const Word bytes : sizes) sendIfReadable({readable ? *pointers++ : 0, bytes});
}

void mapShared(const Range& range) {
  const int descriptor = DescriptorMessage().receive(connection.socket);
  put(mmap(pointerTo(range.start), range.bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
           descriptor, 0) != MAP_FAILED);
  close(descriptor);
}

std::string takeText(Word bytes) {
  std::string text(bytes, '\0');
  take(text.data(), bytes);
  return text;
}

void* receivePermanentCopy(Word bytes) {
  void* copy = std::calloc(bytes + 1, 1);
  if (!copy) giveUp(std::strerror(errno));
  take(copy, bytes);
  return copy;
}

void executeOrder(const Order& order) {
  using enum Order::Kind;
  const Range& range = order.range;
  switch (order.kind) {
    case Return:
      return guard(order.guarded);
    case Probe:
      return put(canAccess(range, order.value != 0));
    case Read:
      return sendIfReadable(range);
    case Gather:
      return gather(range);
    case Write:
      forgetUnset(range);
      return take(pointerTo(range.start), range.bytes);
    case Map:
      return mapShared(range);
    case Unmap:
      forgetUnset(range);
      reserve(range, MAP_FIXED);
      return;
    case Print:
      std::fwrite(takeText(range.bytes).data(), 1, range.bytes, order.value != 0 ? stderr : stdout);
      return;
    case Intern:
      return put(addressOf(receivePermanentCopy(range.bytes)));
    case HeapRoom:
      return put(heapRoomAt(range.start));
    case Unset:
      return trackUnset(order.value, range.start, takeText(range.bytes));
  }
}

}  // namespace

Backtrace backtrace() {
  Backtrace found;
  _Unwind_Backtrace(
      [](_Unwind_Context* context, void* into) {
        Backtrace& trace = *static_cast<Backtrace*>(into);
        // A return address belongs to the instruction after the call, perhaps on the next line.
        int isExact = 0;
        const Word instruction = _Unwind_GetIPInfo(context, &isExact);
        trace.frames[trace.depth++] = {instruction - (isExact != 0 ? 0 : 1),
                                       _Unwind_GetCFA(context)};
        return trace.depth < trace.frames.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      &found);
  return found;
}

bool isInServerCall() { return asking; }

Order callServer(const char* name, const Words& words, const Backtrace& from) {
  // As on a GPU, the child of a fork() cannot use its parent's device.
  if (connection.owner != 0 && connection.owner != getpid()) return {.value = initializationError};
  const int callersErrno = errno;
  asking = true;
  Order order;
  {
    const std::scoped_lock lock(connection.mutex);
    if (connection.socket < 0) connect();
    // The C library has gettid() only from 2.30, and programs are linked on older clusters too.
    Request request{
        .words = words, .thread = static_cast<Word>(syscall(SYS_gettid)), .backtrace = from};
    std::strncpy(request.name.data(), name, request.name.size() - 1);
    put(&request, sizeof request);
    do {
      take(&order, sizeof order);
      executeOrder(order);
    } while (order.kind != Order::Kind::Return);
  }
  asking = false;
  errno = callersErrno;
  return order;
}

}  // namespace gpulab::runtime
