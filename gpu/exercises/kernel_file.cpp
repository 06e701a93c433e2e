#include "gpu/exercises/kernel_file.h"

#include <QRegularExpression>

#include "gpu/compiler/outline.h"
#include "gpu/exercises/starters.h"
#include "gpu/text_file.h"

namespace gpulab {
namespace {

QString withPlainLineEnds(QString text) { return text.replace("\r\n", "\n").replace('\r', '\n'); }

void answerExperiment(KernelFile& file, const QString& id, Parameters settings,
                      const Parameters& overrides) {
  const Experiment& experiment = experimentNamed(id);
  file.experiment = &experiment;
  file.like = settings.take("like");
  if (!file.like.isEmpty()) recipeFor(experiment, file.like);
  // Test cases note their expected finding with these keys, which are not parameters.
  for (const char* key : {"expect", "line"}) settings.remove(key);
  const Parameters start = experiment.change(experiment.valuesOf({}), experiment.checkAt);
  file.parameters = experiment.change(experiment.change(start, settings), overrides);
}

void answerExercise(KernelFile& file, Parameters settings, const Parameters& overrides) {
  const Exercise& exercise = *file.exercise;
  settings.insert(overrides);
  for (const char* key : {"experiment", "like", "expect", "line"}) settings.remove(key);
  if (!file.launch || exercise.hasFixedLaunch) {
    file.launchIsBorrowed =
        file.launch != exercise.launch && exercise.form() == Exercise::Form::Kernel;
    file.launch = exercise.launch;
  }
  if (const auto* task = std::get_if<ExperimentTask>(&exercise.subject)) {
    answerExperiment(file, task->experiment, task->settings, exercise.sizes.value(0));
    file.parameters = file.experiment->change(file.parameters, settings);
    return;
  }
  file.parameters = exercise.sizes.first();
  for (const auto& [key, value] : settings.asKeyValueRange()) {
    if (!file.parameters.contains(key) || key == Exercise::runKey)
      throw Error(Code::UnknownParameter, {{key::id, key}, {key::choices, file.parameters.keys()}});
    file.parameters[key] = QString::number(parseWholeNumber(key, value, 1, Exercise::mostCells));
  }
  if (exercise.form() != Exercise::Form::Program) {
    for (const CustomTask::Array& array : exercise.custom()->arrays())
      array.extentAt(file.parameters, Exercise::mostCells);
  }
  if (!exercise.hasReference && !exercise.sizes.contains(file.parameters))
    throw Error(Code::NoReference);
}

KernelFile parse(const QString& text, const Parameters& overrides,
                 const std::shared_ptr<const Exercise>& imposed) {
  KernelFile file{.text = text, .exercise = imposed};
  const std::optional<Parameters> firstLine = firstLineOf(text);
  // With an imposed exercise the first line is optional, but a mistyped launch must not be ignored
  // as an ordinary comment.
  static const QRegularExpression launchWord(R"(^\s*//.*\b(block|grid|cover)\s*=)");
  if (!firstLine && (!imposed || text.contains(launchWord))) throw Error(Code::BadFirstLine);
  Parameters settings = firstLine.value_or(Parameters());
  file.launch = LaunchRule::takeFrom(settings);
  if (imposed) {
    answerExercise(file, {}, overrides);
  } else if (const QString id = settings.take("exercise"); !id.isEmpty()) {
    const bool declared = file.declaresExercise = Exercise::isDeclaredIn(text);
    if (!declared && !isBuiltInExercise(id))
      throw Error(Code::UnknownExercise, {{key::id, id}, {key::choices, builtInExercises()}});
    file.exercise = std::make_shared<Exercise>(declared ? Exercise::parse(text) : openExercise(id));
    // The reference solution may declare a launch that differs from the first line's.
    if (declared && file.exercise->hasReference) file.launch = file.exercise->launch;
    answerExercise(file, declared && !file.custom() ? Parameters() : settings, overrides);
  } else {
    if (!settings.contains("experiment") || (!file.launch && !settings.contains("like")))
      throw Error(Code::BadFirstLine);
    const QString experiment = settings.take("experiment");
    answerExperiment(file, experiment, settings, overrides);
  }
  return file;
}

}  // namespace

const Variant& KernelFile::variant() const {
  return like.isEmpty() ? userVariant() : experiment->variant(like);
}

compiler::Signature KernelFile::signature() const {
  if (custom()) return custom()->signature;
  return compiler::Signature::of(like.isEmpty() ? experiment->signature + "{}"
                                                : readKernelText(variant().source));
}

Exercise::Form KernelFile::form() const {
  return isProgram ? Exercise::Form::Program : exercise ? exercise->form() : Exercise::Form::Kernel;
}

QString KernelFile::standAloneText() const {
  if (!exercise) return text;
  Parameters settings = launch ? launch->settings() : Parameters();
  settings["experiment"] = experimentId();
  if (!like.isEmpty()) settings["like"] = like;
  return withFirstLine(text, settings);
}

QList<Parameters> KernelFile::sizes() const {
  QList<Parameters> all{parameters};
  const auto add = [&](const Parameters& size) {
    if (!all.contains(size)) all << size;
  };
  if (custom()) {
    std::ranges::for_each(exercise->sizes, add);
    return all;
  }

  const auto addSeeded = [&](Parameters size) {
    if (experiment->seedable) size["input"] = "random";
    add(size);
  };
  addSeeded(parameters);
  const bool listed = exercise && !exercise->sizes.isEmpty();
  for (const Parameters& size : listed          ? exercise->sizes
                                : followsSize() ? experiment->edgeCaseSizes
                                                : QList<Parameters>())
    addSeeded(experiment->change(parameters, size));
  return all;
}

QString KernelFile::describe(const Parameters& size) const {
  if (custom()) return size.value(Exercise::runKey, settingsText(size));
  Parameters shown;
  for (const QString& key : size.keys()) {
    if (size[key] != parameters[key] || experiment->countAt.contains(key)) shown[key] = size[key];
  }
  return settingsText(shown);
}

QString readKernelText(const QString& path) {
  const QString text = withPlainLineEnds(readText(path, largestKernelBytes, Code::KernelTooLarge));
  if (text.contains(QChar::Null)) throw Error(Code::NotUnicode);
  return text;
}

QString asCompiled(const QString& text) {
  // In encodings such as Shift JIS, a character's second byte can be a backslash. At the end of a
  // comment it would swallow the next line, so we drop it.
  return withPlainLineEnds(text)
      .replace(u'\u00A0', u' ')
      .replace(u'\u3000', u' ')
      .replace("\uFFFD\\\n", "\n");
}

KernelFile parseKernelFile(const QString& text, const Parameters& overrides,
                           const std::shared_ptr<const Exercise>& exercise) {
  if (text.toUtf8().size() > largestKernelBytes)
    throw Error(Code::KernelTooLarge, {{key::maximum, largestKernelBytes}});
  const QString plain = asCompiled(text);
  try {
    return parse(plain, overrides, exercise);
  } catch (const Error& error) {
    Problem problem = error.problem();
    const bool mayLieElsewhere =
        !overrides.isEmpty() || (!exercise && Exercise::isDeclaredIn(plain));
    if (problem.details.has(key::firstLine) ||
        (mayLieElsewhere && problem.code != Code::BadFirstLine))
      throw;
    problem.details.set(key::firstLine,
                        "// " + settingsText(suggestedFirstLine(plain, exercise.get())));
    throw Error(problem);
  }
}

KernelFile openKernelFile(const QString& path, const Parameters& overrides,
                          const std::shared_ptr<const Exercise>& exercise) {
  return namingFile(path, [&] {
    KernelFile file = parseKernelFile(readKernelText(path), overrides, exercise);
    file.path = path;
    return file;
  });
}

bool isWholeProgram(const QString& text) {
  return !hasFirstLine(text) && compiler::definesMain(asCompiled(text));
}

KernelFile parseKernelOrProgram(const QString& text, const Parameters& overrides) {
  if (!isWholeProgram(text)) return parseKernelFile(text, overrides);
  if (!overrides.isEmpty()) throw Error(Code::BadFirstLine);
  return {.text = asCompiled(text), .isProgram = true};
}

KernelFile openKernelOrProgram(const QString& path, const Parameters& overrides,
                               const std::shared_ptr<const Exercise>& exercise) {
  if (exercise) return openKernelFile(path, overrides, exercise);
  KernelFile file =
      namingFile(path, [&] { return parseKernelOrProgram(readKernelText(path), overrides); });
  file.path = path;
  return file;
}

}  // namespace gpulab
