// The lines of a slide's gpulab block, by their keys.
#pragma once

#include "ui/lessons/live_block.h"

namespace gpulab {

// Does the work, with that line in any Error.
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

using BlockEntries = QMultiMap<QString, LessonLine>;

BlockEntries entriesOf(const Block& block);
// Uses each entry of that key, with its line in any Error.
void withEntry(const BlockEntries& entries, const QString& key,
               const std::function<void(const QString&)>& use);
// Throws unless it is of the form "a=1 b=2".
Parameters settingsTyped(QString typed, const QString& example);

}  // namespace gpulab
