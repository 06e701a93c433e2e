#include "gpu/results/report_file.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSaveFile>

#include "gpu/results/json_file.h"
#include "gpu/results/report_json.h"

namespace gpulab {

Report openReport(const QString& path) {
  return namingFile(path, [&] { return reportFromJson(readJson(path)); });
}

void saveReport(const Report& report, const QString& path, const Explain& explain) {
  saveFile(QJsonDocument(toJson(report, explain)).toJson(), path);
}

Error wrongExtension(const QString& path, const QStringList& choices) {
  return Error(
      Code::FileUnwritable,
      {{key::file, path},
       {key::choices, QStringList(choices).replaceInStrings(QRegularExpression("^"), ".")}});
}

void saveFile(const QByteArray& bytes, const QString& path) {
  QSaveFile file(path);
  // commit() does not notice when the last, buffered bytes cannot be written.
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
      !file.commit()) {
    throw Error(Code::FileUnwritable, {{key::file, path}, {key::cause, file.errorString()}});
  }
}

}  // namespace gpulab
