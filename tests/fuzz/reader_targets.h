#pragma once

#include <QJsonDocument>
#include <map>
#include <stdexcept>

#include "gpu/link/inbox.h"
#include "gpu/matrix/matrix_text.h"
#include "gpu/programs/program_json.h"
#include "gpu/results/json_field.h"
#include "gpu/results/report_json.h"
#include "gpu/simulator/ptx/debug_info.h"
#include "gpu/simulator/ptx/tokens.h"
#include "tests/fuzz/messages_target.h"
#include "ui/lessons/lesson.h"
#include "ui/text/findings.h"
#include "ui/text/profiles.h"
#include "ui/text/programs.h"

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
  inbox.receiveOutput(bytes.left(bytes.size() / 2));
  inbox.receiveOutput(bytes.mid(bytes.size() / 2));
  inbox.recentOutput();
  for (const QJsonObject& reply : inbox.replies[1]) {
    if (reply.contains("progress"))
      link::progressFromJson(reply["progress"].toObject(), experiments().front());
    if (reply.contains("error")) readProblem(json::Field(reply)["error"]);
    if (reply.contains("report")) reportFromJson(reply["report"].toObject());
    if (reply.contains("done")) readTile(json::Field(reply)["done"]);
  }
  link::tileRequestFromJson(QJsonDocument::fromJson(bytes.trimmed().split('\n').last()).object());
}

// All that the window and `gpulab show` make of a saved run.
inline void readAsRun(const QByteArray& bytes) {
  const programs::ProgramLog log =
      programs::programFromJson(QJsonDocument::fromJson(bytes).object());
  programs::programFromJson(toJson(log, text::explain));
  text::endingOf(log);
  text::countsByKernel(log);
  for (const programs::WorkRecord& work : log.work) text::describe(log, work);
  if (!log.profile) return;
  programs::toTrace(log);
  text::whereTimeWent(log);
  text::timeInDetail(log);
  text::workTable(log);
}

// The debug sections of PTX alone, which the PTX target reaches only through a whole parse.
inline void readAsDebugInfo(const QByteArray& bytes) {
  try {
    sim::debugInfoIn(sim::dwarf::Unit({bytes.constData(), static_cast<std::size_t>(bytes.size())}));
  } catch (const sim::PtxError&) {
    return;
  }
}

inline std::map<QByteArray, void (*)(const QByteArray&)> readerTargets() {
  return {{"matrix", readAsMatrix},
          {"lesson", [](const QByteArray& bytes) { parseLesson(QString::fromUtf8(bytes)); }},
          {"kernel", readAsKernel},
          {"link", readAsLink},
          {"run", readAsRun},
          {"debug", readAsDebugInfo},
          {"messages", readAsMessages}};
}

}  // namespace gpulab::test
