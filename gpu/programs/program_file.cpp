#include "gpu/programs/program_file.h"

#include "gpu/results/json_file.h"

namespace gpulab::programs {

bool isSavedRun(const QString& path) {
  bool found = false;
  problemIn([&] { found = readJson(path)["kind"] == "program"; });
  return found;
}

ProgramLog openRun(const QString& path) {
  return namingFile(path, [&] {
    const QJsonObject object = readJson(path);
    if (object["kind"] != "program") throw Error(Code::FileDamaged, {{key::key, "kind"}});
    return programFromJson(object);
  });
}

void saveRun(const ProgramLog& log, const QString& path, const Explain& explain) {
  saveFile(QJsonDocument(toJson(log, explain)).toJson(), path);
}

void saveTrace(const ProgramLog& log, const QString& path) {
  if (!log.profile) throw Error(Code::NotTimed);
  saveFile(QJsonDocument(toTrace(log)).toJson(QJsonDocument::Compact), path);
}

}  // namespace gpulab::programs
