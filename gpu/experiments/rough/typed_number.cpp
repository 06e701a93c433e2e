#include "gpu/experiments/rough/typed_number.h"

#include <QRegularExpression>

#include "gpu/experiments/rough/rough.h"
#include "gpu/problem.h"

namespace gpulab::rough {

std::optional<qint64> readTypedNumber(const QString& typed) {
  static const QRegularExpression punctuation(R"([\s().\p{Pd}\x{2212}\x{30FC}])");
  static const QRegularExpression telephone(R"(^(?:\+7|\+810?|0|8)([1-9]\d{9})$)");
  // Numbers copied from a list of contacts carry invisible direction marks.
  const QString text = typed.normalized(QString::NormalizationForm_KC)
                           .remove(QRegularExpression(R"(\p{Cf})"))
                           .trimmed();
  const auto dialled = telephone.match(QString(text).remove(punctuation));
  if (text.startsWith('+')) {
    return dialled.hasMatch() ? std::optional(dialled.captured(1).toLongLong()) : std::nullopt;
  }
  try {
    return parseWholeNumber({}, text, 1, largestNumber);
  } catch (const Error&) {
    if (!dialled.hasMatch() || text.startsWith('-')) return {};
    return dialled.captured(1).toLongLong();
  }
}

}  // namespace gpulab::rough
