// A rough parser that splits a CUDA source into its top-level declarations without compiling it.
#pragma once

#include <QSet>
#include <QStringList>

namespace gpulab::compiler {

// One declaration or preprocessor directive. `start` and `end` are offsets into the source.
struct Declaration {
  enum class Kind { Directive, Macro, Function, Prototype, Constant, Variable };

  Kind kind;
  qsizetype start, end;
  QString code;  // Without comments and strings.
  QStringList names{};
  bool onDevice = false;  // Marked __global__, __device__ or the like, perhaps by a macro.

  bool isDirective() const { return kind == Kind::Directive || kind == Kind::Macro; }
  bool isKernel() const { return kind == Kind::Function && code.contains("__global__"); }
  // A function's parameters as written, such as "const int* in".
  QStringList parameters() const;
};

// Directives come first. Empty if the brackets do not match. Lines must end in \n.
QList<Declaration> outline(const QString& source);

// Works even if the brackets do not match. Comments and strings are ignored.
bool definesMain(const QString& source);

// The first line whose comment ends in a backslash and so swallows code, or 0.
int swallowingCommentLine(const QString& source);
// The line of the first opening brace that is never closed, or 0.
int unclosedBraceLine(const QString& source);
// The first non-ASCII character on the line, outside comments and strings.
QString strayLetterOn(const QString& source, int line);

QSet<QString> identifiersIn(const QString& code);
inline int lineAt(const QString& source, qsizetype position) {
  return 1 + static_cast<int>(QStringView(source).left(position).count('\n'));
}
// Replaces the range with spaces but keeps its newlines, so that lines keep their numbers.
void blank(QString& text, qsizetype start, qsizetype end);

}  // namespace gpulab::compiler
