#include "ui/pages/code/whole_program.h"

#include "gpu/exercises/whole_program.h"
#include "ui/text/problems.h"

namespace gpulab {

WholeProgram WholeProgram::around(const QString& text) {
  try {
    return {wholeProgram(parseKernelFile(text))};
  } catch (const Error& error) {
    return {.problem = error.problem()};
  }
}

void WholeProgram::showIn(CodeView& view) const {
  const QString text = problem ? "// " + text::describe(*problem) : source.trimmed();
  const bool isNew = view.text() != text;
  QList<DiffLine> lines;
  for (const QString& line : text.split('\n')) lines << DiffLine{Change::None, line};
  view.setNarrow(problem.has_value());
  view.setLines(lines);
  if (isNew)
    view.setFirstVisibleLine(
        text.left(std::max<qsizetype>(0, text.indexOf("int main("))).count('\n'));
}

}  // namespace gpulab
