#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include "tests/support/helpers.h"

namespace gpulab::test {

// The built program, with no display, no GPU and, unless a test asks for it, no OpenCL platform.
class CommandLine : public testing::Test {
 protected:
  void start(const QString& line) {
    QProcessEnvironment environment;
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("HOME", folder.path());
    environment.insert("CUDA_VISIBLE_DEVICES", "");
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    for (const char* name : {"ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS"})
      environment.insert(name, qEnvironmentVariable(name));
    if (!withOpenCl) environment.insert("OCL_ICD_VENDORS", folder.path());
    environment.insert(variables);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(PROGRAM, QProcess::splitCommand(line));
  }

  int finish() {
    EXPECT_TRUE(process.waitForFinished(120'000));
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    out = process.readAllStandardOutput();
    err = process.readAllStandardError();
    json_ = QJsonDocument::fromJson(out.toUtf8());
    return process.exitCode();
  }

  int gpulab(const QString& line) {
    start(line);
    return finish();
  }

  bool withOpenCl = false;
  QProcessEnvironment variables;
  QTemporaryDir folder;
  QProcess process;
  QString out, err;
  const QJsonDocument& printed() const { return json_; }

 private:
  QJsonDocument json_;
};

}  // namespace gpulab::test
