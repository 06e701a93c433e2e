// Building whole programs: projects, old sources, and the compiler's own complaints.
#include <QStringEncoder>

#include "tests/app/programs.h"

namespace gpulab::test {
namespace {

class Project : public Programs {
 protected:
  void SetUp() override {
    write("include/scale.cuh",
          "extern __device__ int factor;\n__device__ int scaled(int x);\n"
          "inline __device__ void put(int* out, int i, int x) { out[i] = x; }\n");
    write("scale.cu",
          "#include \"scale.cuh\"\n__device__ int factor = 3;\n__device__ int scaled(int x) { "
          "return factor * x; }\n");
    write("kernel.cu", R"(#include "scale.cuh"
__global__ void run(int* out) { put(out, threadIdx.x, scaled(threadIdx.x) + factor); }
void launch(int* out, int threads) { run<<<1, threads>>>(out); }
)");
    write("main.cpp", R"(#include <cuda_runtime.h>
#include <cstdio>
void launch(int* out, int threads);
int main(int argc, char**) {
  int host[4], *device;
  cudaMalloc(&device, sizeof host);
  launch(device, 3 + argc);
  cudaMemcpy(host, device, sizeof host, cudaMemcpyDeviceToHost);
  printf("%d\n", host[3]);
  return cudaFree(device);
})");
  }

