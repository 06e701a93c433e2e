#include "gpu/compiler/signature.h"

#include <cxxabi.h>

#include <QRegularExpression>
#include <memory>

#include "gpu/compiler/outline.h"

namespace gpulab::compiler {
namespace {

Signature::Parameter parameterOf(QString text, bool named) {
  static const QRegularExpression qualifier(
      R"(\b(?:const|volatile|__restrict__|__restrict|restrict)\b|\*|\[.*\])");
  Signature::Parameter parameter{
      .pointer = text.contains('*') || text.contains('['),
      .constant = identifiersIn(text.section('*', 0, 0)).contains("const")};
  QStringList words = text.replace(qualifier, " ").simplified().split(' ');
  if (named && words.size() > 1) parameter.name = words.takeLast();
  parameter.type = words.join(' ');
  return parameter;
}

// Signed and unsigned are one family. Vectors and structures have none, and fit any.
QString familyOf(const QString& type) {
  const QSet<QString> words = identifiersIn(type);
  for (const char* family : {"float", "double", "char", "short", "bool", "long"}) {
    if (words.contains(family)) return family;
  }
  return words.contains("int") || words.contains("unsigned") ? "int" : "";
}

bool fits(const Signature::Parameter& found, const Signature::Parameter& wanted) {
  const QString family = familyOf(found.type);
  const bool cannotWrite = found.pointer && found.constant && !wanted.constant;
  return found.pointer == wanted.pointer && !cannotWrite &&
         (family.isEmpty() || familyOf(wanted.type).isEmpty() || family == familyOf(wanted.type));
}

QString demangled(const QString& name) {
  const std::unique_ptr<char, decltype(&std::free)> text(
      abi::__cxa_demangle(qPrintable(name), nullptr, nullptr, nullptr), std::free);
  return text.get();
}

}  // namespace

Signature Signature::of(const QString& source, const QString& name) {
  for (const Declaration& each : outline(source)) {
    if (!each.isKernel() || (!name.isEmpty() && each.names.first() != name)) continue;
    Signature signature{.name = each.names.first(), .line = lineAt(source, each.start)};
    for (const QString& text : each.parameters()) signature.parameters << parameterOf(text, true);
    return signature;
  }
  return {};
}

QString Signature::text() const {
  QStringList each;
  for (const auto& [type, called, pointer, constant] : parameters)
    each << (pointer && constant ? "const " : "") + type + (pointer ? "* " : " ") + called;
  return QString("__global__ void %1(%2)").arg(name, each.join(", "));
}

QStringList Signature::parameterNames() const {
  QStringList names;
  for (const Parameter& each : parameters) names << each.name;
  return names;
}

QString entryFor(const Signature& wanted, const QByteArray& ptx) {
  static const QRegularExpression entry(R"(\.entry\s+([\w$]+))");
  const QRegularExpression declared(R"((?:^|::| ))" + wanted.name + R"((?:<.*>)?\((.*)\)$)");
  for (const auto& match : entry.globalMatch(ptx)) {
    // An extern "C" name tells no types; the simulator still compares their sizes.
    if (match.captured(1) == wanted.name) return wanted.name;
    const auto list = declared.match(demangled(match.captured(1)));
    QList<Signature::Parameter> found;
    for (const QString& text : list.captured(1).split(',')) found << parameterOf(text, false);
    if (list.hasMatch() && std::ranges::equal(found, wanted.parameters, fits))
      return match.captured(1);
  }
  return {};
}

}  // namespace gpulab::compiler
