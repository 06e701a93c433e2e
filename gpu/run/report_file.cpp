#include "gpu/run/report_file.h"

#include <QJsonDocument>
#include <QSaveFile>

#include "gpu/run/report_json.h"
#include "gpu/run/text_file.h"

namespace gpulab {
namespace {

Report read(const QString& path) {
  const QByteArray text = readText(path, largestReportBytes, Code::FileTooLarge).toUtf8();
  QJsonParseError error;
  const QJsonDocument document = QJsonDocument::fromJson(text, &error);
  if (error.error != QJsonParseError::NoError) {
    throw Error(Code::FileNotJson, {{"line", 1 + text.left(error.offset).count('\n')}});
  }
  return reportFromJson(document.object());
}

}  // namespace

Report openReport(const QString& path) {
  return namingFile(path, [&] { return read(path); });
}

void saveReport(const Report& report, const QString& path, const Explain& explain) {
  saveFile(QJsonDocument(toJson(report, explain)).toJson(), path);
}

void saveFile(const QByteArray& bytes, const QString& path) {
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
    throw Error(Code::FileUnwritable, {{"file", path}, {"cause", file.errorString()}});
  }
}

}  // namespace gpulab
