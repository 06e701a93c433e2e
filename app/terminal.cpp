#include "app/terminal.h"

#include <unistd.h>

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTextStream>

#include "gpu/results/comparison.h"
#include "gpu/results/report_json.h"
#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/limits.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/table.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Replaces control characters, so that text from a file cannot send escape sequences to the
// terminal.
QString withoutControlCharacters(QString text) {
  return text.replace(QRegularExpression(R"([^\P{Cc}\n])"), " ");
}

QString answerOf(const Report& report) {
  const Comparison comparison(report);
  const Result* shown = comparison.bestGpu() ? comparison.bestGpu() : comparison.bestCpu();
  for (const Result& result : report.results) {
    if (result.status == Status::Wrong || (!shown && result.ran())) shown = &result;
  }
  if (!shown || shown->answer.isEmpty()) return {};
  const QString rounded = text::roundingError(*shown);
  return Tr::tr("Answer of “%1”:").arg(text::variantName(report, shown->variant)) + "\n" +
         (rounded.isEmpty() ? shown->answer : rounded);
}

QString asText(const Report& report, bool pinned) {
  QString title = translated(experimentNamed(report.experiment).name) + ":";
  for (const auto& [key, value] : report.parameters.asKeyValueRange())
    title += " " + key + "=" + value;
  QStringList summary{text::headline(report), text::provenance(report.results),
                      text::baseline(report), text::published(report)};
  for (const Result& result : report.results) {
    if (!result.execution.printed.isEmpty())
      summary << text::variantName(report, result.variant) + ", " + text::printed(result);
  }
  if (report.heat) summary << text::heatSummary(*report.heat) << text::energySummary(report);
  if (pinned) summary << text::pinnedNote();
  summary.removeAll({});
  QStringList paragraphs{title, text::aligned(text::resultTable(report, text::Reader::Person)),
                         summary.join('\n'), text::simulatorNotes(report), answerOf(report)};
  paragraphs.removeAll({});
  return paragraphs.join("\n\n");
}

}  // namespace

Exit exitFor(const Problem& problem) {
  return problem.isOfMachine() ? Exit::NoDevice : Exit::BadUsage;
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

void print(const QString& text) { QTextStream(stdout) << withoutControlCharacters(text) << '\n'; }
void print(const QJsonObject& object, QJsonDocument::JsonFormat format) {
  QTextStream(stdout) << QJsonDocument(object).toJson(format).trimmed() << '\n';
}
void say(const QString& message) {
  QTextStream(stderr) << withoutControlCharacters(message) << '\n';
}

void forwardOutput(const QByteArray& bytes, std::FILE* stream) {
  std::fwrite(bytes.constData(), 1, bytes.size(), stream);
  std::fflush(stream);
}

void ProgressLine::show(const QString& text) {
  isShown_ = isatty(STDERR_FILENO) == 1;
  if (isShown_) QTextStream(stderr) << text;
}

void ProgressLine::clear() {
  if (std::exchange(isShown_, false)) std::fputs("\r\x1B[K", stderr);
}

void printReport(const Report& report, ReportStyle style) {
  const Report shown = style.pinned ? report.withPinnedCopies() : report;
  if (style.pinned && shown == report)
    say(Tr::tr("These results have no times for pinned memory."));
  style.asJson ? print(toJson(report, text::explain)) : print(asText(shown, shown != report));
  sayReasons(report.results);
  if (report.whyNoCeilings) say(text::noCeilings(*report.whyNoCeilings));
}

void sayReasons(const QList<Result>& results) {
  QMap<QString, QStringList> variantsByReason;
  for (const Result& result : results) {
    if (!result.reason) continue;
    QStringList& variants = variantsByReason[text::describe(*result.reason)];
    if (!variants.contains(result.variant)) variants << result.variant;
  }
  for (const auto& [reason, variants] : variantsByReason.asKeyValueRange())
    say(variants.join(", ") + ": " + reason);
}

}  // namespace gpulab
