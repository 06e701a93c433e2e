#include "ui/pages/code/line_diff.h"

#include <algorithm>
#include <vector>

namespace gpulab {

QList<DiffLine> diffLines(const QStringList& before, const QStringList& after) {
  // common[i][j] is the length of the longest common subsequence of before[i...] and after[j...].
  std::vector common(before.size() + 1, std::vector<int>(after.size() + 1));
  for (qsizetype i = before.size() - 1; i >= 0; --i) {
    for (qsizetype j = after.size() - 1; j >= 0; --j) {
      common[i][j] = before[i] == after[j] ? common[i + 1][j + 1] + 1
                                           : std::max(common[i + 1][j], common[i][j + 1]);
    }
  }

  QList<DiffLine> lines;
  for (qsizetype i = 0, j = 0; i < before.size() || j < after.size();) {
    if (i < before.size() && j < after.size() && before[i] == after[j]) {
      lines << DiffLine{Change::None, before[i++]};
      ++j;
    } else if (j == after.size() || (i < before.size() && common[i + 1][j] >= common[i][j + 1])) {
      lines << DiffLine{Change::Removed, before[i++]};
    } else {
      lines << DiffLine{Change::Added, after[j++]};
    }
  }
  return lines;
}

}  // namespace gpulab
