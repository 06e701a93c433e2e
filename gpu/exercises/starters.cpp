#include "gpu/exercises/starters.h"

#include "gpu/exercises/kernel_file.h"
#include "gpu/required.h"

namespace gpulab {
namespace {

Parameters firstLineFor(const Experiment& experiment, const Recipe& recipe) {
  const Parameters values = experiment.change(experiment.valuesOf({}), experiment.checkAt);
  Parameters settings{{"experiment", experiment.id}};
  for (const QString& key : experiment.countAt.keys()) settings[key] = values[key];
  settings.insert(required(settingsOf(recipe.settings)));
  return settings;
}

}  // namespace

const Recipe& recipeFor(const Experiment& experiment, const QString& variant) {
  QStringList choices;
  for (const Recipe& recipe : experiment.recipes) {
    if (recipe.variant == variant) return recipe;
    choices << recipe.variant;
  }
  throw Error(Code::UnknownVariant, {{key::id, variant}, {key::choices, choices}});
}

QString starterFrom(const Experiment& experiment, const QString& variant) {
  return "// " + settingsText(firstLineFor(experiment, recipeFor(experiment, variant))) + '\n' +
         readKernelText(experiment.variant(variant).source);
}

QString exampleProgram(const QString& id) { return readKernelText(":/examples/" + id + ".cu"); }

QString firstStarter(const Experiment& experiment) {
  return starterFrom(experiment, experiment.recipes.front().variant);
}

QString emptyKernel(const Experiment& experiment) {
  return withFirstLine(experiment.signature + " {\n  \n}\n",
                       firstLineFor(experiment, experiment.recipes.front()));
}

Parameters suggestedFirstLine(const QString& text, const Exercise* exercise) {
  if (exercise) return required(firstLineOf(exercise->text));
  const auto defines = [&](const QString& name) {
    return !compiler::Signature::of(text, name).name.isEmpty();
  };
  for (const Experiment& experiment : experiments()) {
    if (defines(experiment.entry)) return firstLineFor(experiment, experiment.recipes.front());
  }
  for (const QString& id : builtInExercises()) {
    if (const Exercise each = openExercise(id);
        each.launch && defines(each.custom()->signature.name))
      return required(firstLineOf(each.text));
  }
  const QString named = firstLineOf(text).value_or(Parameters()).value("experiment");
  const auto meant = std::ranges::find(experiments(), named, &Experiment::id);
  const Experiment& experiment =
      meant == experiments().end() ? experimentNamed("transpose") : *meant;
  return firstLineFor(experiment, experiment.recipes.front());
}

}  // namespace gpulab
