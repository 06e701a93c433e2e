#include <QScopeGuard>
#include <QSysInfo>

#include "gpu/required.h"
#include "gpu/results/comparison.h"
#include "gpu/results/roofline.h"
#include "ui/doctor/doctor.h"
#include "ui/export/exports.h"
#include "ui/export/page_snapshot.h"
#include "ui/export/paper.h"
#include "ui/text/comments.h"
#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/sweeps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

class LabReport {
 public:
  LabReport(Lab& lab, Settings& settings, bool withSweep)
      : lab_(lab),
        settings_(settings),
        withSweep_(withSweep),
        report_(lab.history.report()),
        results_(report_.results + (withSweep ? lab.history.sweep().results() : QList<Result>())),
        title_(Tr::tr("Lab report: %1").arg(translated(lab.selection.experiment().name))) {}

  void save(const ReportForm& form, const QString& path) {
    paper_.heading(title_, 19);
    paper_.paragraph(text::day(QDateTime::currentDateTime()) + " · " + text::provenance(results_));
    fillIn(Tr::tr("Name"), form.name, 1);
    fillIn(Tr::tr("Prediction"), form.prediction, 3);
    describeSetting();
    if (!report_.results.isEmpty()) showResults();
    if (withSweep_) {
      paper_.heading(Tr::tr("Scaling"));
      draw("scaling", 500);
      paper_.table(text::sweepTable(lab_.history.sweep(), text::Reader::Person));
    }
    showTemperature();
    // onShow() may also be a slide's kernel or a classic mistake, which the user did not write.
    const bool wroteOne =
        lab_.userKernel.onShow() && lab_.userKernel.onShow() == lab_.document.latest();
    wroteOne ? showUserKernel(*lab_.userKernel.onShow()) : showKernels();
    fillIn(Tr::tr("Conclusion"), form.conclusion, 6);
    showOrigins();
    paper_.save(path);
  }

 private:
  void fillIn(const QString& heading, const QString& text, int blankLines) {
    paper_.heading(heading);
    text.trimmed().isEmpty() ? paper_.blankLines(blankLines) : paper_.paragraph(text);
  }

  void draw(const QString& place, int height) {
    const std::unique_ptr<QWidget> page = makeOffscreenPage(place, lab_, settings_);
    const PageSnapshot still(*page, {900, height});
    paper_.picture(still.size(), [&](QPainter& painter) { still.paint(painter); });
  }

  void describeSetting() {
    paper_.heading(Tr::tr("This machine"));
    // With --via, even the CPU is another machine's.
    const DeviceInfo& cpu = lab_.devices.list().get("cpu");
    QStringList machine{cpuDescription(cpu)};
    for (const DeviceInfo& device : lab_.devices.list().devices) {
      if (device.isGpu() && device.via == cpu.via)
        machine << text::deviceName(device) + ", " + text::bytes(device.memoryBytes);
    }
    if (machine.size() == 1) machine << Tr::tr("no GPU");
    if (cpu.via.isEmpty()) machine.prepend(QSysInfo::prettyProductName());
    paper_.paragraph(machine.join(" · "));
    paper_.heading(Tr::tr("Parameters"));
    paper_.paragraph(report_.results.isEmpty() && withSweep_
                         ? text::heldFixed(lab_.history.sweep())
                         : text::settings(lab_.selection.experiment(), report_.parameters));
  }

  void showResults() {
    paper_.heading(Tr::tr("Results"));
    if (text::countsOf(report_).isEmpty()) {
      draw("time", 150 + 30 * static_cast<int>(report_.results.size()));
    } else {
      paper_.paragraph(text::headline(report_) + '\n' + text::simulatorNotes(report_));
    }
    paper_.table(text::resultTable(report_, text::Reader::Person));
    if (std::ranges::any_of(report_.results,
                            [](const Result& each) { return each.output.has_value(); })) {
      paper_.heading(Tr::tr("Data"));
      draw("data", 400);
    }
    if (rooflineOf(report_).isEmpty()) return;
    paper_.heading(Tr::tr("Roofline"));
    draw("roofline", 560);
  }

