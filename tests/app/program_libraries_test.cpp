// Mistakes with CUDA's libraries and its rarer features, and programs at their real sizes.
#include "tests/app/programs.h"

namespace gpulab::test {
namespace {

class Libraries : public Programs {
 protected:
  // Each line that ends in "// CAUSE" must have that finding, and no other line any.
  void expectMarkedFindings(const QByteArray& source) {
    write("main.cu", source);
    exec("main.cu");
    QStringList expected;
    const QList<QByteArray> lines = source.split('\n');
    for (int line = 1; line < lines.size(); ++line) {
      const qsizetype mark = lines[line].indexOf("// ");
      if (mark >= 0)
        expected << QString("%1 %2").arg(QString(lines[line].mid(mark + 3))).arg(line + 1);
    }
    EXPECT_EQ(listed("findings", "cause"), expected.join(", "));
  }
};

TEST_F(Libraries, CublasTellsWhatIsWrongWithItsArguments) {
  expectMarkedFindings(R"(#include <cublas_v2.h>
    #include <cstdio>
    int main() {
      float *a, *c, host[64] = {}, one = 1, zero = 0;
      cudaMalloc(&a, sizeof host), cudaMalloc(&c, sizeof host), cudaMemset(a, 0, sizeof host);
      cublasHandle_t handle;
      cublasCreate(&handle);
      const auto N = CUBLAS_OP_N;
      printf("%d ", cublasSgemm(handle, N, N, 8, 4, 2, &one, a, 2, a, 2, &zero, c, 8));  // bad-leading-dimension
      cublasSaxpy(handle, 64, &one, host, 1, a, 1);  // not-device-memory
      cublasSscal(handle, 65, &one, a, 1);  // past-allocation
      cublasSgemm(handle, N, N, 8, 8, 8, &one, a, 8, a, 8, &one, c, 8);  // unset-in-library
      cublasDestroy(handle);
      printf("%d ", cublasSscal(handle, 64, &one, a, 1));  // bad-handle
      printf("%d", cudaGetLastError());
    })");
  EXPECT_EQ(output(), "7 1 0");
  EXPECT_TRUE(message().contains("CUBLAS_STATUS_INVALID_VALUE"));
}

TEST_F(Libraries, AFaultInsideCubIsToldOnTheUsersLine) {
  expectMarkedFindings(R"(#include <cub/block/block_reduce.cuh>
    __global__ void twice(int* out) {
      using Reduce = cub::BlockReduce<int, 128>;
      __shared__ Reduce::TempStorage storage;
      const int first = Reduce(storage).Sum(threadIdx.x);
      const int second = Reduce(storage).Sum(blockIdx.x + 1);  // write-after-read
      if (threadIdx.x == 0) *out = first + second;
    }
    int main() {
      int* out;
      cudaMalloc(&out, 4);
      twice<<<1, 128>>>(out);
      cudaFree(out);
    })");
}

TEST_F(Libraries, TheKernelsHeapHasBoundsAndLifetimes) {
  expectMarkedFindings(R"(
    __global__ void misuse(int n) {
      int* cells = new int[n];
      cells[n] = 1;  // write-outside
      delete[] cells;
    }
    __global__ void reuse(int n) {
      int* cells = (int*)malloc(n);
      free(cells);
      cells[0] = 1;  // freed-in-kernel
    }
    __global__ void repeat(int n) {
      void* cells = malloc(n);
      free(cells);
      free(cells);  // double-free
    }
    int main() {
      misuse<<<1, 1>>>(4), reuse<<<1, 1>>>(4), repeat<<<1, 1>>>(4);
      cudaDeviceSynchronize();
    })");
}

TEST_F(Libraries, ASurfaceHasBoundsAndATextureALifetime) {
  expectMarkedFindings(R"(
    __global__ void paint(cudaSurfaceObject_t surface) {
      surf2Dwrite(1.0f, surface, 4 * threadIdx.x, 0);  // write-outside
    }
    __global__ void look(cudaTextureObject_t texture, float* out) {
      *out = tex2D<float>(texture, 0, 0);  // no-such-texture
    }
    int main() {
      const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
      cudaResourceDesc resource = {};
      cudaMallocArray(&resource.res.array.array, &format, 8, 8, cudaArraySurfaceLoadStore);
      cudaSurfaceObject_t surface;
      cudaCreateSurfaceObject(&surface, &resource);
      paint<<<1, 9>>>(surface);
      const cudaTextureDesc plain = {};
      cudaTextureObject_t texture;
      cudaCreateTextureObject(&texture, &resource, &plain, nullptr);
      cudaDestroyTextureObject(texture);
      look<<<1, 1>>>(texture, nullptr);
    })");
}

TEST_F(Libraries, BlocksRaceWithoutTheGridsBarrierAndMustAllFit) {
  expectMarkedFindings(R"(#include <cooperative_groups.h>
    __global__ void shift(int* cells) {
      cells[blockIdx.x] = 1;
      cooperative_groups::this_grid().sync();
      cells[blockIdx.x] += cells[(blockIdx.x + 1) % gridDim.x];  // write-after-read
    }
    int main() {
      int* cells;
      cudaMalloc(&cells, 40000);
      void* arguments[] = {&cells};
      cudaLaunchCooperativeKernel((void*)shift, 4, 1, arguments);
      cudaLaunchCooperativeKernel((void*)shift, 10000, 1, arguments);  // too-many-to-cooperate
    })");
}

TEST_F(Libraries, AFaultOfAGraphIsToldOnTheLineThatWasCaptured) {
  expectMarkedFindings(R"(
    int main() {
      int* cells;
      cudaStream_t stream;
      cudaGraph_t graph;
      cudaGraphExec_t executable;
      cudaMalloc(&cells, 4), cudaStreamCreate(&stream);
      cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
      cudaMemsetAsync(cells, 0, 4, stream);  // freed-on-host
      cudaStreamEndCapture(stream, &graph);
      cudaGraph_t outer;
      cudaGraphNode_t child;
      cudaGraphCreate(&outer, 0), cudaGraphAddChildGraphNode(&child, outer, nullptr, 0, graph);
      cudaGraphInstantiate(&executable, outer);
      cudaFree(cells);
      cudaGraphLaunch(executable, stream);
    })");
}

TEST_F(Libraries, AChildLaunchIsChecked) {
  expectMarkedFindings(R"(// nvcc: -rdc=true
    __global__ void child(int* cells) {
      cells[threadIdx.x] = 1;  // write-outside
    }
    __global__ void parent(int* cells, int threads) {
      child<<<1, threads>>>(cells);  // bad-dimension
    }
    int main() {
      int* cells;
      cudaMalloc(&cells, 32);
      parent<<<1, 1>>>(cells, 9);
      parent<<<1, 1>>>(cells, 2000);
    })");
}

TEST_F(Programs, LinkedUnitsMayEachHaveAPrivateFunctionOfOneName) {
  write("other.cu",
        "__global__ void second(int* cell) { atomicAdd(cell, 2); }\n"
        "void launchSecond(int* cell) { second<<<1, 1>>>(cell); }");
  write("main.cu", R"(#include <cstdio>
    __global__ void first(int* cell) { atomicAdd(cell, 1); }
    void launchSecond(int* cell);
    int main() {
      int* cell;
      cudaMallocManaged(&cell, 4), *cell = 0;
      first<<<1, 1>>>(cell), launchSecond(cell);
      cudaDeviceSynchronize();
      printf("%d", *cell);
    })");
  EXPECT_EQ(exec("main.cu other.cu --nvcc -rdc=true"), 0);
  EXPECT_EQ(output(), "3");
}

TEST_F(Programs, LaterRepeatsAreSampledUnlessAllIsAskedFor) {
  write("main.cu", R"(#include <cstdio>
    __global__ void count(int* cells) { ++cells[blockIdx.x * blockDim.x + threadIdx.x]; }
    int main() {
      const int n = 1 << 20;
      int *cells, middle;
      cudaMalloc(&cells, 4 * n), cudaMemset(cells, 0, 4 * n);
      for (int i = 0; i < 20; ++i) count<<<n / 256, 256>>>(cells);
      cudaMemcpy(&middle, cells + n / 3, 4, cudaMemcpyDeviceToHost);
      printf("%d", middle);
      cudaFree(cells);
    })");
  const auto warpsOf = [&](int launch) {
    return printed()["launches"][launch]["counters"]["warps"].toInt();
  };
  ASSERT_EQ(exec("main.cu"), 0);
  EXPECT_EQ(output(), "20");
  EXPECT_EQ(warpsOf(0), 32'768);
  EXPECT_TRUE(printed()["launches"][0]["sample"].isNull());
  EXPECT_EQ(warpsOf(19), 9 * 8);
  EXPECT_EQ(printed()["launches"][19]["sample"]["whole"][0], (QJsonArray{0, 3}));
  EXPECT_EQ(listed("notes", "cause"), "sampled 7");
  EXPECT_TRUE(message("notes").contains("0–3, 2047–2049, 4094–4095"));

  ASSERT_EQ(exec("main.cu --check all"), 0);
  EXPECT_EQ(warpsOf(19), 32'768);
  EXPECT_EQ(listed("notes"), "");
}

}  // namespace
}  // namespace gpulab::test
