#include <QJsonArray>

#include "gpu/exercises/starters.h"
#include "gpu/results/report_file.h"
#include "tests/app/command_line.h"

namespace gpulab::test {
namespace {

class Cards : public CommandLine {
 protected:
  void pretend(const QString& machine) {
    for (const char* name : {"libcuda.so.1", "libnvidia-ml.so.1", "libnvrtc.so.12"})
      QFile::copy(NVIDIA_STAND_IN, folder.filePath(name));
    variables.clear();
    variables.insert("LD_LIBRARY_PATH", folder.path());
    for (const QString& word : machine.split(' '))
      variables.insert(word.section('=', 0, 0), word.section('=', 1));
  }

  QString defaultDevice() {
    gpulab("devices --json");
    return printed()["devices"][0]["id"].toString();
  }

  QString reasonForOwnKernel(const QString& extra = {}) {
    saveFile((firstStarter(experimentNamed("transpose")) + extra).toUtf8(),
             folder.filePath("own.cu"));
    gpulab("check own.cu --device cuda:0 --json");
    return printed()["measured"]["results"][0]["reason"].toString();
  }
};

TEST_F(Cards, OneThatCanRunNothingIsNotTheDefaultAndTheReasonIsTold) {
  for (const auto& [machine, reason] :
       {std::pair("DRIVER=13000 CAPABILITY=61", "compute capability 6.1"),
        {"DRIVER=11040 CAPABILITY=75", "driver is older"}}) {
    pretend(machine);
    EXPECT_EQ(defaultDevice(), "recorded:h100");
    EXPECT_EQ(gpulab("run transpose --device cuda:0"), 3);
    EXPECT_TRUE(err.contains(reason)) << err.toStdString();
  }
}

TEST_F(Cards, APascalCardGetsItsKernelsFromTheOlderNvrtcWhateverItsDriver) {
  for (const QString driver : {"12020", "13000"}) {
    pretend("NVRTC_12=1 CAPABILITY=61 DRIVER=" + driver);
    EXPECT_EQ(defaultDevice(), "cuda:0");
    gpulab("run transpose --variant naive");
    EXPECT_TRUE(err.contains("loaded built naive.cu -arch=sm_61")) << err.toStdString();
  }
  pretend("NVRTC_12=1 CAPABILITY=75 DRIVER=13000");
  gpulab("run transpose --variant naive");
  EXPECT_TRUE(err.contains("loaded machine code")) << err.toStdString();
}

TEST_F(Cards, EveryKernelCanBeCompiledOnTheSpot) {
  pretend("DRIVER=13000 CAPABILITY=86 GPULAB_COMPILE_KERNELS=1");
  for (const Experiment& experiment : experiments()) {
    QString command = "run " + experiment.id + " --json";
    for (const auto& [key, value] : experiment.checkAt.asKeyValueRange())
      command += " --set " + key + '=' + value;
    for (const Variant& variant : experiment.variants) {
      if (variant.role == Role::Kernel || variant.role == Role::Mistake)
        command += " --variant " + variant.id;
    }
    gpulab(command);
    EXPECT_TRUE(err.contains("loaded") && !out.contains("build-failed")) << err.toStdString();
  }
}

TEST_F(Cards, CeilingsThatNoKernelReallyReachedAreRefusedAndThatIsTold) {
  pretend("DRIVER=13000 CAPABILITY=86");
  EXPECT_EQ(gpulab("run transpose --variant copy --json"), 0);
  EXPECT_TRUE(printed()["ceilings"].isUndefined());
  EXPECT_TRUE(printed()["no_ceilings"].isObject());
  EXPECT_TRUE(err.contains("ceilings could not be measured. Wrong result: 0 instead of 65536"))
      << err.toStdString();
}

TEST_F(Cards, AUsersKernelIsNotBlamedForWhatTheCardLacksOrForAnotherProgram) {
  pretend("DRIVER=13000 CAPABILITY=75");
  EXPECT_EQ(
      reasonForOwnKernel("__global__ void other(int* x) { *x = __reduce_add_sync(~0u, *x); }"),
      "not-for-this-gpu");
  pretend("DRIVER=13000 CAPABILITY=75 TAKEN=1");
  EXPECT_EQ(reasonForOwnKernel(), "gpu-in-use");
}

TEST_F(Cards, OneThatServesOneProcessIsHandedBackAfterEachRun) {
  pretend("DRIVER=13000 CAPABILITY=75 EXCLUSIVE=1");
  gpulab("run transpose --variant copy --sweep size=8,16");
  EXPECT_TRUE(err.remove("loaded machine code\n").startsWith("opened\nclosed\nopened\nclosed\n"))
      << err.toStdString();
}

TEST_F(Cards, AHeatTestStopsBelowTheLowestThresholdThatSlowsTheCard) {
  pretend(
      "DRIVER=13000 CAPABILITY=75 THRESHOLD_0=102 THRESHOLD_1=97 THRESHOLD_3=93 THRESHOLD_5=83 "
      "CELSIUS=79");
  gpulab("run transpose --variant copy --heat 5 --json");
  EXPECT_EQ(printed()["heat"]["slowdown_celsius"], 83);
  EXPECT_EQ(printed()["heat"]["ending"], "too-hot");
}

}  // namespace
}  // namespace gpulab::test
