#pragma once

#include <QDir>

#include "gpu/results/report_file.h"
#include "tests/app/command_line.h"

namespace gpulab::test {

// Whole programs, written into the folder where gpulab runs.
class Programs : public CommandLine {
 protected:
  void write(const QString& name, const QByteArray& text) {
    QDir().mkpath(QFileInfo(folder.filePath(name)).path());
    saveFile(text, folder.filePath(name));
  }

  int exec(const QString& sources, const QString& arguments = {}) {
    return gpulab("exec --json " + sources + " -- " + arguments);
  }

  QString output() const { return printed()["stdout"].toString(); }
  QString message(const char* list = "findings") const {
    return printed()[list][0]["message"].toString();
  }
  // Such as "race 4, crash 9". With `key`, another field stands in front of each line.
  QString listed(const char* list = "findings", const char* key = "kind") const {
    QStringList all;
    for (const auto& each : printed()[list].toArray())
      all << QString("%1 %2")
                 .arg(each.toObject()[key].toString())
                 .arg(each.toObject()["line"].toInt());
    return all.join(", ");
  }

  // Runs a shell command in the folder, where $GPULAB is the program.
  int shell(const QString& command) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GPULAB", PROGRAM);
    environment.insert("HOME", folder.path());
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start("sh", {"-c", command});
    return finish();
  }
};

// The number of the line that ends in this comment.
inline QString lineMarked(const QByteArray& source, const QByteArray& mark) {
  const qsizetype at = source.indexOf("// " + mark + '\n');
  EXPECT_GE(at, 0) << mark.toStdString();
  return QString::number(1 + source.left(at).count('\n'));
}

}  // namespace gpulab::test
