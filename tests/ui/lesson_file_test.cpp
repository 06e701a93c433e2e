
#include <QTemporaryDir>

#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "tests/support/helpers.h"
#include "ui/lessons/lesson.h"
#include "ui/text/language.h"
#include "ui/text/problems.h"

namespace gpulab::test {
namespace {

// All of a slide but its prose.
QStringList workOf(const Lesson& lesson) {
  QStringList slides;
  for (const Slide& slide : lesson.slides) {
    QStringList parts;
    for (const Quote& quote : slide.quotes) parts << quote.text();
    parts.sort();
    if (const auto& live = slide.live) {
      parts << live->page << live->experiment << live->parameters.values() << live->variants
            << (slide.asks() ? "asks" : "")
            << (live->kernel ? QString(live->kernel->text).remove(QRegularExpression("//[^=\n]*\n"))
                             : "")
            << (live->diagram ? live->diagram->id : "")
            << QString::number(live->lines.value_or(std::pair(0, 0)).second);
      for (const DiagramSettings& moment : live->moments) {
        for (const int value : moment) parts << QString::number(value);
      }
      for (const Expectation& each : live->expectations)
        parts << each.relation + QString::number(each.bound);
    }
    slides << parts.join('|');
  }
  return slides;
}

TEST(LessonFile, EachLanguageHasTheSameSlidesBlocksAndFigures) {
  Language language("en");
  ASSERT_EQ(builtInLessons().size(), 14);
  for (const QString& id : builtInLessons()) {
    language.set("en");
    const Lesson english = openLesson(id);
    EXPECT_TRUE(id == "tour" || (english.slides.size() >= 10 && english.slides.size() <= 16));
    for (const char* code : {"ja", "ru"}) {
      language.set(code);
      EXPECT_NE(openLesson(id).title, english.title);
      EXPECT_EQ(workOf(openLesson(id)), workOf(english)) << id.toStdString() << ' ' << code;
    }
  }
}

TEST(LessonFile, AsEditorsSaveItReadsLikeACleanOne) {
  const Language language("en");
  const QString clean = lessonText("matmul");
  const QTemporaryDir folder;
  const QString path = folder.filePath("урок.md");
  for (const QByteArray& bytes : QByteArrayList{
           "\xEF\xBB\xBF" + QString(clean).replace("\n", "\r\n").toUtf8(),
           "\xFF\xFE" + QByteArray(reinterpret_cast<const char*>(clean.utf16()), 2 * clean.size()),
           "---\ntitle: x\n---\n" + QString(clean).replace("variants: ", "Variants： ").toUtf8()}) {
    saveFile(bytes, path);
    EXPECT_EQ(workOf(openLesson(path)), workOf(parseLesson(clean)));
  }
}

TEST(LessonFile, AMistakeIsNamedWithItsLine) {
  const Language language("en");
  const QString block = "# T\n```gpulab\nexperiment: matmul\n";
  const QList<std::tuple<QString, int, QString>> cases{
      {block, 2, "```"},
      {block + "variant: tyled\n```", 4, "tyled"},
      {block + "via: ssh gpu1\n```", 4, "experiment"},
      {block + "set: m=0\n```", 4, "whole number"},
      {block + "page: clock\n```", 4, "clock"},
      {block + "expect: fast\n```", 4, "expect:"},
      {block + "variants: naive\n```\n\n{{time tiled}}", 7, "tiled"},
      {block + "```\n{{speed naive}}", 5, "speedup"},
      {block + "lines: 3-900\n```", 4, "lines"},
      {block + "steps: step=1\n```", 4, "page: time"},
      {block + "diagram: index\n```", 3, "diagram"},
      {"# T\n```gpulab\ndiagram: tree\n```", 3, "reduction"},
      {"# T\n```gpulab\ndiagram: banks\nset: step=2\n```", 4, "stride"},
      {"# T\n```gpulab\ndiagram: banks\nsteps: stride=30..34\n```", 4, "33"},
      {"# T\n```gpulab\ntimeline: ../run.json\n```", 3, "run.json"},
      {"# T\n\n{{time naive}}", 3, "gpulab"},
      {"# T\n<!-- note\n", 2, "-->"},
      {"# T\n![x](../../etc/x.png)", 2, "x.png"},
      {"# T\n```kernel\n__global__ void k() {}\n```", 3, "first line"}};
  for (const auto& [text, line, word] : cases) {
    const Problem problem = problemOf([&, &typed = text] { parseLesson(typed); });
    EXPECT_EQ(problem.details.get(key::atLine), line) << text.toStdString();
    EXPECT_TRUE(text::describe(problem).contains(word)) << text::describe(problem).toStdString();
  }
}

TEST(LessonFile, StepsCountOnFromTheMomentBefore) {
  const Lesson lesson = parseLesson(
      "# T\n```gpulab\ndiagram: sectors\nset: offset=1\nsteps: stride=2..3; Offset = 5\n```");
  EXPECT_EQ(required(lesson.slides.first().live).moments,
            (QList<DiagramSettings>{{{"stride", 2}, {"offset", 1}},
                                    {{"stride", 3}, {"offset", 1}},
                                    {{"stride", 3}, {"offset", 5}}}));
}

TEST(LessonFile, OneThatIsTooLargeOrTooNewIsRefused) {
  EXPECT_EQ(problemOf([] { parseLesson("---\nformat: 2\n---\n# T"); }).code, Code::FileTooNew);
  EXPECT_EQ(problemOf([] { parseLesson(QString("# T\n").repeated(201)); }).details.get(key::most),
            200);
  const QTemporaryDir folder;
  saveFile(QByteArray(Lesson::largestBytes + 1, 'x'), folder.filePath("a.md"));
  EXPECT_EQ(problemOf([&] { openLesson(folder.filePath("a.md")); }).details.get(key::maximum),
            Lesson::largestBytes);
}

}  // namespace
}  // namespace gpulab::test
