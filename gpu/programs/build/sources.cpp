#include "gpu/programs/build/sources.h"

#include <QDir>
#include <QRegularExpression>

#include "gpu/compiler/outline.h"
#include "gpu/text_file.h"

namespace gpulab::programs {
namespace {

constexpr qint64 largestSource = 16 << 20;

// Detects UTF-16 and UTF-32, which need converting: the compiler reads only supersets of ASCII.
bool isWide(const QByteArray& bytes) {
  return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8) !=
         QStringConverter::Utf8;
}

// In Shift JIS a character's second byte can be a backslash, which at the end of a comment would
// swallow the next line. In valid UTF-8 a backslash there is meant.
QByteArray withoutFalseBackslashes(const QByteArray& bytes) {
  static const QRegularExpression ending(R"((//[^\n]*[\x81-\xFC])\\(?=\r?\n))");
  if (!QString::fromUtf8(bytes).contains(QChar::ReplacementCharacter)) return bytes;
  return QString::fromLatin1(bytes).replace(ending, "\\1").toLatin1();
}

QByteArray withLineDirective(const QString& path, const QByteArray& contents) {
  const QByteArray mark = "\xEF\xBB\xBF";
  const QByteArray name =
      QFile::encodeName(path).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
  return "#line 1 \"" + name + "\"\n" +
         (contents.startsWith(mark) ? contents.mid(mark.size()) : contents);
}

// Courses often #include a .cu file of kernels, so we allow that. A .cu file with a main() is
// refused, since it may be another student's program.
bool mayBeIncluded(const Source& file) {
  static const QRegularExpression header(R"(\.(h|hh|hpp|hxx|cuh|inl|inc)$)",
                                         QRegularExpression::CaseInsensitiveOption);
  return file.path.contains(header) ||
         (file.path.endsWith(".cu") && !compiler::definesMain(QString::fromUtf8(file.contents)));
}

}  // namespace

Source readSource(const QString& path) {
  return namingFile(path, [&] {
    const QByteArray bytes = readBytes(path, largestSource, Code::SourceTooLarge);
    QByteArray contents =
        isWide(bytes) ? QTextStream(bytes).readAll().toUtf8() : withoutFalseBackslashes(bytes);
    // The compiler takes a lone CR for a line end, but our searches for options and headers do not.
    if (!contents.contains('\n')) contents.replace('\r', '\n');
    return Source{QFileInfo(path).absoluteFilePath(), contents, contents != bytes};
  });
}

void gatherHeaders(Source& source) {
  constexpr int mostHeaders = 200;
  static const QRegularExpression directive(R"re(^[\s\x{FEFF}]*#\s*include\s*"([^"\n]+)")re",
                                            QRegularExpression::MultilineOption);
  const QDir folder = QFileInfo(source.path).dir();
  for (QList<Source> waiting{source}; !waiting.isEmpty();) {
    const Source next = waiting.takeFirst();
    for (const QRegularExpressionMatch& match :
         directive.globalMatch(QString::fromUtf8(next.contents))) {
      const QFileInfo file(QFileInfo(next.path).dir(), match.captured(1));
      const QString name = folder.relativeFilePath(file.filePath());
      if (!file.isFile() || name.startsWith("../") ||
          !file.canonicalFilePath().startsWith(folder.canonicalPath() + '/') || file.isSymLink() ||
          source.headers.contains(name) || source.headers.size() == mostHeaders)
        continue;
      if (const Source header = readSource(file.filePath()); mayBeIncluded(header)) {
        source.headers[name] = header.contents;
        waiting << header;
      }
    }
  }
}

QStringList stage(const Source& source, const QString& typed, const QString& unit,
                  const BuildDirectory& buildDirectory) {
  // nvcc hands its file names to a shell, and splits lists at commas.
  static const QRegularExpression troublesome(R"([$`"\\,\n])");
  const QFileInfo original(source.path);
  // nvcc does not know .CU, as Windows may write it.
  const bool isUpperCase = original.suffix() == "CU";
  if (!buildDirectory.isConfined() && !source.differsFromDisk && !isUpperCase &&
      !source.path.contains(troublesome) && !typed.startsWith('-'))
    return {typed};

  const QString copy = buildDirectory.write(
      unit + "/source/gpulab_source." + original.suffix().toLower().remove(troublesome),
      withLineDirective(source.path, source.contents));
  for (const auto& [name, contents] : source.headers.asKeyValueRange())
    buildDirectory.write(unit + "/source/" + name,
                         withLineDirective(original.dir().filePath(name), contents));
  if (buildDirectory.isConfined()) return {copy};
  const QString link = buildDirectory.path(unit + "/folder");
  QFile::link(original.path(), link);
  return {"-I", link, copy};
}

}  // namespace gpulab::programs