  // With an argument, the program launches a thread too many.
  void expectItRuns(const QString& program) {
    EXPECT_EQ(shell(program), 0);
    EXPECT_EQ(out + err, "12\n");
    EXPECT_EQ(shell(program + " more"), 1);
    EXPECT_TRUE(err.startsWith("include/scale.cuh:3: Out of bounds: ")) << err.toStdString();
    EXPECT_TRUE(
        err.contains("allocated on line main.cpp:6. The kernel was launched on line kernel.cu:3."))
        << err.toStdString();
  }
};

TEST_F(Project, RunsFromItsSourcesAndIsBuiltAgainWhenAHeaderChanges) {
  const QString command =
      "$GPULAB exec main.cpp kernel.cu scale.cu --nvcc '-rdc=true -I include' --";
  expectItRuns(command);
  write("include/scale.cuh", bytesOf(folder.filePath("include/scale.cuh")).replace("= x", "= -x"));
  EXPECT_EQ(shell(command), 0);
  EXPECT_EQ(out, "-12\n");
}

TEST_F(Project, BuildsWithMake) {
  write("Makefile",
        "FLAGS = -O2 -arch=sm_35 -Iinclude -Xcompiler -Wall\n"
        "app: main.o kernel.o scale.o\n\t$(NVCC) $(FLAGS) $^ -o $@ -lcudart -lm\n"
        "%.o: %.cu\n\t$(NVCC) $(FLAGS) -MMD -MP -dc $<\n"
        "%.o: %.cpp\n\t$(NVCC) $(FLAGS) -c $< -o $@\n"
        "-include *.d\n");
  ASSERT_EQ(shell("make NVCC=\"$GPULAB nvcc\""), 0) << err.toStdString();
  expectItRuns("./app");
  EXPECT_EQ(shell("make --question"), 0);
  EXPECT_EQ(shell("make --question --what-if=\"$(pwd -P)/include/scale.cuh\""), 1);
}

TEST_F(Project, BuildsWithCMake) {
  write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
project(app LANGUAGES CXX CUDA)
add_library(kernels STATIC kernel.cu scale.cu)
target_include_directories(kernels PRIVATE include)
set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_ARCHITECTURES 75)
add_executable(app main.cpp)
target_include_directories(app PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
target_link_libraries(app PRIVATE kernels)
)");
  // With the first, CMake must find the toolkit by itself, which it cannot in a user's own folder.
  for (const QString options :
       {R"sh(-DCMAKE_CUDA_COMPILER="$GPULAB;nvcc" -DCUDAToolkit_ROOT="$top")sh",
        R"(-DCMAKE_CUDA_COMPILER="$PWD/nvcc")"}) {
    ASSERT_EQ(
        shell(
            R"(rm -rf build; ln -sf "$GPULAB" nvcc; top=$(./nvcc -v nothing 2>&1 | sed -n 's/^#. TOP=//p'); )"
            "cmake -G Ninja -B build -DCMAKE_BUILD_TYPE=Debug " +
            options + " && cmake --build build"),
        0)
        << (out + err).toStdString();
    expectItRuns("build/app");
  }
}

TEST_F(Programs, AnOldTutorialBuildsAndIsToldWhatToWriteToday) {
  write("old.cu", R"(#include "stdafx.h"
#include <conio.h>
#include <cutil.h>
__global__ void vote(unsigned __int64* out) { *out = __ballot(threadIdx.x < 3); }
int _tmain(int argc, _TCHAR* argv[]) {
  CUT_DEVICE_INIT();
  CUT_DEVICE_INIT(argc, argv);
  unsigned timer;
  unsigned __int64* out;
  cudaDeviceProp properties;
  CUT_SAFE_CALL(cutCreateTimer(&timer));
  CUT_SAFE_CALL(cutStartTimer(timer));
  CUDA_SAFE_CALL(cudaMallocManaged(&out, 8));
  cudaGetDeviceProperties(&properties, 0);
  cudaMemPrefetchAsync(out, 8, 0);
  vote<<<1, 32>>>(out);
  cudaThreadSynchronize();
  cutStopTimer(timer);
  printf("%d %d %d", (__int32)*out, properties.deviceOverlap, cutGetTimerValue(timer) > 0);
  cudaFree(out);
  if (argc > 1) getch();
})");
  EXPECT_EQ(exec("old.cu"), 0) << err.toStdString();
  EXPECT_EQ(output(), "7 1 1");
  EXPECT_EQ(listed("notes", "cause").section(',', 0, 2), "stand-in 3, stand-in 2, stand-in 1");
  EXPECT_TRUE(
      err.contains("old.cu:4: Note: Today's CUDA on Linux has no __int64, so GPU Lab stands in for "
                   "it. Write long long instead."))
      << err.toStdString();

  write("conio.h", "#define getch() 0\n#define cutGetTimerValue(timer) mine\n");
  write("stdafx.h", "#error the user's own\n");
  EXPECT_EQ(exec("old.cu"), 1);
  EXPECT_EQ(printed()["findings"][0]["file"], "stdafx.h");
}

TEST_F(Programs, ASourceRunsHoweverItWasSavedOrNamed) {
  const QString text =
      "// nvcc: -DCOUNT=2\r\n#include \"local.h\"\r\n__global__ void k(int* x) { x[COUNT] = 1; }  "
      "// да\r\n"
      "int main() { int* x; cudaMalloc(&x, SIZE); k<<<1, 1>>>(x); }\r\n";
  const QMap<QString, QByteArray> files{
      {"課題 1/marked.cu", "\xEF\xBB\xBF" + text.toUtf8()},
      {"wide.cu", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text)},
      {"UPPER.CU", text.toUtf8()},
      {"shift-jis.cu", text.toUtf8().replace("да", "\x8B\x40\x94\x5C")},
      {"carriage-returns.cu", text.toUtf8().replace("\r\n", "\r")},
      {"a,b/$(touch made).cu", text.toUtf8().replace("да", "\xE4\xE0")}};
  for (const auto& [name, bytes] : files.asKeyValueRange()) {
    write(name, bytes);
    write(QFileInfo(name).path() + "/local.h", "#define SIZE 8\n");
    for (const QString command : {"exec", "check"}) {
      EXPECT_EQ(gpulab(command + " --json \"" + name + '"'), 1);
      EXPECT_EQ(listed(), "out-of-bounds 3") << out.toStdString();
      EXPECT_EQ(printed()["findings"][0]["file"].toString(), name);
    }
  }
  EXPECT_FALSE(QFile::exists(folder.filePath("made")));
}

