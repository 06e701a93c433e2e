#include "gpu/debugger/condition.h"

#include <QMap>
#include <QRegularExpression>
#include <cmath>

namespace gpulab::debugger {
namespace {

using Number = Condition::Number;

Number truthOf(bool holds) { return {holds ? 1.0 : 0.0}; }

std::optional<Number> applyOperator(const QString& sign, Number left, Number right) {
  const double a = left.value;
  const double b = right.value;
  const bool isWhole = left.isWhole && right.isWhole;
  if (sign == "==" || sign == "!=") return truthOf((a == b) == (sign == "=="));
  if (sign[0] == '<') return truthOf(sign == "<" ? a < b : a <= b);
  if (sign[0] == '>') return truthOf(sign == ">" ? a > b : a >= b);
  if (sign == "+" || sign == "-") return Number{sign == "+" ? a + b : a - b, isWhole};
  if (sign == "*") return Number{a * b, isWhole};
  if (b == 0 && isWhole) return {};
  if (sign == "%") return Number{std::fmod(a, b), isWhole};
  return Number{isWhole ? std::trunc(a / b) : a / b, isWhole};
}

}  // namespace

// Parses by precedence climbing. Each function returns its node's index, or -1 for a syntax error.
class Condition::Parser {
 public:
  Parser(const QString& text, std::vector<Node>& nodes) : nodes_(nodes) {
    static const QRegularExpression token(
        R"([A-Za-z_]\w*(\.[A-Za-z_]\w*|\[\d+\])*|0[xX][\dA-Fa-f]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?[fFuU]?|&&|\|\||[<>=!]=|\S)");
    for (const QRegularExpressionMatch& match : token.globalMatch(text))
      tokens_ << match.captured();
  }

  bool readAll() { return tokens_.isEmpty() || (readExpression(1) >= 0 && tokens_.isEmpty()); }

 private:
  int add(Node node) {
    nodes_.push_back(std::move(node));
    return static_cast<int>(nodes_.size()) - 1;
  }

  int readExpression(int weakest) {
    static const QMap<QString, int> strengths{{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<", 4},
                                              {"<=", 4}, {">", 4},  {">=", 4}, {"+", 5},  {"-", 5},
                                              {"*", 6},  {"/", 6},  {"%", 6}};
    int left = readOperand();
    while (left >= 0 && strengths.value(tokens_.value(0)) >= weakest) {
      const QString sign = tokens_.takeFirst();
      const int right = readExpression(strengths[sign] + 1);
      left = right < 0 ? -1 : add({sign, {}, left, right});
    }
    return left;
  }

  int readOperand() {
    if (tokens_.isEmpty()) return -1;
    const QString token = tokens_.takeFirst();
    if (token == "(") {
      const int inner = readExpression(1);
      return !tokens_.isEmpty() && tokens_.takeFirst() == ")" ? inner : -1;
    }
    if (token == "!" || token == "-") {
      const int operand = readOperand();
      return operand < 0 ? -1 : add({.token = token, .right = operand});
    }
    if (token == "true" || token == "false" || token == "nullptr")
      return add({.number = truthOf(token == "true")});
    if (token[0].isLetter() || token[0] == '_') return add({token});
    return readNumber(token);
  }

  int readNumber(const QString& token) {
    bool isNumber = false;
    if (token.startsWith("0x", Qt::CaseInsensitive)) {
      const qulonglong whole = token.toULongLong(&isNumber, 16);
      return isNumber ? add({.number = {static_cast<double>(whole)}}) : -1;
    }
    const bool isSingle = token.endsWith('f', Qt::CaseInsensitive);
    const QString digits = token.back().isLetter() ? token.chopped(1) : token;
    const double value = isSingle ? digits.toFloat(&isNumber) : digits.toDouble(&isNumber);
    const bool isWhole = !token.contains(QRegularExpression("[.eEfF]"));
    return isNumber ? add({.number = {value, isWhole}}) : -1;
  }

  QStringList tokens_;
  std::vector<Node>& nodes_;
};

std::optional<Condition> Condition::parse(const QString& text) {
  Condition condition;
  // A Japanese keyboard gives full-width letters and signs.
  condition.text_ = text.normalized(QString::NormalizationForm_KC).trimmed();
  if (text.size() > longest || !Parser(condition.text_, condition.nodes_).readAll()) return {};
  return condition;
}

QStringList Condition::names() const {
  QStringList found;
  for (const Node& node : nodes_) {
    if (node.right < 0 && !node.token.isEmpty()) found << node.token;
  }
  return found;
}

std::optional<bool> Condition::holds(const Lookup& lookup) const {
  if (nodes_.empty()) return true;
  const std::optional<Number> result = evaluate(static_cast<int>(nodes_.size()) - 1, lookup);
  return result ? std::optional(result->value != 0) : std::nullopt;
}

std::optional<Number> Condition::evaluate(int node, const Lookup& lookup) const {
  const auto& [token, number, leftNode, rightNode] = nodes_[node];
  if (rightNode < 0) return token.isEmpty() ? number : lookup(token);
  const std::optional<Number> right = evaluate(rightNode, lookup);
  if (leftNode < 0) {
    if (!right) return {};
    return token == "!" ? truthOf(right->value == 0) : Number{-right->value, right->isWhole};
  }

  const std::optional<Number> left = evaluate(leftNode, lookup);
  if (token == "&&" || token == "||") {
    // One operand can decide the result even when the other is unknown.
    const bool settling = token == "||";
    for (const std::optional<Number>& side : {left, right}) {
      if (side && (side->value != 0) == settling) return truthOf(settling);
    }
    return left && right ? std::optional(truthOf(!settling)) : std::nullopt;
  }
  return left && right ? applyOperator(token, *left, *right) : std::nullopt;
}

}  // namespace gpulab::debugger
