#include "ui/lessons/live_block.h"

#include "gpu/required.h"
#include "gpu/run/relabel.h"
#include "gpu/run/tracing.h"
#include "ui/lessons/live_views.h"
#include "ui/lessons/quotes.h"
#include "ui/state/settings.h"

namespace gpulab {
namespace {

void readExperiment(const BlockEntries& entries, LiveBlock& live) {
  withEntry(entries, "experiment",
            [&](const QString& id) { live.experiment = experimentNamed(id).id; });
  const Experiment& experiment = experimentNamed(live.experiment);
  live.parameters = experiment.valuesOf({});
  withEntry(entries, "preset",
            [&](const QString& id) { live.parameters = experiment.valuesOf(id); });
  withEntry(entries, "set", [&](const QString& typed) {
    live.parameters =
        experiment.change(live.parameters, settingsTyped(typed, "set: width=64 height=32"));
    if (usesUserMatrix(live.parameters)) throw Error(Code::NoMatrix);
  });
  withEntry(entries, "variants", [&](const QString& typed) {
    for (const QString& id :
         typed.split(QRegularExpression(R"([,;、\s\[\]]+)"), Qt::SkipEmptyParts))
      live.variants << experiment.step(id).id;
    if (live.page != "threads" || live.variants.isEmpty() ||
        canTrace(experiment.step(live.variants.last())))
      return;
    throw lessonError(0, "no-threads", {{key::valueText, live.variants.last()}});
  });
  if (!live.variants.isEmpty()) return;
  for (const Variant& variant : experiment.variants) {
    const bool shown = live.page != "threads" || (canTrace(variant) && live.variants.isEmpty());
    if (shown && isChosenByDefault(variant)) live.variants << variant.id;
  }
}

void readKernel(const BlockEntries& entries, const FencedBlock& kernel, LiveBlock& live) {
  for (const QString key : {"experiment", "preset", "set", "variants", "exercise"}) {
    if (entries.contains(key) && (key != "exercise" || kernel.line > 0))
      throw lessonError(entries.value(key).number, "beside-kernel", {{key::valueText, key}});
  }
  withEntry(entries, "exercise", [&](const QString& id) {
    if (!isBuiltInExercise(id))
      throw Error(Code::UnknownExercise, {{key::id, id}, {key::choices, builtInExercises()}});
    live.kernel = parseKernelFile(required(starterBeside(id)));
    live.isExercise = true;
  });
  QString text;
  for (const LessonLine& line : kernel.lines) text += line.text + '\n';
  if (!live.kernel)
    live.kernel = atLine(kernel.line + 1, [&] { return parseKernelOrProgram(text); });
  KernelFile& file = required(live.kernel);
  file.path = file.isProgram ? "program.cu" : file.signature().name + ".cu";
  if (file.isProgram && live.page != "code") {
    withEntry(entries, "page", [](const QString& page) {
      throw Error(
          Code::BadChoice,
          {{key::field, "page"}, {key::valueText, page}, {key::choices, QStringList{"code"}}});
    });
  }
  live.variants = {userVariant().id};
}

Expectation expectationOf(const QString& typed) {
  static const QRegularExpression form(
      R"(^\{*([^<>={}]+)\}* *([<>=]) *([0-9]+(?:\.[0-9]+|,(?![0-9]{3}\b)[0-9]+)?(?:e[-+]?[0-9]+)?)[×x]?$)");
  const QRegularExpressionMatch match = form.match(typed);
  if (!match.hasMatch())
    throw lessonError(0, "form", {{key::example, "expect: speedup tiled naive > 1.2"}});
  return {Quote::of(match.captured(1)), match.captured(2).front(),
          match.captured(3).replace(',', '.').toDouble()};
}

LiveBlock readRun(const BlockEntries& entries, const FencedBlock& settings,
                  const FencedBlock& kernel) {
  const bool ofKernel = kernel.line > 0 || entries.contains("exercise");
  const QStringList pages =
      ofKernel ? QStringList{"code", "threads", "data"}
               : QStringList{"time",    "scaling",  "data",        "threads", "code",
                             "changes", "roofline", "temperature", "none"};
  LiveBlock live{.page = pages.first()};
  withEntry(entries, "page", [&](const QString& page) {
    if (!pages.contains(page))
      throw Error(Code::BadChoice,
                  {{key::field, "page"}, {key::valueText, page}, {key::choices, pages}});
    live.page = page;
  });
  if (ofKernel) {
    readKernel(entries, kernel, live);
  } else if (entries.contains("experiment")) {
    readExperiment(entries, live);
  } else if (live.page != "temperature") {
    throw lessonError(settings.line, "needs", {{key::example, "experiment: matmul"}});
  }
  return live;
}

}  // namespace

Error lessonError(int line, const QString& what, Details details) {
  details.set(key::what, what);
  details.set(key::atLine, line);
  return Error(Code::BadLesson, details);
}

LiveBlock parseLive(const FencedBlock& settings, const FencedBlock& kernel, const QString& folder) {
  const BlockEntries entries = entriesOf(settings);
  const bool runs = !entries.contains("diagram") && !entries.contains("timeline");
  if (!runs && kernel.line > 0)
    throw lessonError(kernel.line, "beside-kernel",
                      {{key::valueText, entries.contains("diagram") ? "diagram" : "timeline"}});
  LiveBlock live = runs                          ? readRun(entries, settings, kernel)
                   : entries.contains("diagram") ? readDiagram(entries)
                                                 : readTimeline(entries, folder);
  live.question = entries.value("ask").text;
  readLinesAndSteps(entries, live);
  for (const LessonLine& entry : entries.values("expect")) {
    live.expectations.prepend(atLine(entry.number, [&] { return expectationOf(entry.text); }));
    checkQuote(live.expectations.first().quote, live, entry.number);
  }
  return live;
}

void checkQuote(const Quote& quote, const std::optional<LiveBlock>& live, int line) {
  const QStringList forms = quoteForms();
  const auto form = std::ranges::find(forms, quote.name,
                                      [](const QString& each) { return each.section(' ', 0, 0); });
  if (form == forms.end())
    throw lessonError(line, "figure", {{key::valueText, quote.name}, {key::choices, forms}});
  if (form->count(' ') != quote.arguments.size())
    throw lessonError(line, "form", {{key::example, "{{" + *form + "}}"}});
  if (!live || live->variants.isEmpty()) throw lessonError(line, "no-block");
  const QStringList choices =
      quote.name != "set" ? live->variants
                          : (live->kernel ? live->kernel->parameters : live->parameters).keys();
  for (const QString& argument : quote.arguments) {
    if (!choices.contains(argument))
      throw lessonError(line, "not-in-block",
                        {{key::valueText, argument}, {key::choices, choices}});
  }
}

}  // namespace gpulab
