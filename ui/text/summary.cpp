#include "ui/text/summary.h"

#include <QLocale>
#include <algorithm>
#include <cmath>

#include "gpu/required.h"
#include "gpu/results/comparison.h"
#include "gpu/run/heat_test.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

QString hardwareOf(const Result& result) {
  return onMachine(result.hardware.isEmpty() ? result.device : result.hardware, result.machine);
}

QString cpuVersusGpu(double withCopies, double alone) {
  const auto times = [](double factor) { return figure(factor, 2); };
  constexpr double tie = 1.05;
  if (withCopies >= tie && times(withCopies) == times(alone))
    return Tr::tr("The GPU is %1× faster than the best CPU code, with or without the copies")
        .arg(times(alone));
  if (withCopies >= tie) {
    return Tr::tr(
               "The GPU is %1× faster than the best CPU code, and %2× if the data is already there")
        .arg(times(withCopies), times(alone));
  }
  if (alone < tie && withCopies <= 1 / tie) {
    return Tr::tr("The CPU is %1× faster, and here the GPU gains nothing even without the copies")
        .arg(times(1 / withCopies));
  }
  if (withCopies <= 1 / tie) {
    return Tr::tr(
               "The kernel is %1× faster than the best CPU code, but with the copies the GPU is "
               "%2× slower")
        .arg(times(alone), times(1 / withCopies));
  }
  return Tr::tr("With the copies the GPU only ties with the best CPU code");
}

// Guesses whether the CPU variants had only one core. A small job uses one thread by choice, so
// only a threaded variant that ran for longer than a few milliseconds counts as evidence.
bool hadOneCore(const Report& report) {
  constexpr double smallJobMilliseconds = 10;
  bool wantedMore = false;
  for (const Result& result : report.results) {
    if (result.execution.threads > 1) return false;
    wantedMore |= result.timed() && required(result.kernel).median > smallJobMilliseconds &&
                  experimentNamed(report.experiment).variant(result.variant).threaded;
  }
  return wantedMore;
}

QString simulatedHeadline(const Report& report) {
  bool simulated = false;
  for (const Result& result : report.results) {
    if (!result.log) continue;
    if (!result.log->findings.isEmpty())
      return Tr::tr("The simulator found a fault in “%1”").arg(variantName(report, result.variant));
    simulated = true;
  }
  return simulated ? Tr::tr("In the simulator the answers are right, and no fault was found")
                   : QString();
}

QString temperatureRise(const HeatLog& log) {
  QList<double> degrees;
  for (const Reading& reading : log.timeline.readings) {
    const bool begun =
        !log.timeline.spans.isEmpty() && reading.seconds >= log.timeline.spans.first().from;
    if (!begun) degrees.clear();  // Only the last reading before the load counts as the start.
    if (reading.celsius) degrees << *reading.celsius;
  }
  if (degrees.isEmpty()) return {};
  return Tr::tr("The heat test took the card from %1 to %2.")
      .arg(celsius(degrees.first()), celsius(std::ranges::max(degrees)));
}

QString heatOutcome(const HeatLog& log) {
  switch (log.ending) {
    case HeatEnding::TooHot:
      if (!log.timeline.slowdownCelsius)
        return Tr::tr(
                   "The heat test stopped itself at %1, since the card does not say when it slows "
                   "down.")
            .arg(celsius(HeatTest::cautiousCelsius - HeatTest::marginCelsius));
      return Tr::tr("The heat test stopped itself: the card came within %1 of its slow-down point.")
          .arg(celsius(HeatTest::marginCelsius));
    case HeatEnding::SensorLost:
      return Tr::tr("The heat test stopped itself: the temperature could no longer be read.");
    case HeatEnding::DeviceFailed:
      return Tr::tr("The heat test ended early, because the GPU or the connection to it failed.");
    case HeatEnding::OutOfMemory:
      return Tr::tr("The heat test ran out of memory. Choose a smaller size.");
    case HeatEnding::Stopped:
      return sentences({Tr::tr("Stopped early."), temperatureRise(log)});
    case HeatEnding::Completed:
      break;
  }
  return temperatureRise(log);
}

// Only a reading that the driver marks as throttled counts as a drop, since an idle card lowers its
// clock too. A drop under 2% is a step or two of the clock, and not worth a sentence.
QString clockDrop(const Timeline& timeline) {
  double fastest = 0;
  double from = 0;
  double to = HUGE_VAL;
  double watts = 0;
  Throttle cause = Throttle::None;
  for (const Reading& reading : timeline.readings) {
    watts = std::max(watts, reading.watts.value_or(0));
    if (!reading.megahertz) continue;
    const double clock = *reading.megahertz;
    fastest = std::max(fastest, clock);
    const bool throttled =
        reading.throttle == Throttle::Power || reading.throttle == Throttle::Heat;
    if (!throttled || clock >= std::min(to, 0.98 * fastest)) continue;
    from = fastest;
    to = clock;
    cause = reading.throttle;
  }
  if (cause == Throttle::None) return {};
  const QString drop = cause == Throttle::Power
                           ? Tr::tr("The power limit cut the clock from %1 to %2 MHz.")
                           : Tr::tr("Heat cut the clock from %1 to %2 MHz.");
  return sentences(
      {drop.arg(count(std::lround(from)), count(std::lround(to))),
       watts > 0 ? Tr::tr("Peak power: %1 W.").arg(count(std::lround(watts))) : QString()});
}

}  // namespace

