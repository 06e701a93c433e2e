#include <QSysInfo>

#include "gpu/results/comparison.h"
#include "gpu/results/roofline.h"
#include "ui/export/exports.h"
#include "ui/export/paper.h"
#include "ui/export/still.h"
#include "ui/words/counts.h"
#include "ui/words/findings.h"
#include "ui/words/grades.h"
#include "ui/words/numbers.h"
#include "ui/words/problems.h"
#include "ui/words/summary.h"
#include "ui/words/sweeps.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

class LabReport {
 public:
  LabReport(Lab& lab, Settings& settings, bool withSweep)
      : lab_(lab),
        settings_(settings),
        withSweep_(withSweep),
        report_(lab.report()),
        results_(report_.results + (withSweep ? lab.sweep().results() : QList<Result>())),
        title_(Words::tr("Lab report: %1").arg(translated(lab.experiment().name))) {}

  void save(const QString& path) {
    paper_.heading(title_, 19);
    paper_.paragraph(words::day(QDateTime::currentDateTime()) + " · " +
                     words::provenance(results_));
    describeSetting();
    if (!report_.results.isEmpty()) showResults();
    if (withSweep_) {
      paper_.heading(Words::tr("Scaling"));
      draw("scaling", 500);
      paper_.table(words::sweepTable(lab_.sweep(), words::Reader::Person));
    }
    showTemperature();
    // Not a slide's kernel or a classic mistake, which may also be on show.
    const bool wroteOne = lab_.own() && lab_.own() == lab_.workshop().latest();
    wroteOne ? showOwnKernel(*lab_.own()) : showKernel();
    showOrigins();
    paper_.save(path);
  }

 private:
  void draw(const QString& place, int height) {
    const std::unique_ptr<QWidget> page = makeUnseenPage(place, lab_, settings_);
    const Still still(*page, {900, height});
    paper_.picture(still.size(), [&](QPainter& painter) { still.paint(painter); });
  }

  void describeSetting() {
    paper_.heading(Words::tr("This machine"));
    // With --via, even the CPU is another machine's.
    const DeviceInfo& cpu = lab_.devices().get("cpu");
    QStringList machine{words::onMachine(cpu.name, cpu.machine) + ", " +
                        Words::tr("%n thread(s)", nullptr, cpu.computeUnits)};
    for (const DeviceInfo& device : lab_.devices().devices) {
      if (device.isGpu() && device.via == cpu.via)
        machine << words::deviceName(device) + ", " + words::bytes(device.memoryBytes);
    }
    if (machine.size() == 1) machine << Words::tr("no GPU");
    if (cpu.via.isEmpty()) machine.prepend(QSysInfo::prettyProductName());
    paper_.paragraph(machine.join(" · "));
    paper_.heading(Words::tr("Parameters"));
    paper_.paragraph(report_.results.isEmpty() && withSweep_
                         ? words::heldFixed(lab_.sweep())
                         : words::settings(lab_.experiment(), report_.parameters));
  }

  void showResults() {
    paper_.heading(Words::tr("Results"));
    if (words::countsOf(report_).isEmpty()) {
      draw("time", 150 + 30 * static_cast<int>(report_.results.size()));
    } else {
      paper_.paragraph(words::headline(report_) + '\n' + words::simulatorNotes(report_));
    }
    paper_.table(words::resultTable(report_, words::Reader::Person));
    if (std::ranges::any_of(report_.results,
                            [](const Result& each) { return each.output.has_value(); })) {
      paper_.heading(Words::tr("Data"));
      draw("data", 400);
    }
    if (rooflineOf(report_).isEmpty()) return;
    paper_.heading(Words::tr("Roofline"));
    draw("roofline", 560);
  }

  // Only readings that belong to these results.
  void showTemperature() {
    paper_.heading(Words::tr("GPU temperature"));
    const bool onGpu = lab_.device()->isGpu();
    const bool recorded = std::ranges::any_of(results_, [](const Result& each) {
      return each.source == Source::Recorded && each.device != "cpu" && each.ran();
    });
    if (report_.heat || (onGpu ? lab_.monitored(results_) : recorded))
      return draw("temperature", 220);
    paper_.paragraph(Words::tr("No temperature was read with these results."));
  }

  void showKernel() {
    const Experiment& experiment = lab_.experiment();
    // A library has no kernel to show.
    Report ours = report_;
    ours.results.removeIf(
        [&](const Result& each) { return experiment.variant(each.variant).role != Role::Kernel; });
    const Result* best = Comparison(ours).bestGpu();
    const bool chosen = !lab_.focus().isEmpty() && !isOwn(lab_.focus()) &&
                        experiment.variant(lab_.focus()).role != Role::Library;
    const Variant* variant = chosen ? &experiment.variant(lab_.focus())
                             : best ? &experiment.variant(best->variant)
                                    : nullptr;
    if (!variant) variant = &*std::ranges::find(experiment.variants, Role::Kernel, &Variant::role);
    paper_.heading(Words::tr("Kernel") + ": " + translated(variant->name));
    paper_.paragraph(translated(variant->idea) + '\n' + translated(variant->why));
    paper_.code(readKernelText(variant->source));
  }

  void showOwnKernel(const Inspection& own) {
    paper_.heading(words::nameOf(own.file));
    paper_.code(own.file.text);
    if (own.problem) return paper_.paragraph(words::describe(*own.problem));
    for (const Finding& finding : own.check.profile.findings)
      paper_.paragraph(words::titleOf(finding) + ": " + words::explain(finding));
    if (!own.check.clean()) return;
    paper_.paragraph(words::passed(own.check));
    if (own.file.exercise)
      paper_.paragraph(words::limitsOf(*own.file.exercise, &own.check.profile.total));
    paper_.table(words::countsBesideLadder(
        own, Words::tr("Simulated at %1").arg(own.file.describe(own.file.parameters))));
  }

  void showOrigins() {
    paper_.heading(Words::tr("Where each figure came from"));
    QList<std::pair<QString, QStringList>> origins;
    for (const Result& result : results_) {
      const QString origin =
          result.ran() ? words::provenance({result}) : words::brief(*result.reason);
      auto found = std::ranges::find(origins, origin, &std::pair<QString, QStringList>::first);
      QStringList& names = found == origins.end()
                               ? origins.emplace_back(origin, QStringList()).second
                               : found->second;
      names << words::variantName(report_, result.variant);
      names.removeDuplicates();
    }
    for (const auto& [origin, names] : std::as_const(origins))
      paper_.paragraph(origin + ": " + names.join("; "));
    paper_.paragraph(
        Words::tr("Each variant is verified before it is timed. A time is the median of repeated "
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

void exportReport(Lab& lab, Settings& settings, bool withSweep, const QString& path) {
  LabReport(lab, settings, withSweep).save(path);
}

}  // namespace gpulab
