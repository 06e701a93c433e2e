#pragma once

#include <QSet>
#include <QStringList>

namespace gpulab::compiler {

// One declaration or directive at the top level of a source, found without compiling it.
struct Declaration {
  enum class Kind { Directive, Macro, Function, Prototype, Constant, Variable };

  Kind kind;
  qsizetype start, end;
  QString code;  // Without comments and strings.
  QStringList names{};
  bool onDevice = false;  // Marked __global__, __device__ or the like, perhaps by a macro.

  bool isKernel() const { return kind == Kind::Function && code.contains("__global__"); }
  // Of a function, such as "const int* in".
  QStringList parameters() const;
};

// Directives come first. Empty if the brackets do not match. Lines must end in \n.
QList<Declaration> outline(const QString& source);

// Also if its brackets do not match. Comments and strings do not count.
bool definesMain(const QString& source);

// The first line whose comment ends in a backslash and so swallows code, or 0.
int swallowingCommentLine(const QString& source);
// 0 if there is none.
int unclosedBraceLine(const QString& source);
// The first outside ASCII, comments and strings.
QString strayLetterOn(const QString& source, int line);

QSet<QString> identifiersIn(const QString& code);
inline int lineAt(const QString& source, qsizetype position) {
  return 1 + static_cast<int>(QStringView(source).left(position).count('\n'));
}
// Turns that part into spaces, so that lines keep their numbers.
void blank(QString& text, qsizetype start, qsizetype end);

}  // namespace gpulab::compiler
