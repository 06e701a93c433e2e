#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "tests/support/helpers.h"

namespace gpulab::test {
namespace {

struct Message {
  bool plural = false;
  QString state{};
  QStringList forms{};
};

QMap<QString, Message> messagesIn(const QString& path) {
  QFile file(path);
  EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
  QMap<QString, Message> messages;
  QString context;
  QString key;
  bool plural = false;
  for (QXmlStreamReader xml(&file); !xml.atEnd();) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    const QString tag = xml.name().toString();
    if (tag == "name") context = xml.readElementText();
    if (tag == "message") plural = xml.attributes().hasAttribute("numerus");
    if (tag == "source") key = context + ": " + xml.readElementText();
    if (tag == "translation") messages[key] = {plural, xml.attributes().value("type").toString()};
    if (tag == (plural ? "numerusform" : "translation"))
      messages[key].forms << xml.readElementText();
  }
  return messages;
}

QMap<QString, Message> messagesInTheSource() {
  const QTemporaryDir folder;
  QProcess lupdate;
  lupdate.setWorkingDirectory(SOURCE_DIR);
  lupdate.start(LUPDATE, {"-I", ".", "app", "ui", "gpu", "-target-language", "ja", "-ts",
                          folder.filePath("all.ts")});
  EXPECT_TRUE(lupdate.waitForFinished(120'000));
  return messagesIn(folder.filePath("all.ts"));
}

QSet<QString> placeholdersIn(const QString& text) {
  QSet<QString> found;
  for (const auto& match : QRegularExpression("%[1-9n]").globalMatch(text))
    found << match.captured();
  return found;
}

TEST(Catalogues, HaveNoMissingUnfinishedOrStaleMessage) {
  const auto wanted = messagesInTheSource();
  ASSERT_GT(wanted.size(), 200);
  for (const auto& [language, pluralForms] :
       {std::pair("en", 2), std::pair("ja", 1), std::pair("ru", 3)}) {
    auto catalogue = messagesIn(QString(SOURCE_DIR "/translations/gpulab_%1.ts").arg(language));
    for (const auto& [key, source] : wanted.asKeyValueRange()) {
      if (language == QString("en") && !source.plural) continue;
      SCOPED_TRACE(language + (" " + key).toStdString());
      const Message message = catalogue.take(key);
      EXPECT_EQ(message.state, "");
      EXPECT_EQ(message.forms.size(), source.plural ? pluralForms : 1);
      for (const QString& form : message.forms) {
        EXPECT_NE(form, "");
        EXPECT_EQ(placeholdersIn(form), placeholdersIn(key));
      }
    }
    EXPECT_EQ(catalogue.keys().join('\n'), "") << "stale in " << language;
  }
}

}  // namespace
}  // namespace gpulab::test
