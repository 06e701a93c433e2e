// Mistakes of host code. One program has many, and its argument chooses which to make.
#include <csignal>

#include "tests/app/programs.h"

namespace gpulab::test {
namespace {

constexpr auto mistakePreamble = R"(#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>
#define WHEN(name) if (!strcmp(argv[1], name))
struct Box { int* cells; };
__global__ void fill(int* out, int n) { if (threadIdx.x < n) out[threadIdx.x] = 1 + threadIdx.x; }  // fill
__global__ void add(const int* in, int* out) { out[threadIdx.x] += in[threadIdx.x]; }  // add
__global__ void open(Box box) { box.cells[0] = 1; }  // open
int main(int, char** argv) {
  int host[32] = {}, *a, *b;
  cudaMalloc(&a, sizeof host);  // allocated
  cudaMalloc(&b, sizeof host);
  host[0] = host[1];
)";

class HostMistakes : public Programs {
 protected:
  void writeMain(const QByteArray& body) {
    source = mistakePreamble + body + "\n  cudaFree(a);\n  cudaFree(b);\n}\n";
    write("main.cu", source);
  }
  // The first finding is of that kind, on the line that the mistake's name marks.
  void expectFirst(const QByteArray& mistake, const QString& kind, const QString& words,
                   const QByteArray& mark = {}) {
    SCOPED_TRACE(mistake.toStdString());
    EXPECT_EQ(exec("main.cu", mistake), 1);
    EXPECT_EQ(listed().section(',', 0, 0),
              kind + ' ' + lineMarked(source, mark.isEmpty() ? mistake : mark));
    EXPECT_TRUE(message().contains(words)) << message().toStdString();
  }
  void expectClean(const QByteArray& way) {
    EXPECT_EQ(exec("main.cu", way), 0) << way.toStdString();
    EXPECT_EQ(listed() + listed("warnings"), "") << way.toStdString();
  }

