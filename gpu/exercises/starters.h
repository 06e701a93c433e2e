// Starting texts for the editor: a ladder kernel with its first line, an empty kernel, or an
// example program.
#pragma once

#include "gpu/exercises/exercise.h"
#include "gpu/experiments/experiment.h"

namespace gpulab {

// If the variant has no recipe, throws an Error that lists the variants that do.
const Recipe& recipeFor(const Experiment& experiment, const QString& variant);

QString starterFrom(const Experiment& experiment, const QString& variant);
// A whole program from resources/examples.
QString exampleProgram(const QString& id);
QString firstStarter(const Experiment& experiment);
QString emptyKernel(const Experiment& experiment);

// Guesses the first line from the name of the kernel in `text`, unless the exercise is given.
Parameters suggestedFirstLine(const QString& text, const Exercise* exercise = nullptr);

}  // namespace gpulab
