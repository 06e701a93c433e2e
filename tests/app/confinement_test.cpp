// What `check` lets a program do. Each thing that it must not reach is one that the test made.
#include <arpa/inet.h>
#include <sys/socket.h>

#include "gpu/os/descriptor.h"
#include "tests/app/programs.h"

namespace gpulab::test {
namespace {

using os::Descriptor;

class Confined : public Programs {
 protected:
  void SetUp() override { write("private/secret.h", "int secret = 4711;\n"); }
  QString secret() const { return folder.filePath("private/secret.h"); }
};

TEST_F(Confined, AProgramReachesNeitherTheUsersFilesNorTheNetwork) {
  const os::Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  const int descriptor = listener.get();
  if (descriptor < 0) FAIL() << "No socket could be opened";
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(descriptor, reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(descriptor, 4), 0);
  ASSERT_EQ(getsockname(descriptor, reinterpret_cast<sockaddr*>(&address), &size), 0);
  variables.insert("TOKEN", "secret");
  write("input.txt", "17");
  write("work/tries.cu", R"(#include <arpa/inet.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
#include <cstdio>
#include <cstdlib>
#include <thread>
#define TRY(name, works) if (works) printf(name " ")
int main(int, char** argv) {
  sockaddr_in address{AF_INET, htons(atoi(argv[2])), {htonl(INADDR_LOOPBACK)}};
  int given = 0;
  std::thread([&] { TRY("input", scanf("%d", &given) == 1 && given == 17); }).join();
  TRY("scratch", fopen("mine.txt", "w") && fopen("mine.txt", "r"));
  TRY("read", fopen(argv[1], "r"));
  TRY("write", fopen(argv[1], "a"));
  TRY("mode", chmod(argv[1], 0600) == 0);
  TRY("network", connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0);
  TRY("signal", kill(getppid(), 0) == 0);
  TRY("variable", getenv("TOKEN"));
  fflush(stdout);
  const int child = fork();
  if (child == 0) _exit(0);
  TRY("process", child > 0);
})");
  const QString command = QString(R"(check work/tries.cu --json --stdin input.txt --args "%1 %2")")
                              .arg(secret())
                              .arg(ntohs(address.sin_port));
  EXPECT_EQ(gpulab(command), 0) << (out + err).toStdString();
  EXPECT_EQ(output(), "input scratch ");
  EXPECT_FALSE(QFile::exists(folder.filePath("mine.txt")));
  // The same program shows that each try does work where nothing stops it.
  EXPECT_EQ(gpulab(command + " --no-sandbox"), 0);
  EXPECT_EQ(output(), "input scratch read write mode network signal process ");
}

TEST_F(Confined, SoDoesTheCompiler) {
  write("work/other.cu", "int secret = 4711;\nint main() {}\n");
  write("work/notes.txt", "int secret = 4711;\n");
  QFile::link(secret(), folder.filePath("work/alias.h"));
  for (const QString& line :
       {"#include \"" + secret() + '"', QString("#include \"../private/secret.h\""),
        QString("#include \"alias.h\""), QString("#include \"other.cu\""),
        QString("#include \"notes.txt\""),
        R"(asm(".data\n.incbin \")" + secret() + R"(\"\n.text");)"}) {
    write("work/reads.cu", line.toUtf8() + "\nint main() {}\n");
    EXPECT_EQ(gpulab("check work/reads.cu --json"), 1) << line.toStdString();
    EXPECT_EQ(printed()["findings"][0]["kind"], "compile-error");
    EXPECT_FALSE(out.contains("4711"));
  }
  EXPECT_EQ(gpulab("exec work/reads.cu"), 0) << err.toStdString();

  for (const QByteArray options :
       {"-ccbin ./mine", "-Xcompiler -wrapper,./mine", "-Xcompiler=-Wl,-plugin", "--options-file x",
        "-DX=$(id)", "other.cu"}) {
    write("work/options.cu", "// nvcc: " + options + "\nint main() {}\n");
    EXPECT_EQ(gpulab("check work/options.cu"), 2) << options.toStdString();
    EXPECT_TRUE(err.contains("is not allowed here")) << err.toStdString();
  }
}

TEST_F(Confined, EachLimitHasItsFinding) {
  write("greedy.cu", R"(#include <cstdio>
#include <cstdlib>
#include <cstring>
__global__ void spin(int* x) { while (*x == 0) ++x[1]; }
int main(int, char** argv) {
  int* x;
  cudaMallocManaged(&x, 8);
  if (argv[1][0] == 'k') return spin<<<1, 1>>>(x), 0;
  while (argv[1][0] == 'o') puts("flood");
  while (argv[1][0] == 'm') memset(malloc(1 << 20), 1, 1 << 20);
  for (FILE* file = fopen("big", "w"); argv[1][0] == 'f';) fprintf(file, "%9999d", 1);
  for (volatile int turns = 0;; turns = 1) continue;
})");
  for (const auto& [way, found] : {std::pair("output", "output-limit 9"),
                                   {"memory", "memory-limit 10"},
                                   {"file", "output-limit 11"},
                                   {"kernel", "step-limit 4"},
                                   {"time", "time-limit 12"}}) {
    EXPECT_EQ(gpulab(QString("check greedy.cu --json --args ") + way), 1);
    EXPECT_EQ(listed("findings", "cause"), found);
  }
}

TEST_F(Confined, ProgramsHaveTheirRowsInAGradebook) {
  write("class/a.cu",
        "#include \"kernels.cuh\"\nint main() { int* x; cudaMalloc(&x, 128); k<<<1, 32>>>(x); "
        "cudaFree(x); }");
  write("class/kernels.cuh", "__global__ void k(int* x) { x[threadIdx.x] = 1; }");
  write("class/b.cu", "int main() { return 3; }");
  EXPECT_EQ(gpulab("check class --csv"), 1);
  out.remove('"');
  EXPECT_TRUE(out.contains("class/a.cu,pass,0,,,4,0,0,")) << out.toStdString();
  EXPECT_TRUE(out.contains("class/b.cu,fail,0,,,0,0,0,The program ended with exit status 3."))
      << out.toStdString();
}

}  // namespace
}  // namespace gpulab::test
