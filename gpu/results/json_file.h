// Reads a JSON file of bounded size, and reports a syntax error with its line number.
#pragma once

#include <QJsonDocument>
#include <QJsonObject>

#include "gpu/results/report_file.h"
#include "gpu/text_file.h"

namespace gpulab {

inline QJsonObject readJson(const QString& path) {
  const QByteArray text = readText(path, largestReportBytes, Code::FileTooLarge).toUtf8();
  QJsonParseError error;
  const QJsonDocument document = QJsonDocument::fromJson(text, &error);
  if (error.error != QJsonParseError::NoError) {
    throw Error(Code::FileNotJson, {{key::line, 1 + text.left(error.offset).count('\n')}});
  }
  return document.object();
}

}  // namespace gpulab