  QByteArray source;
};

TEST_F(Programs, AnUnrolledLastWarpGetsOneRaceForEachLineAndACureThatWorksInABranch) {
  write("last.cu", R"(__global__ void sum() {
  __shared__ volatile int part[64];
  const int me = threadIdx.x;
  part[me] = me;
  __syncthreads();
  if (me < 32) {
    part[me] += part[me + 32];
    part[me] += part[me + 16];
    part[me] += part[me + 8];
    part[me] += part[me + 4];
  }
}
int main() { sum<<<1, 64>>>(); cudaDeviceSynchronize(); })");
  EXPECT_EQ(exec("last.cu"), 1);
  EXPECT_EQ(listed(), "race 8, race 9, race 10");
  EXPECT_TRUE(message().contains("otherwise __syncwarp()")) << message().toStdString();
}

TEST_F(HostMistakes, WithAnEnumThatHoldsNoValueOfItsType) {
  writeMain(R"(
  const int garbage = 512;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  memcpy(&format.f, &garbage, sizeof garbage);
  cudaMemcpy3DParms box = {};
  box.srcPtr = make_cudaPitchedPtr(host, 128, 128, 1);
  box.dstPtr = make_cudaPitchedPtr(a, 128, 128, 1);
  box.extent = {128, 1, 1};
  memcpy(&box.kind, &garbage, sizeof garbage);
  WHEN("format") { cudaArray_t array; cudaMallocArray(&array, &format, 8); }  // format
  WHEN("kind") cudaMemcpy3D(&box);  // kind
)");
  expectFirst("format", "unsupported", "cudaMallocArray");
  expectFirst("kind", "failed-call", "cudaMemcpy3D");
}

TEST_F(HostMistakes, WithPointersAndSizes) {
  writeMain(R"(
  WHEN("freed") { cudaFree(a); fill<<<1, 32>>>(a, 32); }  // freed
  WHEN("copy-freed") { cudaFree(a); cudaMemcpy(host, a, 4, cudaMemcpyDeviceToHost); }  // copy-freed
  WHEN("twice") { cudaFree(a); cudaFree(a); }  // twice
  WHEN("free") free(a);  // free
  WHEN("nested") open<<<1, 1>>>({host});
  WHEN("direction") cudaMemcpy(host, a, 4, cudaMemcpyHostToDevice);  // direction
  WHEN("address") cudaMemcpy(&a, host, 4, cudaMemcpyHostToDevice);  // address
  WHEN("stack") { int few[8] = {}; cudaMemcpy(a, few, sizeof host, cudaMemcpyHostToDevice); }  // stack
  WHEN("heap") { std::vector<int> few(8); cudaMemcpy(few.data(), a, sizeof host, cudaMemcpyDeviceToHost); }  // heap
  WHEN("static") { static int few[8]; cudaMemcpy(few + 4, a, 20, cudaMemcpyDeviceToHost); }  // static
  WHEN("library") memcpy(host, a, atoi("8"));  // library
  WHEN("missing") { cudaGraph_t graph; cudaGraphDebugDotPrint(graph, "x", 0); }  // missing
)");
  expectFirst(
      "freed", "use-after-free",
      QString("allocated on line %1. It was freed on line %2. The kernel was launched on line %2.")
          .arg(lineMarked(source, "allocated"), lineMarked(source, "freed")),
      "fill");
  expectFirst("copy-freed", "use-after-free", "cudaMemcpy fails with cudaErrorInvalidValue");
  expectFirst("twice", "failed-call", "a second time");
  expectFirst("free", "failed-call", "released with cudaFree");
  expectFirst("nested", "host-pointer", "inside a struct", "open");
  expectFirst("direction", "failed-call", "call for cudaMemcpyDeviceToHost");
  expectFirst("address", "failed-call", "without &");
  expectFirst("stack", "out-of-bounds", "128 bytes of the host's “few”, which has 32");
  expectFirst("heap", "out-of-bounds", "which has 32");
  expectFirst("static", "out-of-bounds", "which has 16");
  expectFirst("library", "device-pointer", "a[0]");
  expectFirst("missing", "unsupported", "cudaGraphDebugDotPrint");
}

TEST_F(HostMistakes, UndefinedBytesStayUndefinedThroughCopies) {
  writeMain(R"(
  fill<<<1, 32>>>(a, 30);
  cudaMemset(b, 0, sizeof host);
  WHEN("computed") { add<<<1, 32>>>(a, b); cudaMemcpy(host, b, sizeof host, cudaMemcpyDeviceToHost); return host[31] == 5; }
  WHEN("through") { cudaMemcpy(b, a, sizeof host, cudaMemcpyDeviceToDevice); std::swap(a, b); }
  cudaMemcpy(host, a, sizeof host, cudaMemcpyDeviceToHost);
  WHEN("through") printf("%d", host[30]);  // through
  WHEN("global") { static int all[32]; cudaMemcpy(all, a, sizeof all, cudaMemcpyDeviceToHost); return all[31]; }  // global
  WHEN("written") printf("%d", host[29]);
  WHEN("replaced") { host[30] = 0x7F7F7F7F; printf("%d", host[30]); }
  WHEN("back") { cudaMemcpy(a, host, sizeof host, cudaMemcpyHostToDevice); add<<<1, 32>>>(a, b); cudaMemcpy(host, b, sizeof host, cudaMemcpyDeviceToHost); printf("%d", host[31]); }
)");
  expectFirst("through", "uninitialized-read", "b[30]");
  expectFirst("computed", "uninitialized-read", "reads in[31] before anything was written", "add");
  expectFirst("back", "uninitialized-read", "in[31]", "add");
  expectFirst("global", "uninitialized-read", "a[31]");
  expectClean("written");
  expectClean("replaced");
}

TEST_F(HostMistakes, AResetEmptiesTheDeviceHeapAndRestoresItsLimit) {
  write("main.cu", R"(#include <cstdio>
__global__ void take(size_t bytes) { printf("%d", malloc(bytes) != nullptr ? 1 : 0); }
int main() {
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 << 20);
  take<<<1, 1>>>(12 << 20);
  cudaDeviceSynchronize();
  cudaDeviceReset();
  take<<<1, 1>>>(12 << 20);
  take<<<1, 1>>>(1 << 20);
  cudaDeviceSynchronize();
}
)");
  exec("main.cu");
  EXPECT_EQ(output(), "101");
}

