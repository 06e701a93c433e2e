#pragma once

#include <QJsonDocument>
#include <map>
#include <stdexcept>

#include "gpu/link/inbox.h"
#include "gpu/matrix/matrix_text.h"
#include "gpu/results/json_field.h"
#include "gpu/results/report_json.h"
#include "ui/lessons/lesson.h"

// Whatever the bytes are, each of these must return or throw Error, and nothing worse.
namespace gpulab::test {

inline void readAsMatrix(const QByteArray& bytes) {
  const UserMatrix matrix = parseMatrix(QString::fromUtf8(bytes));
  for (const char separator : {'\t', ' ', ',', ';'}) {
    for (const bool decimalComma : {false, true}) {
      const UserMatrix back = parseMatrix(matrixAsText(matrix, separator, decimalComma));
      if (back.rows != matrix.rows || back.cells != matrix.cells || back.digits != matrix.digits)
        throw std::logic_error("the matrix did not come back as it went out");
    }
  }
}

inline void readAsKernel(const QByteArray& bytes) {
  const KernelFile file = parseKernelFile(QString::fromUtf8(bytes));
  file.signature();
  for (const Parameters& size : file.sizes()) file.describe(size);
}

// As the far end's output, and then its last line as a request to that end.
inline void readAsLink(const QByteArray& bytes) {
  link::Inbox inbox;
  inbox.replies[1];
  inbox.hear(bytes.left(bytes.size() / 2));
  inbox.hear(bytes.mid(bytes.size() / 2));
  inbox.lastWords();
  for (const QJsonObject& reply : inbox.replies[1]) {
    if (reply.contains("progress"))
      link::progressFromJson(reply["progress"].toObject(), experiments().front());
    if (reply.contains("error")) readProblem(json::Field(reply)["error"]);
    if (reply.contains("report")) reportFromJson(reply["report"].toObject());
    if (reply.contains("done")) readTile(json::Field(reply)["done"]);
  }
  link::tileRequestFromJson(QJsonDocument::fromJson(bytes.trimmed().split('\n').last()).object());
}

inline std::map<QByteArray, void (*)(const QByteArray&)> readerTargets() {
  return {{"matrix", readAsMatrix},
          {"lesson", [](const QByteArray& bytes) { parseLesson(QString::fromUtf8(bytes)); }},
          {"kernel", readAsKernel},
          {"link", readAsLink}};
}

}  // namespace gpulab::test
