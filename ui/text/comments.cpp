#include "ui/text/comments.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QResource>

#include "ui/text/language.h"

namespace gpulab::text {
namespace {

// Matches a run of whole comment lines, or one comment after code. A kernel file's "experiment=" or
// "exercise=" line is not matched, since it holds settings and must not be translated.
QRegularExpression commentPattern() {
  return QRegularExpression(
      R"(^ *// (?!experiment=|exercise=).*(?:\n *// .*)*|// (?!experiment=|exercise=).*)",
      QRegularExpression::MultilineOption);
}

QString proseOf(const QString& comment) {
  return QString(comment).remove(QRegularExpression("^ *// ", QRegularExpression::MultilineOption));
}

}  // namespace

QStringList commentsIn(const QString& source) {
  QStringList comments;
  for (const auto& match : commentPattern().globalMatch(source))
    comments << proseOf(match.captured());
  return comments;
}

QString withLocalComments(const QString& source) {
  const QResource file(":/translations/comments_" + Language::current() + ".json");
  if (!file.isValid()) return source;
  const QJsonObject translations = QJsonDocument::fromJson(file.uncompressedData()).object();
  QString local;
  qsizetype done = 0;
  for (const auto& match : commentPattern().globalMatch(source)) {
    const QString prose = proseOf(match.captured());
    if (!translations.contains(prose)) continue;
    const QString lead = match.captured().section("// ", 0, 0) + "// ";
    local += source.mid(done, match.capturedStart() - done) + lead +
             translations[prose].toString().replace('\n', '\n' + lead);
    done = match.capturedEnd();
  }
  return local + source.mid(done);
}

QStringList localSourceLines(const QString& resource) {
  return withLocalComments(QString::fromUtf8(QResource(resource).uncompressedData()))
      .trimmed()
      .split('\n');
}

}  // namespace gpulab::text
