#include "gpu/experiments/parameters.h"

#include <QRegularExpression>
#include <optional>

#include "gpu/problem.h"

namespace gpulab {
namespace {

// Folds full-width digits and no-break spaces into plain ones.
QString plain(const QString& typed) {
  return typed.normalized(QString::NormalizationForm_KC).trimmed();
}

// Works on the digits, since a double cannot hold every 64-bit number.
std::optional<qint64> wholeNumber(QString text) {
  static const QRegularExpression grouped(R"(^\+?[1-9]\d{0,2}([ ,'_])\d{3}(\1\d{3})*$)");
  static const QRegularExpression scientific(R"(^\+?(\d+)(?:[.,](\d+))?[eE]\+?(\d{1,2})$)");
  if (const auto groups = grouped.match(text); groups.hasMatch()) {
    text.remove(groups.captured(1));
  } else if (const auto parts = scientific.match(text); parts.hasMatch()) {
    const int zeros = parts.captured(3).toInt() - parts.capturedLength(2);
    if (zeros < 0) return {};
    text = parts.captured(1) + parts.captured(2) + QString(zeros, '0');
  }
  bool valid = false;
  const qint64 value = text.toLongLong(&valid);
  return valid ? std::optional(value) : std::nullopt;
}

}  // namespace

QList<qint64> powersOf(qint64 base, int firstExponent, int lastExponent) {
  QList<qint64> powers{1};
  while (powers.size() <= lastExponent) powers << powers.last() * base;
  return powers.mid(firstExponent);
}

qint64 parseWholeNumber(const QString& field, const QString& typed, qint64 minimum,
                        qint64 maximum) {
  const std::optional<qint64> value = wholeNumber(plain(typed));
  if (value && *value >= minimum && *value <= maximum) return *value;
  throw Error(Code::BadNumber, {{key::field, field},
                                {key::valueText, typed},
                                {key::minimum, minimum},
                                {key::maximum, maximum}});
}

QString canonicalValue(const Parameter& parameter, const QString& typed) {
  if (parameter.choices.empty()) {
    return QString::number(
        parseWholeNumber(parameter.key, typed, parameter.minimum, parameter.maximum));
  }
  QStringList choices;
  for (const Choice& choice : parameter.choices) {
    if (choice.value.compare(plain(typed), Qt::CaseInsensitive) == 0) return choice.value;
    choices << choice.value;
  }
  throw Error(Code::BadChoice,
              {{key::field, parameter.key}, {key::valueText, typed}, {key::choices, choices}});
}

}  // namespace gpulab
