// The condition of a breakpoint, such as "i >= n && threadIdx.x % 2 == 0": numbers, variables and
// C's arithmetic, comparing and logical operators.
#pragma once

#include <QStringList>
#include <functional>
#include <optional>
#include <vector>

namespace gpulab::debugger {

class Condition {
 public:
  static constexpr int longest = 500;

  struct Number {
    double value = 0;
    bool isWhole = true;
  };
  // Returns a variable's value, or nullopt if it is not known.
  using Lookup = std::function<std::optional<Number>(const QString& name)>;

  // The default condition always holds.
  Condition() = default;
  // Returns nullopt for a syntax error. Empty text gives a condition that always holds.
  static std::optional<Condition> parse(const QString& text);

  const QString& text() const { return text_; }
  // The names of the variables that the condition reads, such as "p.x" or "sums[2]".
  QStringList names() const;
  // Returns nullopt if the result depends on a value that is not known.
  std::optional<bool> holds(const Lookup& lookup) const;

 private:
  class Parser;
  struct Node {
    QString token{};  // An operator, or a variable's name, or empty for a number.
    Number number{};
    int left = -1, right = -1;  // An operator with one operand has only the right one.
  };

  std::optional<Number> evaluate(int node, const Lookup& lookup) const;

  QString text_;
  std::vector<Node> nodes_;  // The root is the last.
};

}  // namespace gpulab::debugger
