#include "ui/lessons/live_block.h"

#include "gpu/exercises/first_line.h"
#include "gpu/run/relabel.h"
#include "gpu/run/tracing.h"
#include "ui/lessons/quotes.h"

namespace gpulab {
namespace {

using BlockEntries = QMultiMap<QString, LessonLine>;

template <typename Work>
auto atLine(int line, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    Problem problem = error.problem();
    problem.details["at_line"] = line;
    throw Error(problem);
  }
}

BlockEntries entriesOf(const Block& block) {
  const QStringList keys{"experiment", "preset",   "set", "variants",
                         "page",       "exercise", "ask", "expect"};
  BlockEntries entries;
  for (const auto& [number, text] : block.lines) {
    if (text.trimmed().isEmpty() || text.trimmed().startsWith('#')) continue;
    const qsizetype colon = text.indexOf(QRegularExpression("[:：]"));
    QString key = text.left(colon).normalized(QString::NormalizationForm_KC).trimmed().toLower();
    if (key == "variant") key = "variants";
    if (colon < 0 || !keys.contains(key)) throw lessonError(number, "key", {{"choices", keys}});
    if (entries.contains(key) && key != "expect" && key != "set")
      throw lessonError(number, "twice", {{"value", key}});
    const QString value = text.mid(colon + 1).trimmed();
    entries.insert(
        key,
        {number, key == "ask" ? value : value.normalized(QString::NormalizationForm_KC).toLower()});
  }
  return entries;
}

// Uses the entry, if there is one, with its line in any Error.
void withEntry(const BlockEntries& entries, const QString& key,
               const std::function<void(const QString&)>& use) {
  QList<LessonLine> lines = entries.values(key);
  std::ranges::sort(lines, {}, &LessonLine::number);
  for (const LessonLine& entry : std::as_const(lines))
    atLine(entry.number, [&] { use(entry.text); });
}

void readExperiment(const BlockEntries& entries, Live& live) {
  withEntry(entries, "experiment",
            [&](const QString& id) { live.experiment = experimentNamed(id).id; });
  const Experiment& experiment = experimentNamed(live.experiment);
  live.parameters = experiment.valuesOf({});
  withEntry(entries, "preset",
            [&](const QString& id) { live.parameters = experiment.valuesOf(id); });
  withEntry(entries, "set", [&](QString typed) {
    const auto settings = settingsOf(typed.replace(QRegularExpression("[,;] *(?=[a-z])"), " "));
    if (!settings) throw lessonError(0, "form", {{"example", "set: width=64 height=32"}});
    live.parameters = experiment.change(live.parameters, *settings);
    if (usesUserMatrix(live.parameters)) throw Error(Code::NoMatrix);
  });
  withEntry(entries, "variants", [&](const QString& typed) {
    for (const QString& id :
         typed.split(QRegularExpression(R"([,;、\s\[\]]+)"), Qt::SkipEmptyParts))
      live.variants << experiment.step(id).id;
    if (live.page != "threads" || live.variants.isEmpty() ||
        canTrace(experiment.step(live.variants.last())))
      return;
    throw lessonError(0, "no-threads", {{"value", live.variants.last()}});
  });
  if (!live.variants.isEmpty()) return;
  for (const Variant& variant : experiment.variants) {
    const bool shown = live.page != "threads" || (canTrace(variant) && live.variants.isEmpty());
    if (shown && variant.role != Role::Mistake && !variant.advanced) live.variants << variant.id;
  }
}

void readKernel(const BlockEntries& entries, const Block& kernel, Live& live) {
  for (const QString key : {"experiment", "preset", "set", "variants", "exercise"}) {
    if (entries.contains(key) && (key != "exercise" || kernel.line > 0))
      throw lessonError(entries.value(key).number, "beside-kernel", {{"value", key}});
  }
  withEntry(entries, "exercise", [&](const QString& id) {
    if (!builtInExercises().contains(id))
      throw Error(Code::UnknownExercise, {{"id", id}, {"choices", builtInExercises()}});
    live.kernel = parseKernelFile(*starterBeside(id));
    live.isExercise = true;
  });
  QString text;
  for (const LessonLine& line : kernel.lines) text += line.text + '\n';
  if (!live.kernel)
    live.kernel = atLine(kernel.line + 1, [&] { return parseKernelOrProgram(text); });
  live.kernel->path = live.kernel->isProgram ? "program.cu" : live.kernel->signature().name + ".cu";
  if (live.kernel->isProgram && live.page != "code") {
    withEntry(entries, "page", [](const QString& page) {
      throw Error(Code::BadChoice,
                  {{"field", "page"}, {"value", page}, {"choices", QStringList{"code"}}});
    });
  }
  live.variants = {userVariant().id};
}

Expectation expectationOf(const QString& typed) {
  static const QRegularExpression form(
      R"(^\{*([^<>={}]+)\}* *([<>=]) *([0-9]+(?:\.[0-9]+|,(?![0-9]{3}\b)[0-9]+)?(?:e[-+]?[0-9]+)?)[×x]?$)");
  const QRegularExpressionMatch match = form.match(typed);
  if (!match.hasMatch())
    throw lessonError(0, "form", {{"example", "expect: speedup tiled naive > 1.2"}});
  return {Quote::of(match.captured(1)), match.captured(2).front(),
          match.captured(3).replace(',', '.').toDouble()};
}

}  // namespace

