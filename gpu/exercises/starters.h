#pragma once

#include "gpu/exercises/exercise.h"
#include "gpu/experiments/experiment.h"

// Texts from which a user's kernel can start.
namespace gpulab {

// Throws an Error that lists the variants that have one.
const Recipe& recipeFor(const Experiment& experiment, const QString& variant);

QString starterFrom(const Experiment& experiment, const QString& variant);
// A whole program from resources/examples.
QString exampleProgram(const QString& id);
QString firstStarter(const Experiment& experiment);
QString emptyKernel(const Experiment& experiment);

// One that suits the kernel in this text, going by its name.
Parameters suggestedFirstLine(const QString& text, const Exercise* exercise = nullptr);

}  // namespace gpulab
