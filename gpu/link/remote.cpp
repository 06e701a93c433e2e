#include "gpu/link/remote.h"

#include "gpu/problem.h"

namespace gpulab::link {

// QProcess::splitCommand knows no single quotes, which is what people type around ssh's options.
QStringList Remote::commandLine() const {
  QStringList found;
  QChar quote;
  bool inWord = false;
  for (qsizetype at = 0; at < command.size(); ++at) {
    const QChar letter = command[at];
    if (quote.isNull() && letter.isSpace()) {
      inWord = false;
      continue;
    }
    if (!std::exchange(inWord, true)) found << QString();
    const bool escapes = letter == '\\' && quote != '\'' && at + 1 < command.size() &&
                         (command[at + 1] == '"' || command[at + 1] == '\\' || quote.isNull());
    if (escapes) {
      found.last() += command[++at];
    } else if (quote.isNull() ? letter == '"' || letter == '\'' : letter == quote) {
      quote = quote.isNull() ? letter : QChar();
    } else {
      found.last() += letter;
    }
  }
  if (found.value(0).isEmpty() || !quote.isNull() || program.trimmed().isEmpty())
    throw Error(Code::BadRemote);
  return found << program.trimmed() << "serve";
}

}  // namespace gpulab::link
