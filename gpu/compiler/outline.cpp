#include "gpu/compiler/outline.h"

#include <QRegularExpression>

namespace gpulab::compiler {
namespace {

using Kind = Declaration::Kind;
using Pattern = QRegularExpression;

QString withoutCommentsAndStrings(const QString& source) {
  static const Pattern prose(
      R"re(//(?:[^\n\\]++|\\.)*+|/\*.*?\*/|\bR"(\w*)\(.*?\)\1"|"(?:[^"\n\\]++|\\.)*+"|'(?:[^'\n\\]|\\.){1,8}')re",
      Pattern::DotMatchesEverythingOption);
  QString code = source;
  for (const auto& match : prose.globalMatch(source))
    blank(code, match.capturedStart(), match.capturedEnd());
  return code;
}

// Keeps only one branch of each #if. If two branches each open the same bracket, the text as a
// whole is unbalanced.
QString withOneBranchEach(const QString& code) {
  static const Pattern spare(
      R"(^[ \t]*#[ \t]*(?:if[ \t]+0\b|else\b|elif\b)[^\n]*+\K(?:\n(?![ \t]*#[ \t]*e(?:ndif|l))[^\n]*+)*+(?:\n[ \t]*#[ \t]*else\b)?)",
      Pattern::MultilineOption);
  QString kept = code;
  for (const auto& match : spare.globalMatch(code))
    blank(kept, match.capturedStart(), match.capturedEnd());
  return kept;
}

QList<Declaration> takeDirectives(QString& code) {
  static const Pattern directive(R"(^[ \t]*+#[ \t]*+(?:define\s+(\w+))?(?:[^\n\\]++|\\.)*+)",
                                 Pattern::DotMatchesEverythingOption | Pattern::MultilineOption);
  QList<Declaration> found;
  for (const auto& match : directive.globalMatch(code)) {
    found << Declaration{match.hasCaptured(1) ? Kind::Macro : Kind::Directive,
                         match.capturedStart(),
                         match.capturedEnd(),
                         match.captured(),
                         {match.captured(1)}};
  }
  for (const Declaration& each : found) blank(code, each.start, each.end);
  return found;
}

// Keeps only the text outside brackets, and drops attributes and template arguments, which could be
// mistaken for the declared name or for a call.
QString skeletonOf(const QString& code) {
  static const Pattern decoration(
      R"(\b(?:__launch_bounds__|__align__|alignas|__attribute__|decltype)\s*\(\)|\[\]|(<(?:[^<>]++|(?1))*+>))");
  QString outer;
  int depth = 0;
  for (const QChar letter : code) {
    if (QStringView(u")]}").contains(letter)) --depth;
    if (depth == 0) outer += letter;
    if (QStringView(u"([{").contains(letter)) ++depth;
  }
  return outer.replace(decoration, " ");
}

QString functionNamedIn(const QString& skeleton) {
  static const Pattern function(R"(^[^=({]*?\b(operator\b|\w++(?=\s*\(\))))");
  return function.match(skeleton).captured(1);
}

QStringList namesIn(QString skeleton, const QString& code) {
  static const Pattern initialiser("=[^,]*");
  static const Pattern name(R"(\b(?:struct|class|union)\s+(\w+)|\b(\w++)\W*?(?:,|$))");
  if (identifiersIn(skeleton).contains("enum")) return identifiersIn(code).values();
  QStringList names;
  for (const auto& match : name.globalMatch(skeleton.remove(initialiser)))
    names << match.captured(match.lastCapturedIndex());
  return names;
}

Declaration classify(const QString& whole, qsizetype start, qsizetype end) {
  static const Pattern constant(
      R"(\b(?:const|constexpr|typedef|using|namespace|enum|struct|class|union|template)\b)");
  while (whole[start].isSpace()) ++start;
  const QString code = whole.mid(start, end - start);
  const QString skeleton = skeletonOf(code);
  if (const QString name = functionNamedIn(skeleton); !name.isEmpty())
    return {code.endsWith('}') ? Kind::Function : Kind::Prototype, start, end, code, {name}};
  return {skeleton.contains(constant) ? Kind::Constant : Kind::Variable, start, end, code,
          namesIn(skeleton, code)};
}

// Looks into namespaces and `extern "C"` blocks.
std::optional<QList<Declaration>> splitUp(const QString& code) {
  static const Pattern scope(R"(^\s*(?:(?:inline\s+)?namespace\b[\w\s:]*|extern\s*)$)");
  QList<Declaration> found;
  int depth = 0;
  int scopes = 0;
  // Each closing brace rescans the declaration from its start, so without a limit a declaration
  // that never ends would take minutes.
  constexpr int mostBodies = 100;
  int bodies = 0;
  qsizetype start = 0;
  // A semicolon or a function's body ends a declaration, but one goes on after any other body.
  // Returns false if there have been too many of those.
  const auto mayEndAt = [&](qsizetype at) {
    if (code[at] == '}' && functionNamedIn(skeletonOf(code.mid(start, at + 1 - start))).isEmpty())
      return ++bodies <= mostBodies;
    bodies = 0;
    found << classify(code, std::exchange(start, at + 1), at + 1);
    return true;
  };
  for (qsizetype at = 0; at < code.size(); ++at) {
    const QChar letter = code[at];
    const auto isOneOf = [&](QStringView letters) { return letters.contains(letter); };
    if (depth == 0 && letter == '{' && code.mid(start, at - start).contains(scope)) {
      ++scopes;
      start = at + 1;
    } else if (isOneOf(u"{(")) {
      ++depth;
    } else if (depth == 0 && isOneOf(u"})")) {
      if (letter == ')' || --scopes < 0) return {};
      start = at + 1;
    } else if (isOneOf(u"});")) {
      if (letter != ';') --depth;
      if (depth == 0 && letter != ')' && !mayEndAt(at)) return {};
    }
  }
  return depth == 0 && scopes == 0 ? std::optional(found) : std::nullopt;
}

}  // namespace

void blank(QString& text, qsizetype start, qsizetype end) {
  for (qsizetype at = start; at < end; ++at) {
    if (text[at] != '\n') text[at] = ' ';
  }
}

QSet<QString> identifiersIn(const QString& code) {
  static const Pattern identifier(R"(\b[A-Za-z_]\w*)");
  QSet<QString> found;
  for (const auto& match : identifier.globalMatch(code)) found << match.captured();
  return found;
}

QStringList Declaration::parameters() const {
  const Pattern list(R"(\b)" + names.value(0) + R"(\s*\(([^()]*)\))");
  QStringList each = list.match(code).captured(1).split(',', Qt::SkipEmptyParts);
  for (QString& parameter : each) parameter = parameter.simplified();
  return each;
}

bool definesMain(const QString& source) {
  static const QRegularExpression main(R"(\b(_t)?main\s*\([^;{}]*\{)");
  return withoutCommentsAndStrings(source).contains(main);
}

int swallowingCommentLine(const QString& source) {
  static const Pattern comment(R"(//[^\n]*\\[ \t]*\n[ \t]*+(?!//)\S)");
  const auto match = comment.match(source);
  return match.hasMatch() ? lineAt(source, match.capturedStart()) : 0;
}

int unclosedBraceLine(const QString& source) {
  QString code = withoutCommentsAndStrings(source);
  takeDirectives(code);
  QList<qsizetype> open;
  for (qsizetype at = 0; at < code.size(); ++at) {
    if (code[at] == '{') open << at;
    if (code[at] == '}' && !open.isEmpty()) open.removeLast();
  }
  return open.isEmpty() ? 0 : lineAt(source, open.first());
}

QString strayLetterOn(const QString& source, int line) {
  static const Pattern stray(R"([^\x00-\x7F])");
  return stray.match(withoutCommentsAndStrings(source).section('\n', line - 1, line - 1))
      .captured();
}

QList<Declaration> outline(const QString& source) {
  QString code = withoutCommentsAndStrings(source);
  QString oneBranch = withOneBranchEach(code);
  QList<Declaration> all = takeDirectives(code);
  takeDirectives(oneBranch);
  auto declarations = splitUp(code);
  if (!declarations) declarations = splitUp(oneBranch);
  if (!declarations) return {};
  all << *declarations;

  QSet<QString> marks{"__global__", "__device__", "__constant__", "__shared__", "__managed__"};
  for (Declaration& each : all) {
    each.onDevice = identifiersIn(each.code).intersects(marks);
    if (each.onDevice && each.kind == Kind::Macro) marks << each.names.first();
  }
  return all;
}

}  // namespace gpulab::compiler
