#include "gpu/programs/build/diagnostics.h"

#include <QRegularExpression>

#include "gpu/compiler/slips.h"

namespace gpulab::programs {
namespace {

SourceLine userLineIn(const QRegularExpressionMatch& match, const UserFiles& files) {
  const std::optional<QString> name =
      match.hasMatch() ? files.nameOf(match.captured("file")) : std::nullopt;
  return name ? SourceLine{*name, match.captured("line").toInt()} : SourceLine{};
}

std::optional<Diagnostic> diagnosticOn(const QString& line, const UserFiles& files) {
  static const std::array patterns{
      // The patterns match, in order: nvcc's front end, g++, the linker, and tools that give no
      // line.
      QRegularExpression(
          R"(^(?<file>\S.*?)\((?<line>[0-9]+)\): (?<kind>(catastrophic |internal )?[Ee]rror|warning)[^:]*: (?<text>.*))"),
      QRegularExpression(
          R"(^(?<file>\S.*?):(?<line>[0-9]+)(:[0-9]+)?: (?<kind>(fatal )?[Ee]rror|warning): (?<text>.*))"),
      QRegularExpression(
          R"(^(\S*ld: )?((?<file>\S.*?):(?<line>[0-9]+)|.*)(:\(.*\))?: (?<text>(undefined reference to|multiple definition of|cannot find) .*?)(; .*)?$)"),
      QRegularExpression(
          R"(^(nvcc|ptxas|nvlink|cc1plus|cc1|gcc|g\+\+|At end of source)\b.*?(?<kind>fatal error|fatal|error) *: (?<text>.*))")};
  for (const QRegularExpression& pattern : patterns) {
    if (const QRegularExpressionMatch match = pattern.match(line); match.hasMatch())
      return Diagnostic{match.captured("kind") != "warning", userLineIn(match, files),
                        match.captured("text"), line};
  }
  return {};
}

}  // namespace

Finding Diagnostic::finding() const {
  constexpr int longestText = 500;
  Details details = isError ? compiler::commonMistakeBehind(text, context) : Details();
  details.set(key::text, text.left(longestText));
  return Finding{isError ? Cause::CompilerMessage : Cause::CompilerWarning, details}.placeAt(where);
}

QList<Diagnostic> diagnosticsIn(const QString& log, const UserFiles& files) {
  // For an error in a header, nvcc names the line that led there after the message, and g++ before.
  static const QRegularExpression after(R"( at line (?<line>[0-9]+) of (?<file>.+)$)");
  static const QRegularExpression before(
      R"(^(?|(?:In file included| +) from (?<file>.+?):(?<line>[0-9]+)[:,]|(?<file>.+?):(?<line>[0-9]+):[0-9]+: +required from))");
  constexpr int longestLine = 2000, most = 200;
  QList<Diagnostic> all;
  SourceLine origin;
  for (const QString& whole : log.split('\n')) {
    const QString line = whole.left(longestLine);
    if (std::optional<Diagnostic> found = diagnosticOn(line, files)) {
      if (all.size() == most) break;
      if (found->isError && found->where.line == 0) found->where = std::exchange(origin, {});
      all << *found;
    } else if (const SourceLine earlier = userLineIn(before.match(line), files); earlier.line > 0) {
      origin = earlier;
    } else if (!all.isEmpty()) {
      if (all.last().context.size() < qsizetype{4} * longestLine) all.last().context += '\n' + line;
      if (all.last().isError && all.last().where.line == 0)
        all.last().where = userLineIn(after.match(line), files);
    }
  }
  all.removeIf([](const Diagnostic& each) { return !each.isError && each.where.line == 0; });
  return all;
}

}  // namespace gpulab::programs