TEST_F(Programs, WhatCudaChangedOrRemovedIsNamed) {
  write("texture.cu", "texture<float, 1> samples;\nint main() {}\n");
  EXPECT_EQ(gpulab("exec texture.cu"), 1);
  EXPECT_TRUE(err.contains("Use a cudaTextureObject_t")) << err.toStdString();

  write("prefetch.cu",
        "int main() { int* p; cudaMallocManaged(&p, 4); cudaMemPrefetchAsync(p, 4, 0); "
        "cudaFree(p); }\n");
  EXPECT_EQ(gpulab("exec prefetch.cu"), 0);
  EXPECT_FALSE(err.contains("has no cudaMemPrefetchAsync")) << err.toStdString();
}

TEST_F(Programs, AnAnswerMayPrintItsOwnName) {
  const QByteArray program =
      "#include <cstdio>\n__global__ void k() {}\n"
      "int main(int, char** argv) { k<<<1, 1>>>(); cudaDeviceSynchronize(); puts(argv[0]); }\n";
  write("exercise.cu", "// exercise=name\n//! run: 1\n" + program);
  write("answer.cu", program);
  EXPECT_EQ(gpulab("check answer.cu --exercise exercise.cu"), 0) << out.toStdString();
}

TEST_F(Programs, TheCompilersWordsAreOnTheirLine) {
  write("typo.cu", "__global__ void k() {}\nint main() {\n  k<<<1, 1>>>(undeclared);\n}\n");
  EXPECT_EQ(exec("typo.cu"), 1);
  EXPECT_EQ(listed().section(',', 0, 0), "compile-error 3");
  EXPECT_EQ(message(), "identifier \"undeclared\" is undefined");
  EXPECT_TRUE(printed()["exit"].isNull());

  write("header.cu", "\n#include \"absent.h\"\nint main() {}\n");
  write("template.cu",
        "#include <algorithm>\nstruct S {} s[2];\nint main() {\n  std::sort(s, s + 2);\n}\n");
  write("link.cu", "void absent();\nint main() {\n  absent();\n}\n");
  for (const auto& [file, line] : {std::pair("header.cu", 2), {"template.cu", 4}, {"link.cu", 3}}) {
    EXPECT_EQ(exec(file), 1);
    EXPECT_EQ(listed().section(',', 0, 0), QString("compile-error %1").arg(line))
        << out.toStdString();
  }
}

TEST_F(Programs, ALibraryThatWeLackIsAFindingAndNoLinkError) {
  write("library.cu",
        "// nvcc: -lcusolver\nextern \"C\" int cusolverDnCreate(void**);\nint main() {\n  void* "
        "handle;\n  return cusolverDnCreate(&handle) == 0;\n}\n");
  EXPECT_EQ(exec("library.cu"), 1);
  EXPECT_EQ(listed(), "unsupported 5");
  EXPECT_EQ(printed()["exit"], 0);
}

TEST_F(Programs, WithoutACompilerItSaysHowToGetOneAndKernelsStillWork) {
  write("main.cu", "int main() {}");
  EXPECT_EQ(gpulab("exec"), 2);
  EXPECT_EQ(gpulab("exec absent.cu"), 2);
  EXPECT_EQ(gpulab("exec main.cu --out main.cu"), 2);
  EXPECT_EQ(gpulab("exec main.cu --device cuda:0"), 3);
  variables.insert("PATH", folder.path());
  EXPECT_EQ(gpulab("exec main.cu"), 3);
  EXPECT_TRUE(err.contains("apt install g++")) << err.toStdString();
  variables.insert("GPULAB_NVCC", folder.filePath("nvcc"));
  EXPECT_EQ(gpulab("check main.cu"), 3);
  EXPECT_TRUE(err.contains("gpulab setup")) << err.toStdString();
  EXPECT_EQ(gpulab("check \"" SOURCE_DIR "/tests/cases/solved-copy.cu\""), 0) << err.toStdString();
}

}  // namespace
}  // namespace gpulab::test
