// Checked reading of untrusted JSON. A value of the wrong type or range throws an Error that names
// its key.
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <cmath>
#include <limits>

#include "gpu/required.h"
#include "gpu/results/json_names.h"

namespace gpulab::json {

constexpr int largestInt = std::numeric_limits<int>::max(), longestPath = 4096;

// A JSON value and its path, such as "results[2].status", for the error message.
class Field {
 public:
  explicit Field(QJsonValue value, QString path = {})
      : value_(std::move(value)), path_(std::move(path)) {}

  void require(bool condition) const {
    if (!condition) throw Error(Code::FileDamaged, {{key::key, path_}});
  }

  bool present() const { return !value_.isUndefined() && !value_.isNull(); }

  QJsonObject object() const {
    require(value_.isObject());
    return value_.toObject();
  }

  Field operator[](const QString& key) const {
    return Field(object().value(key), path_.isEmpty() ? key : path_ + "." + key);
  }

  std::vector<Field> items(qsizetype fewest, qsizetype most) const {
    const QJsonArray array = value_.toArray();
    require(value_.isArray() && array.size() >= fewest && array.size() <= most);
    std::vector<Field> fields;
    for (const auto& item : array)
      fields.emplace_back(item, QString("%1[%2]").arg(path_).arg(fields.size()));
    return fields;
  }

  QString text(qsizetype longest = 200) const {
    require(value_.isString() && value_.toString().size() <= longest);
    return value_.toString();
  }

  double number(double lowest, double highest) const {
    require(value_.isDouble() && value_.toDouble() >= lowest && value_.toDouble() <= highest);
    return value_.toDouble();
  }

  int whole(int lowest, int highest) const {
    const double value = number(lowest, highest);
    require(value == std::floor(value));
    return static_cast<int>(value);
  }

  template <typename Enum>
  Enum named() const {
    const std::optional<Enum> value = valueNamed<Enum>(text());
    require(value.has_value());
    return required(value);
  }

  QString textOrEmpty(qsizetype longest = 200) const {
    return present() ? text(longest) : QString();
  }

  std::optional<double> optionalNumber(double lowest, double highest) const {
    return present() ? std::optional(number(lowest, highest)) : std::nullopt;
  }

 private:
  QJsonValue value_;
  QString path_;
};

}  // namespace gpulab::json