TEST_F(HostMistakes, WithStreams) {
  writeMain(R"(
  cudaStream_t one, two, apart;
  cudaEvent_t done;
  int* pinned;
  cudaStreamCreate(&one); cudaStreamCreate(&two); cudaStreamCreateWithFlags(&apart, cudaStreamNonBlocking);
  cudaEventCreate(&done);
  cudaMallocHost(&pinned, 2 * sizeof host);
  cudaMemcpy(b, host, sizeof host, cudaMemcpyHostToDevice);
  fill<<<1, 32, 0, one>>>(a, 16);  // earlier
  WHEN("race") add<<<1, 16, 0, two>>>(a, b);  // race
  WHEN("halves") fill<<<1, 32, 0, two>>>(a + 16, 16);
  WHEN("event") { cudaEventRecord(done, one); cudaStreamWaitEvent(two, done); add<<<1, 16, 0, two>>>(a, b); }
  WHEN("default") add<<<1, 16>>>(a, b);
  WHEN("apart") { add<<<1, 16>>>(a, b); add<<<1, 16, 0, apart>>>(a, b); }  // apart
  cudaMemcpyAsync(pinned, a, 64, cudaMemcpyDeviceToHost, one);
  WHEN("early") { cudaStreamSynchronize(two); printf("%d", pinned[3]); }  // early
  WHEN("beside") { pinned[16] = 1; printf("%d", pinned[16]); }
  WHEN("waited") { cudaStreamSynchronize(one); printf("%d", pinned[3]); }
  cudaDeviceSynchronize();
  cudaMemcpyAsync(b, pinned, 64, cudaMemcpyHostToDevice, two);
  WHEN("source-read") printf("%d", pinned[3]);
  WHEN("source-written") memset(pinned, 0, atoi("64"));  // source-written
  cudaMemcpy(host, b, 4, cudaMemcpyDeviceToHost);
  cudaFreeHost(pinned);
)");
  expectFirst("race", "race", "so does fill from line " + lineMarked(source, "earlier"));
  expectFirst("apart", "race", "in another stream");
  expectFirst("early", "unsynchronized", "pinned[3] while cudaMemcpyAsync");
  expectFirst("source-written", "unsynchronized", "pinned[0]");
  for (const char* way : {"halves", "event", "default", "beside", "waited", "source-read"})
    expectClean(way);
}

TEST_F(HostMistakes, ACrashHasItsLineAndKeepsWhatCameBefore) {
  writeMain(R"(
  printf("so far");
  WHEN("null") { fill<<<1, 33>>>(a, 33); int* volatile nothing = nullptr; *nothing = 1; }  // null
  WHEN("stack") { struct Deep { static int down(int n) { volatile int pad[999] = {n}; return down(n + 1) + pad[0]; } }; Deep::down(0); }  // stack
  WHEN("throw") putchar(std::string().at(1));  // throw
  WHEN("status") return 7;
  WHEN("leak") return 0;
)");
  EXPECT_EQ(exec("main.cu", "null"), 1);
  EXPECT_EQ(listed(), "out-of-bounds " + lineMarked(source, "fill") + ", crash " +
                          lineMarked(source, "null"));
  EXPECT_EQ(printed()["exit"], 128 + SIGSEGV);
  EXPECT_EQ(output(), "so far");
  expectFirst("stack", "crash", "overflowed its stack");
  expectFirst("throw", "crash", "SIGABRT");

  EXPECT_EQ(exec("main.cu", "status"), 1);
  EXPECT_EQ(printed()["exit"], 7);
  EXPECT_EQ(listed() + listed("warnings"), "");
  EXPECT_EQ(exec("main.cu", "leak"), 0);
  EXPECT_EQ(listed("warnings", "cause").section(',', 0, 0),
            "leak " + lineMarked(source, "allocated"));
}

