// Runs what the manual tells a reader to type. docs/development.md gives the marks that it follows.
#include <QRegularExpression>

#include "tests/app/programs.h"
#include "ui/text/glossary.h"
#include "ui/text/language.h"

namespace gpulab::test {
namespace {

QStringList pagesOfManual() { return QDir(SOURCE_DIR "/docs").entryList({"*.md"}); }

QStringList capturesIn(const QString& text, const QString& pattern) {
  QStringList found;
  for (const auto& match : QRegularExpression(pattern).globalMatch(text))
    found << match.captured(1);
  return found;
}

class Manual : public Programs, public testing::WithParamInterface<QString> {};

TEST_P(Manual, CommandsDoWhatThePageSays) {
  const QRegularExpression block(R"((?ms)(?:^<!-- (?<mark>\w+): (?<value>[^\n]*) -->\n)?)"
                                 R"(^(?<fence>```+)(?<language>\w*)\n(?<body>.*?)^\k<fence>\n)"
                                 R"((?:\n*```text\n(?<output>.*?)^```\n)?)");
  for (const auto& match : block.globalMatch(bytesOf(SOURCE_DIR "/docs/" + GetParam()))) {
    const QString mark = match.captured("mark");
    const QString body = match.captured("body");
    if (mark == "file") write(match.captured("value"), body.toUtf8());
    if (match.captured("language") != "sh" || mark == "needs" || mark == "file") continue;
    write(".commands", body.toUtf8());
    const int status = shell(
        R"(PATH=${GPULAB%/*}:$PATH CUDA_VISIBLE_DEVICES= OCL_ICD_VENDORS=$PWD bash -e .commands)");
    SCOPED_TRACE((body + out + err).toStdString());
    EXPECT_EQ(status, mark == "exit" ? match.captured("value").toInt() : 0);
    for (const QString& line : match.captured("output").split('\n')) {
      EXPECT_TRUE(line.trimmed() == "…" || (out + err).contains(line.trimmed()))
          << line.toStdString();
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::ValuesIn(pagesOfManual()), [](const auto& page) {
  return page.param.chopped(3).replace(QRegularExpression(R"(\W)"), "_").toStdString();
});

QStringList anchorsOf(const QString& page) {
  QStringList anchors = capturesIn(page, R"re(<a id="(.*?)">)re");
  for (const QString& heading : capturesIn(page, "(?m)^#+ (.*)"))
    anchors
        << heading.toLower().remove(QRegularExpression(R"([^\p{L}\p{N} _-])")).replace(' ', '-');
  return anchors;
}

TEST(ManualLinks, EachLeadsToAFileAndAHeading) {
  const QStringList pages =
      pagesOfManual() + QStringList{"../README.md", "../README.ja.md", "../README.ru.md"};
  for (const QString& name : pages) {
    const QFileInfo page(SOURCE_DIR "/docs/" + name);
    const QString prose =
        QString(bytesOf(page.filePath())).remove(QRegularExpression("(?s)```.*?```|`[^`]*`"));
    for (const QString& link : capturesIn(prose, R"(\]\(([^):]+)\))")) {
      const QString path =
          link.startsWith('#') ? page.filePath() : page.dir().filePath(link.section('#', 0, 0));
      EXPECT_TRUE(QFileInfo::exists(path) &&
                  (!link.contains('#') || anchorsOf(bytesOf(path)).contains(link.section('#', 1))))
          << (name + ": " + link).toStdString();
    }
  }
}

TEST(ManualGlossary, EveryTermIsAHoverTextInEveryLanguage) {
  const QStringList ids =
      capturesIn(bytesOf(SOURCE_DIR "/docs/glossary.md"), R"re(<a id="(.*?)">)re");
  ASSERT_TRUE(ids.contains("sector"));
  Language language("en");
  for (const QString& id : ids) {
    QSet<QString> meanings;
    for (const QString code : {"ja", "ru", "en"}) {
      language.set(code);
      meanings << text::term(id).meaning;
    }
    EXPECT_TRUE(meanings.size() == 3 && !meanings.contains(QString())) << id.toStdString();
  }
}

}  // namespace
}  // namespace gpulab::test
