#include "app/terminal.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

#include "gpu/results/comparison.h"
#include "gpu/results/report_json.h"
#include "ui/words/counts.h"
#include "ui/words/findings.h"
#include "ui/words/problems.h"
#include "ui/words/summary.h"
#include "ui/words/table.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

// Text from a file must not steer the terminal.
QString harmless(QString text) { return text.replace(QRegularExpression(R"([^\P{Cc}\n])"), " "); }

QString answerOf(const Report& report) {
  const Comparison comparison(report);
  const Result* shown = comparison.bestGpu() ? comparison.bestGpu() : comparison.bestCpu();
  for (const Result& result : report.results) {
    if (result.status == Status::Wrong || (!shown && result.ran())) shown = &result;
  }
  if (!shown || shown->answer.isEmpty()) return {};
  const QString rounded = words::roundingError(*shown);
  return Words::tr("Answer of “%1”:").arg(words::variantName(report, shown->variant)) + "\n" +
         (rounded.isEmpty() ? shown->answer : rounded);
}

QString asText(const Report& report, bool pinned) {
  QString title = translated(experimentNamed(report.experiment).name) + ":";
  for (const auto& [key, value] : report.parameters.asKeyValueRange())
    title += " " + key + "=" + value;
  QStringList summary{words::headline(report), words::provenance(report.results),
                      words::baseline(report), words::published(report)};
  for (const Result& result : report.results) {
    if (!result.execution.printed.isEmpty())
      summary << words::variantName(report, result.variant) + ", " + words::printed(result);
  }
  if (report.heat) summary << words::heatSummary(*report.heat) << words::energySummary(report);
  if (pinned) summary << words::pinnedNote();
  summary.removeAll({});
  QStringList paragraphs{title, words::aligned(words::resultTable(report, words::Reader::Person)),
                         summary.join('\n'), words::simulatorNotes(report), answerOf(report)};
  paragraphs.removeAll({});
  return paragraphs.join("\n\n");
}

}  // namespace

Exit exitFor(const Problem& problem) {
  return problem.code >= Code::NoDriver && problem.code <= Code::NoSensor ? Exit::NoDevice
                                                                          : Exit::BadUsage;
}

Exit exitFor(const Report& report) {
  const HeatEnding ending = report.heat ? report.heat->ending : HeatEnding::Completed;
  Exit worst = ending == HeatEnding::SensorLost || ending == HeatEnding::DeviceFailed ||
                       ending == HeatEnding::OutOfMemory
                   ? Exit::NoDevice
                   : Exit::Ok;
  for (const Result& result : report.results) {
    if (result.status == Status::Wrong) worst = std::max(worst, Exit::Wrong);
    if (result.status == Status::Failed) worst = std::max(worst, Exit::NoDevice);
  }
  return worst;
}

void print(const QString& text) { QTextStream(stdout) << harmless(text) << '\n'; }
void print(const QJsonObject& object, QJsonDocument::JsonFormat format) {
  QTextStream(stdout) << QJsonDocument(object).toJson(format).trimmed() << '\n';
}
void say(const QString& message) { QTextStream(stderr) << harmless(message) << '\n'; }

void printReport(const Report& report, bool asJson, bool pinned) {
  const Report shown = pinned ? report.withPinnedCopies() : report;
  if (pinned && shown == report) say(Words::tr("These results have no times for pinned memory."));
  asJson ? print(toJson(report, words::explain)) : print(asText(shown, shown != report));
  sayReasons(report.results);
}

void sayReasons(const QList<Result>& results) {
  QMap<QString, QStringList> variantsByReason;
  for (const Result& result : results) {
    if (!result.reason) continue;
    QStringList& variants = variantsByReason[words::describe(*result.reason)];
    if (!variants.contains(result.variant)) variants << result.variant;
  }
  for (const auto& [reason, variants] : variantsByReason.asKeyValueRange())
    say(variants.join(", ") + ": " + reason);
}

}  // namespace gpulab
