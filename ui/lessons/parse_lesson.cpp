// Cuts a lesson into slides. Their text stays Markdown, which Qt reads when it is drawn.

#include "ui/lessons/live_block.h"
#include "ui/lessons/slide_document.h"

namespace gpulab {
namespace {

class LessonParser {
 public:
  LessonParser(QString text, QString folder)
      : lines_(text.replace("\r\n", "\n").replace('\r', '\n').split('\n')),
        folder_(std::move(folder)) {}

  Lesson parse() {
    static const QRegularExpression fence(R"(^\s*(`{3,}|~{3,})\s*([^`\s]*)[^`]*$)");
    static const QRegularExpression heading(
        R"(^ {0,3}[#＃]{1,2}(?![#＃])[\s\x{3000}\x{A0}]*(.*)$)");
    static const QRegularExpression rule(R"(^\s*-{3,}\s*$)");
    for (int at = 0; at < lines_.size(); ++at) {
      if (lines_[at].contains(QChar::ReplacementCharacter))
        throw Error(Code::NotUnicode, {{key::atLine, at + 1}});
    }
    for (skipFrontMatter(); at_ < lines_.size(); ++at_) {
      if (const auto opening = fence.match(lines_[at_]); opening.hasMatch()) {
        readFenced(opening.captured(1), opening.captured(2).toLower());
        continue;
      }
      const auto title = heading.match(lines_[at_]);
      if (title.hasMatch() || lines_[at_].contains(rule)) endSlide();
      if (title.hasMatch()) {
        slide_.title = withoutNotes(title.captured(1)).trimmed();
      } else if (!lines_[at_].contains(rule)) {
        const QString text = withoutNotes(lines_[at_]);
        body() += text + '\n';
      }
    }
    endSlide();
    if (lesson_.slides.isEmpty()) throw lessonError(1, "needs", {{key::example, "# …"}});
    return lesson_;
  }

 private:
  QString& body() { return settings_.line + kernel_.line > 0 ? slide_.after : slide_.before; }

  // Skips YAML front matter, where other Markdown tools keep their settings. We read only `format`,
  // to refuse a lesson that was written for a later release.
  void skipFrontMatter() {
    const qsizetype end =
        lines_.first().trimmed() == "---" ? lines_.indexOf(QRegularExpression(R"(---\s*)"), 1) : -1;
    if (end < 0 || !lines_[1].contains(QRegularExpression(R"(^[\w-]+:)"))) return;
    for (const QString& line : lines_.mid(1, end - 1).filter(QRegularExpression("^format:"))) {
      if (const int format = line.section(':', 1).toInt(); format > Lesson::format)
        throw Error(Code::FileTooNew, {{key::format, format}, {key::supported, Lesson::format}});
    }
    at_ = static_cast<int>(end) + 1;
  }

  void readFenced(const QString& marks, const QString& kind) {
    FencedBlock block{at_ + 1};
    const auto closes = [&](const QString& line) {
      const QString bare = line.trimmed();
      return bare.startsWith(marks) && bare.count(marks.front()) == bare.size();
    };
    for (++at_; at_ < lines_.size() && !closes(lines_[at_]); ++at_)
      block.lines << LessonLine{at_ + 1, lines_[at_]};
    if (at_ == lines_.size()) throw lessonError(block.line, "unclosed", {{key::valueText, marks}});
    if (kind != "gpulab" && kind != "kernel") {
      body() += lines_.mid(block.line - 1, block.lines.size() + 2).join('\n') + '\n';
      return;
    }
    FencedBlock& only = kind == "gpulab" ? settings_ : kernel_;
    if (only.line > 0) throw lessonError(block.line, "twice", {{key::valueText, marks + kind}});
    only = block;
  }

  // Returns the line without its HTML comments, which become the speaker's notes. If a comment runs
  // over several lines, at_ advances to the last of them.
  QString withoutNotes(QString line) {
    static const QRegularExpression opening("`[^`]*`(*SKIP)(*FAIL)|<!--");
    QString text;
    for (qsizetype start = 0; (start = line.indexOf(opening)) >= 0;) {
      text += collectQuotes(line.left(start));
      const int first = at_ + 1;
      for (line = line.mid(start + 4); !line.contains("-->"); line = lines_[at_]) {
        slide_.notes += collectQuotes(line).trimmed() + '\n';
        if (++at_ == lines_.size()) throw lessonError(first, "unclosed", {{key::valueText, "-->"}});
      }
      slide_.notes += collectQuotes(line.section("-->", 0, 0)).trimmed() + "\n\n";
      line = line.section("-->", 1);
    }
    return text + collectQuotes(line);
  }

  // Collects the quotes in a piece of the current line, checks that its pictures exist, and returns
  // the text unchanged.
  QString collectQuotes(const QString& text) {
    static const QRegularExpression code("`[^`]*`");
    static const QRegularExpression picture(R"(!\[[^\]]{0,500}\]\(\s*(?|<([^>]*)>|([^)\s]*)))");
    QString prose = QString(text).remove(code);
    for (const auto& match : quotePattern().globalMatch(prose))
      quotes_.append({Quote::of(match.captured(1)), at_ + 1});
    if (prose.remove(quotePattern()).contains("{{"))
      throw lessonError(at_ + 1, "unclosed", {{key::valueText, "}}"}});
    for (const auto& match : picture.globalMatch(prose)) {
      if (pictureIn(folder_, match.captured(1)).isEmpty())
        throw lessonError(at_ + 1, "picture", {{key::valueText, match.captured(1)}});
    }
    return text;
  }

  void endSlide() {
    if (settings_.line + kernel_.line > 0) slide_.live = parseLive(settings_, kernel_, folder_);
    for (const auto& [quote, line] : std::as_const(quotes_)) {
      checkQuote(quote, slide_.live, line);
      if (!slide_.quotes.contains(quote)) slide_.quotes << quote;
    }
    for (const Expectation& each : slide_.live ? slide_.live->expectations : QList<Expectation>())
      slide_.quotes << each.quote;
    slide_.notes = slide_.notes.trimmed();
    if (slide_.before.trimmed().isEmpty()) slide_.before.clear();
    if (slide_.after.trimmed().isEmpty()) slide_.after.clear();
    if (slide_.live || !(slide_.title + slide_.before).isEmpty()) lesson_.slides << slide_;
    if (lesson_.slides.size() > Lesson::mostSlides)
      throw lessonError(slide_.line, "slides", {{key::most, Lesson::mostSlides}});
    if (lesson_.title.isEmpty()) lesson_.title = slide_.title;
    slide_ = {at_ + 1};
    settings_ = kernel_ = {};
    quotes_.clear();
  }

  QStringList lines_;
  QString folder_;
  int at_ = 0;
  Lesson lesson_;
  Slide slide_;
  FencedBlock settings_, kernel_;
  QList<std::pair<Quote, int>> quotes_;
};

}  // namespace

Lesson parseLesson(const QString& text, const QString& folder) {
  return LessonParser(text, folder).parse();
}

}  // namespace gpulab
