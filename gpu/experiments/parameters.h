// An experiment's parameters, and the parsing and validation of the values that users type.
#pragma once

#include <QMap>
#include <QString>
#include <vector>

namespace gpulab {

// English source text, marked with QT_TRANSLATE_NOOP("Experiments", ...) and translated in ui.
using Text = const char*;

// Values are text, in one locale-neutral spelling, so that equal settings compare equal.
using Parameters = QMap<QString, QString>;

inline Parameters widthAndHeight(int width, int height) {
  return {{"width", QString::number(width)}, {"height", QString::number(height)}};
}

struct Choice {
  QString value;
  Text label = nullptr;  // Null for a numeric choice, which is its own label.
};

struct Parameter {
  QString key;
  Text label;
  QString initial{};
  qint64 minimum = 0, maximum = 0;
  std::vector<Choice> choices{};  // Without choices it is a whole number.
  QStringList shorthandFor{};     // Sets these parameters, and is not stored itself.
  bool secondary = false;         // Folded away in the window.
  QList<qint64> sweepAt{};        // Default sweep values, if not powers of two.
};

QList<qint64> powersOf(qint64 base, int firstExponent, int lastExponent);

// Reads 4096, 4,096, 4 096, 1e3 and full-width digits. Throws an Error that names the limits.
qint64 parseWholeNumber(const QString& field, const QString& typed, qint64 minimum, qint64 maximum);

// The stored spelling of what was typed. Throws an Error that names the field.
QString canonicalValue(const Parameter& parameter, const QString& typed);

}  // namespace gpulab