  // Draws the chart only if its readings were taken while these results were measured.
  void showTemperature() {
    paper_.heading(Tr::tr("GPU temperature"));
    const bool onGpu = lab_.devices.current()->isGpu();
    const bool recorded = std::ranges::any_of(results_, [](const Result& each) {
      return each.source == Source::Recorded && !each.isHostCode() && each.ran();
    });
    if (report_.heat || (onGpu ? lab_.history.monitored(results_) : recorded))
      return draw("temperature", 220);
    paper_.paragraph(Tr::tr("No temperature was read with these results."));
  }

  // Lists the source of each kernel variant in the results. CPU and library variants are left out.
  void showKernels() {
    QStringList listed;
    for (const Variant& variant : lab_.selection.experiment().variants) {
      if ((variant.role != Role::Kernel && variant.role != Role::Mistake) ||
          std::ranges::count(results_, variant.id, &Result::variant) == 0)
        continue;
      paper_.heading(Tr::tr("Kernel") + ": " + translated(variant.name));
      paper_.paragraph(translated(variant.idea) + '\n' + translated(variant.why));
      if (!listed.contains(variant.source))
        paper_.code(text::localSourceLines(variant.source).join('\n'));
      listed << variant.source;
    }
  }

  void showUserKernel(const Check& userKernel) {
    paper_.heading(text::nameOf(userKernel.file));
    paper_.code(userKernel.file.text);
    if (userKernel.problem) return paper_.paragraph(text::describe(*userKernel.problem));
    for (const Finding& finding : userKernel.log.findings)
      paper_.paragraph(text::titleOf(finding) + ": " + text::explain(finding));
    if (!userKernel.clean()) return;
    paper_.paragraph(text::passed(userKernel));
    if (userKernel.file.exercise) paper_.paragraph(text::costsOf(userKernel));
    paper_.table(text::countsBesideLadder(
        userKernel,
        Tr::tr("Simulated at %1").arg(userKernel.file.describe(userKernel.file.parameters))));
  }

  void showOrigins() {
    paper_.heading(Tr::tr("Where each figure came from"));
    QList<std::pair<QString, QStringList>> origins;
    for (const Result& result : results_) {
      const QString origin =
          result.ran() ? text::provenance({result}) : text::brief(required(result.reason));
      auto found = std::ranges::find(origins, origin, &std::pair<QString, QStringList>::first);
      QStringList& names = found == origins.end()
                               ? origins.emplace_back(origin, QStringList()).second
                               : found->second;
      names << text::variantName(report_, result.variant);
      names.removeDuplicates();
    }
    for (const auto& [origin, names] : std::as_const(origins))
      paper_.paragraph(origin + ": " + names.join("; "));
    paper_.paragraph(
        Tr::tr("Each variant is verified before it is timed. A time is the median of repeated "
               "runs, and none is estimated or scaled."));
  }

  Lab& lab_;
  Settings& settings_;
  bool withSweep_;
  Report report_;
  QList<Result> results_;
  QString title_;
  Paper paper_{title_};
};

}  // namespace

void exportReport(Lab& lab, Settings& settings, bool withSweep, const ReportForm& form,
                  const QString& path) {
  // The pages draw what the lab shows, so for a while it shows only the chosen variants.
  const History::Entry whole = lab.history.shown();
  const auto restore = qScopeGuard([&] { lab.history.show(whole); });
  History::Entry chosen = whole;
  chosen.report.results.removeIf(
      [&](const Result& each) { return form.variants && !form.variants->contains(each.variant); });
  lab.history.show(chosen);
  LabReport(lab, settings, withSweep).save(form, path);
}

}  // namespace gpulab