QString userKernelStanding(const Report& report) {
  const Result* userKernel = report.find(userVariant().id);
  if (!userKernel || !userKernel->timed()) return {};
  const QString time = duration(required(userKernel->kernel).median);
  const Result* best = Comparison(report).bestGpu();
  if (!best || !best->sameProcessorAs(*userKernel)) return Tr::tr("Your kernel takes %1").arg(time);
  return Tr::tr("Your kernel takes %1: %2 the speed of “%3”, the fastest of the ladder")
      .arg(time, ratio(required(best->kernel).median / required(userKernel->kernel).median),
           variantName(report, best->variant));
}

const Result* headlinedResult(const Report& report) {
  const Comparison comparison(report);
  for (const Result* each :
       {report.find(userVariant().id), comparison.bestGpu(), comparison.bestCpu()}) {
    if (each && each->timed()) return each;
  }
  const auto timed = std::ranges::find_if(report.results, &Result::timed);
  return timed == report.results.end() ? nullptr : &*timed;
}

QString headline(const Report& report) {
  if (const QString text = userKernelStanding(report); !text.isEmpty()) return text;
  if (const QString text = simulatedHeadline(report); !text.isEmpty()) return text;
  const Comparison comparison(report);
  const Result* cpu = comparison.bestCpu();
  const Result* gpu = comparison.bestGpu();
  if (cpu && gpu && gpu->kernelOnCpu) {
    return Tr::tr(
               "This OpenCL device is a CPU: its best kernel has %1 the speed of the best CPU code")
        .arg(ratio(required(comparison.kernelSpeedUp(*gpu))));
  }
  if (cpu && gpu)
    return Tr::tr("“%1”: %2", "a kernel's name, then a sentence on it")
        .arg(variantName(report, gpu->variant),
             cpuVersusGpu(required(comparison.speedUp(*gpu)),
                          required(comparison.kernelSpeedUp(*gpu))));

  const Result* only = headlinedResult(report);
  if (!only) return {};
  return Tr::tr("“%1” takes %2")
      .arg(variantName(report, only->variant), duration(required(only->kernel).median));
}

Verification verification(const Report& report) {
  const auto howMany = [&](Status status) {
    return static_cast<int>(std::ranges::count(report.results, status, &Result::status));
  };
  const int right = howMany(Status::Ok);
  const int wrong = howMany(Status::Wrong);
  const int failed = howMany(Status::Failed);
  QStringList parts;
  if (right > 0) parts << "✓ " + Tr::tr("%n result(s) verified", nullptr, right);
  if (wrong > 0) parts << "✗ " + Tr::tr("wrong: %1").arg(count(wrong));
  if (failed > 0) parts << "✗ " + Tr::tr("failed: %1").arg(count(failed));
  return {parts.join("   "), wrong + failed == 0};
}

QString provenance(const QList<Result>& results) {
  QStringList parts;
  for (const Source source : {Source::Measured, Source::Recorded}) {
    QStringList hardware;
    QDateTime date;
    for (const Result& result : results) {
      if (result.source != source || !result.ran()) continue;
      if (!hardware.contains(hardwareOf(result))) hardware << hardwareOf(result);
      if (!date.isValid() || result.date < date) date = result.date;
    }
    if (hardware.isEmpty()) continue;
    const QString names = QLocale().createSeparatedList(hardware);
    QString part =
        (source == Source::Measured ? Tr::tr("Measured on %1") : Tr::tr("Recorded on %1"))
            .arg(names);
    const bool today =
        source == Source::Measured && date.toLocalTime().date() == QDate::currentDate();
    if (date.isValid() && !today) part += " (" + day(date) + ")";
    parts << part;
  }
  if (std::ranges::any_of(results, [](const Result& each) {
        return each.ran() && each.source == Source::Simulated;
      }))
    parts << Tr::tr("Simulated, so without times");
  return parts.join(" · ");
}

QString localCpuBesideRecording(const Report& report) {
  const Comparison comparison(report);
  const Result* cpu = comparison.bestCpu();
  const Result* gpu = comparison.bestGpu();
  if (!cpu || !gpu || cpu->source != Source::Measured || gpu->source != Source::Recorded) return {};
  return Tr::tr(
      "Run has put this computer's CPU in place of the recorded one. The GPU is still a recording "
      "of another machine.");
}

