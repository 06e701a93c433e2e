#include "gpu/run/report_file.h"

#include <QFile>
#include <QJsonDocument>
#include <QSaveFile>
#include <QTextStream>

#include "gpu/run/report_json.h"

namespace gpulab {
namespace {

Report read(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly))
    throw Error(Code::FileUnreadable, {{"cause", file.errorString()}});
  const QByteArray bytes = file.read(largestReportBytes + 1);
  if (bytes.size() > largestReportBytes)
    throw Error(Code::FileTooLarge, {{"maximum", largestReportBytes}});

  const QByteArray text = QTextStream(bytes).readAll().toUtf8();
  QJsonParseError error;
  const QJsonDocument document = QJsonDocument::fromJson(text, &error);
  if (error.error != QJsonParseError::NoError) {
    throw Error(Code::FileNotJson, {{"line", 1 + text.left(error.offset).count('\n')}});
  }
  return reportFromJson(document.object());
}

}  // namespace

Report openReport(const QString& path) {
  try {
    return read(path);
  } catch (const Error& error) {
    Problem problem = error.problem();
    problem.details["file"] = path;
    throw Error(problem);
  }
}

void saveReport(const Report& report, const QString& path) {
  saveFile(QJsonDocument(toJson(report)).toJson(), path);
}

void saveFile(const QByteArray& bytes, const QString& path) {
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
    throw Error(Code::FileUnwritable, {{"file", path}, {"cause", file.errorString()}});
  }
}

}  // namespace gpulab
