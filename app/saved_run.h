// Opening, printing and exporting the saved run of a whole program, for `show` and `shot`.
#pragma once

#include "app/commands.h"
#include "ui/state/editor_document.h"

namespace gpulab {

// The run that --beside names, if it is given. Throws Error unless it was timed.
std::optional<EditorDocument::OtherRun> runBeside(const Arguments& arguments);

// What `gpulab show` does with the saved run of a program.
Exit showSavedRun(const Invocation& invocation);

}  // namespace gpulab