QString baseline(const Report& report) {
  const Comparison comparison(report);
  const Result* cpu = comparison.bestCpu();
  if (!cpu) return {};
  QString name = variantName(report, cpu->variant);
  if (cpu->execution.threads > 0)
    name += ", " + Tr::tr("%n thread(s)", nullptr, cpu->execution.threads);
  const QString oneCore = hadOneCore(report)
                              ? Tr::tr(
                                    "The CPU had only one core, which flatters the GPU. Under "
                                    "Slurm, ask for more with --cpus-per-task.")
                              : QString();
  for (const Result& other : report.results) {
    if (!other.timed() || (other.source == cpu->source && other.machine == cpu->machine)) continue;
    return sentences({Tr::tr("Speed-ups compare two machines: %1 against %2 (%3).")
                          .arg(hardwareOf(other), hardwareOf(*cpu), name),
                      oneCore});
  }
  return sentences({Tr::tr("Speed-ups are against %1 (%2).").arg(hardwareOf(*cpu), name), oneCore});
}

QString published(const Report& report) {
  const Preset* preset = experimentNamed(report.experiment).presetWith(report.parameters);
  if (!preset || !preset->publishedOn) return {};
  QStringList times;
  for (const auto& [variant, milliseconds, name] : preset->published) {
    QString time =
        (name ? translated(name) : variantName(report, variant)) + " " + duration(milliseconds);
    if (const Result* today = report.find(variant); today && today->timed())
      time = Tr::tr("%1 (now %2, without allocation)")
                 .arg(time, duration(required(today->total).median));
    times << time;
  }
  return translated(preset->publishedOn) + ": " + times.join(" · ");
}

QString roundingError(const Result& result) {
  if (!result.relativeError || result.referenceAnswer.isEmpty()) return {};
  const double answer = result.answer.toDouble();
  const double reference = result.referenceAnswer.toDouble();
  const auto digits = [](double value) {
    return std::abs(value) >= 1e6 ? QLocale().toString(value, 'f', 0) : figure(value, 9);
  };
  // Nine significant digits are enough to tell any two floats apart.
  return Tr::tr(
             "The last element is %1; in double precision it is %2. Relative error of the whole "
             "matrix: %3.")
      .arg(digits(static_cast<float>(answer)), digits(reference), error(*result.relativeError));
}

QString heatSummary(const HeatLog& log) {
  return sentences({heatOutcome(log), clockDrop(log.timeline)});
}

QString energySummary(const Report& report) {
  QStringList parts;
  for (const Span& span : report.heat ? report.heat->timeline.spans : QList<Span>()) {
    if (const auto joules = span.joulesPerRun())
      parts << variantName(report, span.variant) + " " + energy(*joules);
  }
  return parts.isEmpty() ? QString() : Tr::tr("Energy for one result: %1.").arg(parts.join(" · "));
}

QString settings(const Experiment& experiment, const Parameters& values) {
  QStringList parts;
  for (const Parameter& parameter : experiment.parameters) {
    QString value = values.value(parameter.key);
    if (value.isEmpty()) continue;
    const auto choice = std::ranges::find(parameter.choices, value, &Choice::value);
    if (choice != parameter.choices.end() && choice->label) value = translated(choice->label);
    if (parameter.choices.empty()) value = count(value.toLongLong());
    parts << translated(parameter.label) + " = " + value;
  }
  return parts.join(" · ");
}

QString pinnedNote() { return Tr::tr("Copies are from pinned memory."); }

QString variantName(const Report& report, const QString& variant) {
  if (isUserVariant(variant)) return translated(userVariant().name);
  return translated(experimentNamed(report.experiment).variant(variant).name);
}

QString onMachine(const QString& name, const QString& machine) {
  return machine.isEmpty() ? name : name + " [" + machine + "]";
}

QString deviceName(const DeviceInfo& device) {
  const QString name = onMachine(device.name, device.machine);
  switch (device.kind) {
    case DeviceKind::Cpu:
      return Tr::tr("CPU only · %1").arg(name);
    case DeviceKind::Recorded:
      return Tr::tr("Recordings · %1").arg(device.name);
    case DeviceKind::Simulator:
      return Tr::tr("Simulator · no GPU needed");
    case DeviceKind::OpenCl:
      return (device.isCpu ? Tr::tr("OpenCL on the CPU · %1") : "OpenCL · %1").arg(name);
    case DeviceKind::Cuda:
      break;
  }
  return "CUDA · " + name;
}

QString day(const QDateTime& date) { return date.toLocalTime().date().toString(Qt::ISODate); }

}  // namespace gpulab::text
