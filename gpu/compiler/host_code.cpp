#include "gpu/compiler/host_code.h"

#include <QRegularExpression>
#include <ranges>

#include "gpu/compiler/headers.h"
#include "gpu/compiler/outline.h"

namespace gpulab::compiler {
namespace {

using Kind = Declaration::Kind;

QSet<QString> callsIn(const QString& code) {
  static const QRegularExpression call(R"(\b(\w++)\s*(?:<[\w\s,]*>\s*)?\()");
  QSet<QString> called;
  for (const auto& match : call.globalMatch(code)) called << match.captured(1);
  return called;
}

// A host function that a kernel calls is kept, so that the compiler reports its missing __device__.
bool isNeededWhenNamed(const Declaration& each, const QSet<QString>& called,
                       const QSet<QString>& onDevice) {
  if (each.kind == Kind::Variable) return false;
  if (each.kind == Kind::Macro || each.kind == Kind::Constant) return true;
  const QString& name = each.names.first();
  return each.code.startsWith("const") || each.code.contains("constexpr") ||
         (called.contains(name) && !onDevice.contains(name));
}

std::vector<bool> neededByDevice(const QList<Declaration>& all) {
  QMultiHash<QString, qsizetype> byName;
  QSet<QString> onDevice;
  QList<qsizetype> waiting;
  std::vector<bool> needed(all.size());
  for (qsizetype i = 0; i < all.size(); ++i) {
    for (const QString& name : all[i].names) byName.insert(name, i);
    if (!all[i].onDevice) continue;
    onDevice << all[i].names.value(0);
    needed[i] = true;
    waiting << i;
  }
  while (!waiting.isEmpty()) {
    const QString& code = all[waiting.takeLast()].code;
    const QSet<QString> called = callsIn(code);
    for (const QString& name : identifiersIn(code)) {
      for (const qsizetype i : byName.values(name)) {
        if (needed[i] || !isNeededWhenNamed(all[i], called, onDevice)) continue;
        needed[i] = true;
        waiting << i;
        byName.remove(name, i);
      }
    }
  }
  return needed;
}

bool opensHostNamespace(const Declaration& each) {
  return each.code.contains("std::") || each.code.contains("chrono") ||
         each.code.contains("thrust");
}

bool isHostInclude(const QString& directive) {
  static const QRegularExpression include(R"(^\s*#\s*include\s*[<"]([^>"]*))");
  const auto match = include.match(directive);
  return match.hasMatch() && !isKnownHeader(match.captured(1));
}

}  // namespace

QString declarationsOf(const QSet<QString>& names, const QString& source) {
  const QList<Declaration> all = outline(source);
  QSet<QString> wanted = names;
  const auto isWanted = [&](const Declaration& each) {
    return !each.isKernel() && wanted.intersects({each.names.begin(), each.names.end()});
  };
  for (qsizetype before = 0; std::exchange(before, wanted.size()) != wanted.size();) {
    for (const Declaration& each : all | std::views::filter(isWanted))
      wanted += identifiersIn(each.code);
  }
  QStringList parts;
  for (const Declaration& each : all) {
    if (isWanted(each) ||
        each.code.contains(QRegularExpression(R"(^\s*(#\s*include|using\s+namespace)\b)")))
      parts << source.mid(each.start, each.end - each.start).trimmed();
  }
  return parts.join('\n');
}

DeviceCode withoutHostCode(const QString& source) {
  const QList<Declaration> all = outline(source);
  const std::vector<bool> needed = neededByDevice(all);
  DeviceCode kept{source};
  bool hasHostVariable = false;
  for (qsizetype i = 0; i < all.size(); ++i) {
    const Declaration& each = all[i];
    hasHostVariable |= each.kind == Kind::Variable && !each.onDevice;
    kept.keepsHostCode |= needed[i] && each.kind == Kind::Function && !each.onDevice &&
                          !each.code.contains("constexpr");
    const bool opensNamespace = each.code.simplified().startsWith("using namespace");
    if (needed[i] || each.isDirective() || (opensNamespace && !opensHostNamespace(each))) continue;
    blank(kept.text, each.start, each.end);
    if (each.kind == Kind::Function && !each.code.startsWith("constexpr") &&
        kept.firstHostLine == 0)
      kept.firstHostLine = lineAt(source, each.start);
  }
  if (kept.firstHostLine == 0)
    return {source, 0, kept.keepsHostCode || hasHostVariable || all.isEmpty()};
  // Restore the directives that were inside host code, since an #if there may end outside it.
  for (const Declaration& each : all) {
    if (!each.isDirective()) break;
    const QString directive = source.mid(each.start, each.end - each.start);
    kept.text.replace(each.start, directive.size(), directive);
    if (isHostInclude(directive)) blank(kept.text, each.start, each.end);
  }
  return kept;
}

}  // namespace gpulab::compiler