TEST_F(Programs, TheLogHasEachCallAndLaunchOnItsLine) {
  write("log.cu", R"(#include <cstdio>
template <typename T> __global__ void twice(T* x) { x[threadIdx.x] *= 2; }
int main(int, char** argv) {
  double* x; int n = 0; cudaEvent_t e; float ms;
  if (scanf("%d", &n) != 1) return 9;
  cudaMallocManaged(&x, 64 * sizeof *x);
  x[1] = n;
  twice<<<1, dim3(64)>>>(x);
  cudaEventCreate(&e), cudaEventRecord(e), cudaEventSynchronize(e);
  cudaEventElapsedTime(&ms, e, e);
  fprintf(fopen(argv[1], "w"), "%g", x[1]);
  cudaFree(x);
})");
  ASSERT_EQ(shell("echo 21 | $GPULAB exec log.cu --out log.json --json -- 'the answer'"), 0)
      << err.toStdString();
  EXPECT_EQ(bytesOf(folder.filePath("the answer")), "42");
  EXPECT_EQ(QJsonDocument::fromJson(bytesOf(folder.filePath("log.json"))), printed());
  EXPECT_EQ(listed("calls", "name"),
            "cudaMallocManaged 6, cudaLaunchKernel 8, cudaEventCreate 9, cudaEventRecord 9, "
            "cudaEventSynchronize 9, cudaEventElapsedTime 10, cudaFree 12");
  EXPECT_EQ(listed("launches", "kernel"), "twice<double> 8");
  EXPECT_EQ(printed()["launches"][0]["block"], (QJsonArray{64, 1, 1}));
  EXPECT_EQ(printed()["launches"][0]["counters"]["global_load_sectors"], 16);
  EXPECT_EQ(listed("notes", "cause"), "simulated-time 10");
  EXPECT_EQ(printed()["source"], "simulated");
}

TEST_F(Programs, HostThreadsAndAtomicsWork) {
  write("threads.cu", R"(#include <atomic>
#include <future>
#include <iostream>
struct Base { virtual ~Base() {} };
int main() {
  std::atomic<short> count{1};
  const auto shared = std::make_shared<Base>();
  const auto work = [&count, shared] { for (int i = 0; i < 9999; ++i) count += 1; };
  auto other = std::async(std::launch::async, work);
  work();
  other.get();
  short expected = 19999;
  std::cout << count.compare_exchange_strong(expected, 12) << ' ' << (count ^= 5);
})");
  EXPECT_EQ(exec("threads.cu"), 0) << err.toStdString();
  EXPECT_EQ(output(), "1 9");
}

TEST_F(Programs, WhatNeverEndsCanBeStopped) {
  write("endless.cu", R"(#include <cstdio>
__global__ void spin(volatile int* x) { x[1] = 1; while (*x == 0) continue; }
int main(int, char** argv) {
  int* x;
  cudaMalloc(&x, 4), cudaMemset(x, 0, 4);
  cudaMemset(nullptr, 0, 4);
  if (argv[1][0] == 'k') spin<<<1, 1>>>(x);
  if (argv[1][0] == 'i') getchar();
  for (;;) if (argv[1][0] == 'f') puts("flood");
})");
  for (const QString way : {"kernel", "input", "loop"}) {
    start("exec endless.cu --json -- " + way);
    process.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(process.waitForReadyRead(120'000));
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    EXPECT_EQ(finish(), 130) << way.toStdString();
    EXPECT_EQ(listed().section(',', 0, 0), "failed-call 6");
  }
  EXPECT_EQ(exec("endless.cu", "flood"), 1);
  EXPECT_EQ(listed().section(' ', 0, 2), "failed-call 6, resource-limit");
}

TEST_F(Programs, ACopysSizeWithoutSizeofIsNamedButTheFirstOfFourChunksIsNot) {
  const QByteArray source = R"(int main() {
  float host[64] = {}, *whole, *chunked;
  cudaMalloc(&whole, sizeof host);
  cudaMalloc(&chunked, sizeof host);
  cudaMemcpy(whole, host, 64, cudaMemcpyHostToDevice);
  for (int at = 0; at < 64; at += 16) cudaMemcpy(chunked + at, host + at, 64, cudaMemcpyHostToDevice);
  cudaMemcpy(host, whole, 64, cudaMemcpyDeviceToHost);
  cudaFree(whole);
  cudaFree(chunked);
})";
  write("main.cu", source);
  EXPECT_EQ(exec("main.cu"), 0);
  EXPECT_EQ(listed("warnings", "cause"), "size-in-elements 5, size-in-elements 7");
}

}  // namespace
}  // namespace gpulab::test
