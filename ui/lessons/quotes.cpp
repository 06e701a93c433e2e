#include "ui/lessons/quotes.h"

#include "gpu/required.h"
#include "gpu/results/comparison.h"
#include "ui/state/lab.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

QuotedValue counted(qint64 number) { return {text::count(number), number}; }

QuotedValue ofWritten(const QString& text) {
  bool whole = false;
  bool numeric = false;
  const qint64 exact = text.toLongLong(&whole);
  const double number = text.toDouble(&numeric);
  if (whole) return counted(exact);
  if (numeric) return {QLocale().toString(number, 'g', 9), number};
  return {text.simplified()};
}

QuotedValue ofRunLog(const QString& name, const RunLog& log) {
  if (name == "findings") return counted(log.findings.size());
  const bool sectors = name == "sectors";
  const qint64 requests =
      log.total[sectors ? Count::GlobalStoreRequests : Count::SharedLoadRequests];
  if (requests == 0) return {};
  const double each =
      1.0 * log.total[sectors ? Count::GlobalStoreSectors : Count::SharedLoadWavefronts] / requests;
  return {text::figure(each, 2), each};
}

QuotedValue ofSimulation(const Quote& quote, const LiveBlock& live, Lab& lab) {
  const Experiment& experiment = lab.selection.experiment();
  const Variant& variant = experiment.variant(quote.arguments.first());
  const Parameters& chosen = lab.selection.parameters();
  if (!canTrace(variant)) return {};
  if (variant.id == live.variants.last() && (live.page == "threads" || quote.name == "findings")) {
    const auto traced =
        lab.simulations.traced(SimulationRequest::traceOf(experiment, variant, chosen));
    return traced && !traced->problem ? ofRunLog(quote.name, traced->log) : QuotedValue();
  }
  const auto counts = lab.simulations.counts(experiment, chosen);
  if (!counts || quote.name == "findings") return {};
  return ofRunLog(quote.name, {counts->byVariant.value(variant.id)});
}

QuotedValue ofTimes(const Quote& quote, const Report& report, const Result& result) {
  const auto time = [](double milliseconds) {
    return QuotedValue{text::duration(milliseconds), milliseconds};
  };
  if (quote.name == "time") return time(required(result.kernel).median);
  if (quote.name == "total") return time(required(result.total).median);
  if (quote.name == "copies")
    return result.copyOut ? time(result.copyIn.value_or(Timing()).median + result.copyOut->median)
                          : QuotedValue();
  if (quote.name == "rate") {
    const std::optional<double> rate = Comparison(report).throughput(result);
    if (!rate) return {};
    return {text::figure(*rate) + QChar::Nbsp +
                text::throughputUnit(experimentNamed(report.experiment).unit),
            rate};
  }
  const Result* other = report.find(quote.arguments.last());
  if (!other || !other->timed()) return {};
  const auto which = quote.name == "speedup" ? &Result::kernel : &Result::total;
  const double factor = required(other->*which).median / required(result.*which).median;
  return {text::ratio(factor), factor};
}

QuotedValue wrongCellsOf(const Result& result) {
  const Details faults = result.reason.value_or(Problem()).details;
  if (faults.has(key::cells)) return counted(faults.get(key::wrong) + faults.get(key::unwritten));
  if (faults.has(key::expected) && result.output && result.output->columns <= 2) return counted(1);
  return faults.isEmpty() ? counted(0) : QuotedValue();
}

QuotedValue ofReport(const Quote& quote, const Report& report) {
  if (quote.arguments.isEmpty()) {
    const auto named = std::ranges::find_if(report.results, [&](const Result& each) {
      return each.ran() && each.isHostCode() == (quote.name == "cpu");
    });
    return {named == report.results.end() ? QString() : named->hardware};
  }
  const Result* result = report.find(quote.arguments.first());
  if (!result || !result->ran()) return {};
  if (quote.name == "answer") return ofWritten(result->answer);
  if (quote.name == "error")
    return result->relativeError
               ? QuotedValue{text::error(*result->relativeError), result->relativeError}
               : QuotedValue();
  if (quote.name == "wrong") return wrongCellsOf(*result);
  if (quote.name == "blocks" || quote.name == "threads") {
    const std::optional<Launch>& launch = result->execution.launch;
    return launch ? counted((quote.name == "blocks" ? launch->grid : launch->block).volume())
                  : QuotedValue();
  }
  return result->timed() ? ofTimes(quote, report, *result) : QuotedValue();
}

}  // namespace

QStringList quoteForms() {
  return {"time A",   "total A",    "copies A", "rate A",   "speedup A B", "total-speedup A B",
          "answer A", "error A",    "wrong A",  "blocks A", "threads A",   "sectors A",
          "passes A", "findings A", "set KEY",  "gpu",      "cpu"};
}

bool needsNoTimedRun(const Quote& quote) {
  return QStringList{"sectors", "passes", "findings", "set"}.contains(quote.name);
}

QuotedValue valueOf(const Quote& quote, const LiveBlock& live, Lab& lab) {
  if (live.kernel) {
    if (quote.name == "set") return ofWritten(live.kernel->parameters[quote.arguments.first()]);
    const auto found = lab.simulations.checked(*live.kernel);
    if (!found || found->problem) return {};
    return needsNoTimedRun(quote) ? ofRunLog(quote.name, found->log)
                                  : ofReport(quote, found->report);
  }
  if (lab.selection.experiment().id != live.experiment) return {};
  if (quote.name == "set") return ofWritten(lab.selection.parameters()[quote.arguments.first()]);
  return needsNoTimedRun(quote) ? ofSimulation(quote, live, lab)
                                : ofReport(quote, lab.history.report());
}

}  // namespace gpulab
