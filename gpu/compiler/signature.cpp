#include "gpu/compiler/signature.h"

#include <QRegularExpression>

#include "gpu/compiler/outline.h"
#include "gpu/simulator/ptx/demangle.h"

namespace gpulab::compiler {
namespace {

Signature::Parameter parameterOf(const QString& declared, bool named) {
  static const QRegularExpression qualifier(
      R"(\b(?:const|volatile|struct|__restrict__|__restrict|restrict)\b|\*|\[.*\])");
  QString text = declared.section('=', 0, 0);
  Signature::Parameter parameter{
      .pointer = text.contains('*') || text.contains('['),
      .constant = identifiersIn(text.section('*', 0, 0)).contains("const")};
  QStringList words = text.replace(qualifier, " ").simplified().split(' ');
  if (named && words.size() > 1) parameter.name = words.takeLast();
  parameter.type = words.join(' ');
  return parameter;
}

// Signedness is ignored, and a scalar may go into a wider type. An array of numbers may be taken as
// an array of vectors or structures.
bool fits(const Signature::Parameter& found, const Signature::Parameter& wanted) {
  if (found.pointer != wanted.pointer || (found.pointer && found.constant && !wanted.constant))
    return false;
  const ValueType has = ValueType::named(found.type);
  const ValueType needs = ValueType::named(wanted.type);
  if (!has.isNumber() || !needs.isNumber()) return true;
  if (found.pointer && has.parts != needs.parts) return true;
  return has.isWhole() == needs.isWhole() && has.parts == needs.parts &&
         (found.pointer ? has.bytes == needs.bytes : has.bytes >= needs.bytes);
}

}  // namespace

QString demangled(const QString& name) {
  return QString::fromStdString(sim::demangle(name.toStdString()))
      .remove("(anonymous namespace)::");
}

QString Signature::Parameter::text() const {
  return ((pointer && constant ? "const " : "") + type + (pointer ? "* " : " ") + name).trimmed();
}

QList<Signature> Signature::allIn(const QString& source) {
  QList<Signature> all;
  for (const Declaration& each : outline(source)) {
    if (each.kind != Declaration::Kind::Function || (each.onDevice && !each.isKernel())) continue;
    all << Signature{.name = each.names.first(),
                     .line = lineAt(source, each.start),
                     .isKernel = each.isKernel(),
                     .isTemplate = each.code.startsWith("template")};
    for (const QString& text : each.parameters()) {
      if (text != "void") all.last().parameters << parameterOf(text, true);
    }
  }
  return all;
}

Signature Signature::of(const QString& source, const QString& name) {
  for (const Signature& each : allIn(source)) {
    if (each.isKernel && (name.isEmpty() || each.name == name)) return each;
  }
  return {};
}

QList<Signature> Signature::entriesIn(const QByteArray& ptx, const QString& source) {
  static const QRegularExpression entry(R"(\.entry\s+([\w$]+))");
  static const QRegularExpression declared(R"((\w+)(?:<.*>)?\((.*)\)$)");
  static const QRegularExpression outerComma(R"((<(?:[^<>]++|(?1))*>)(*SKIP)(*FAIL)|,)");
  const QList<Signature> written = allIn(source);
  QList<Signature> entries;
  for (const auto& match : entry.globalMatch(ptx)) {
    const QString symbol = match.captured(1);
    const auto parts = declared.match(symbol.startsWith("_Z") ? demangled(symbol) : QString());
    const QString name = parts.hasMatch() ? parts.captured(1) : symbol;
    const auto matched = std::ranges::find_if(
        written, [&](const Signature& each) { return each.isKernel && each.name == name; });
    Signature& found = entries.emplace_back(matched == written.end() ? Signature{name} : *matched);
    found.symbol = symbol;
    // An extern "C" name tells no types, so those of the source stay.
    if (!parts.hasMatch()) continue;
    const QStringList names = found.parameterNames();
    found.parameters.clear();
    for (const QString& text : parts.captured(2).split(outerComma, Qt::SkipEmptyParts)) {
      found.parameters << parameterOf(text, false);
      found.parameters.last().name = names.value(found.parameters.size() - 1);
    }
  }
  return entries;
}

QString Signature::text() const {
  QStringList each;
  for (const Parameter& parameter : parameters) each << parameter.text();
  return QString(isKernel         ? "__global__ void "
                 : name == "main" ? "int "
                                  : "void ") +
         name + '(' + each.join(", ") + ')';
}

QStringList Signature::parameterNames() const {
  QStringList names;
  for (const Parameter& each : parameters) names << each.name;
  return names;
}

std::optional<int> Signature::firstMismatchWith(const Signature& wanted) const {
  const auto [matched, other] = std::ranges::mismatch(parameters, wanted.parameters, fits);
  if (matched == parameters.end() && other == wanted.parameters.end()) return {};
  return static_cast<int>(matched - parameters.begin());
}

}  // namespace gpulab::compiler