Error lessonError(int line, const QString& what, QVariantMap details) {
  details["what"] = what;
  details["at_line"] = line;
  return Error(Code::BadLesson, details);
}

Live parseLive(const Block& settings, const Block& kernel) {
  const BlockEntries entries = entriesOf(settings);
  const bool ofKernel = kernel.line > 0 || entries.contains("exercise");
  const QStringList pages =
      ofKernel ? QStringList{"code", "threads", "data"}
               : QStringList{"time",    "scaling",  "data",        "threads", "code",
                             "changes", "roofline", "temperature", "none"};
  Live live{.page = pages.first(), .question = entries.value("ask").text};
  withEntry(entries, "page", [&](const QString& page) {
    if (!pages.contains(page))
      throw Error(Code::BadChoice, {{"field", "page"}, {"value", page}, {"choices", pages}});
    live.page = page;
  });
  if (ofKernel) {
    readKernel(entries, kernel, live);
  } else if (entries.contains("experiment")) {
    readExperiment(entries, live);
  } else if (live.page != "temperature") {
    throw lessonError(settings.line, "needs", {{"example", "experiment: matmul"}});
  }
  for (const LessonLine& entry : entries.values("expect")) {
    live.expectations.prepend(atLine(entry.number, [&] { return expectationOf(entry.text); }));
    checkQuote(live.expectations.first().quote, live, entry.number);
  }
  return live;
}

void checkQuote(const Quote& quote, const std::optional<Live>& live, int line) {
  const QStringList forms = quoteForms();
  const auto form = std::ranges::find(forms, quote.name,
                                      [](const QString& each) { return each.section(' ', 0, 0); });
  if (form == forms.end())
    throw lessonError(line, "figure", {{"value", quote.name}, {"choices", forms}});
  if (form->count(' ') != quote.arguments.size())
    throw lessonError(line, "form", {{"example", "{{" + *form + "}}"}});
  if (!live || live->variants.isEmpty()) throw lessonError(line, "no-block");
  const QStringList choices =
      quote.name != "set" ? live->variants
                          : (live->kernel ? live->kernel->parameters : live->parameters).keys();
  for (const QString& argument : quote.arguments) {
    if (!choices.contains(argument))
      throw lessonError(line, "not-in-block", {{"value", argument}, {"choices", choices}});
  }
}

}  // namespace gpulab
