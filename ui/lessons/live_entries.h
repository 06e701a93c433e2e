// Splits a slide's `gpulab` block into its "key: value" entries, and adds line numbers to the
// errors that arise from them.
#pragma once

#include "ui/lessons/live_block.h"

namespace gpulab {

// Calls `work`, and adds the line number to any Error that it throws.
template <typename Work>
auto atLine(int line, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    Problem problem = error.problem();
    problem.details.set(key::atLine, line);
    throw Error(problem);
  }
}

using BlockEntries = QMultiMap<QString, LessonLine>;

BlockEntries entriesOf(const FencedBlock& block);
// Calls `use` with each value of that key, in file order, and adds the entry's line to any Error.
void withEntry(const BlockEntries& entries, const QString& key,
               const std::function<void(const QString&)>& use);
// Parses text of the form "a=1 b=2". Anything else throws an Error that shows `example`.
Parameters settingsTyped(QString typed, const QString& example);

}  // namespace gpulab
