#include "gpu/exercises/declarations.h"

#include <QRegularExpression>

namespace gpulab {
namespace {

using Pattern = QRegularExpression;

class DeclarationReader {
 public:
  DeclarationReader(Exercise& exercise, CustomTask& task) : exercise_(exercise), task_(task) {}

  void read(const QString& text, int line) {
    static const Pattern keyed(R"(^\s*([\w-]+)\s*[:：]\s*(.*?)\s*$)");
    static const Pattern prose("^(title|task|hint[1-9])(-[a-z]{2})?$");
    line_ = line;
    const auto match = keyed.match(text);
    if (!match.hasMatch() && (key_ == "expected" || key_ == "key")) {
      (key_ == "key" ? exercise_.storedKey : exercise_.storedOutputs[size_]) +=
          QByteArray::fromBase64(text.toLatin1());
      return;
    }
    // People also use `//!` for ordinary comments, so a line without a colon is ignored unless it
    // starts with a known key.
    static const Pattern colonLeftOut(
        R"(^\s*(sizes|input|output|covers|value|seed|tolerance|limit)\b)");
    if (!match.hasMatch() && !text.contains(colonLeftOut)) return;
    key_ = (match.hasMatch() ? match : colonLeftOut.match(text)).captured(1).toLower();
    require(match.hasMatch());
    if (key_.contains(prose)) {
      QString& joined = exercise_.prose[key_];
      joined += (joined.isEmpty() || key_.endsWith("-ja") ? "" : " ") + match.captured(2);
    } else if (key_ == "run" || key_ == "hidden-run") {
      addSize(key_ == "run" ? exercise_.sizes : exercise_.hiddenSizes,
              {{Exercise::runKey, match.captured(2)}});
    } else {
      const QString valueText =
          match.captured(2).normalized(QString::NormalizationForm_KC).replace("−", "-");
      require(declareData(valueText) || declareCode(valueText) || declareGrading(valueText) ||
              declareStored(valueText));
    }
  }

 private:
  void require(bool condition) const {
    if (!condition) refuseDeclaration(key_, line_);
  }

  Parameters settings(const QString& valueText) const {
    static const Pattern commaSeparator(R"(,\s*(?=\w+\s*=))");
    const auto found = settingsOf(QString(valueText).replace(commaSeparator, " "));
    if (!found) refuseDeclaration(key_, line_);
    return *found;
  }

  // Accepts a decimal comma, but refuses "1,000", where the comma could also separate thousands.
  double number(QString text) const {
    static const Pattern grouped(R"([1-9]\d{0,2},\d{3}$)");
    bool valid = !text.contains(grouped);
    const double value = valid ? text.replace(',', '.').toDouble(&valid) : 0;
    require(valid && std::abs(value) <= 1e9);
    return value;
  }

  QString identifier(const QString& text) const {
    static const Pattern name(R"(^[A-Za-z_]\w*$)");
    require(text.contains(name));
    return text;
  }

  CustomTask::Array array(const QString& text) const {
    static const Pattern shape(
        R"(^(\w*)\s*\[([\w\s*+-]+)\]\s*(?:\[([\w\s*+-]+)\])?[\s,]*(?:from\s+(\S+)\s+to\s+(\S+)|(zeroed))?$)");
    const auto match = shape.match(text);
    require(match.hasMatch() && !match.hasCaptured(key_ == "input" ? 6 : 4));
    CustomTask::Array found{.name = match.captured(1), .zeroed = match.hasCaptured(6)};
    for (const int axis : {2, 3}) {
      if (match.hasCaptured(axis)) found.extents << match.captured(axis).simplified().remove(' ');
    }
    if (match.hasCaptured(4)) found.range = {number(match.captured(4)), number(match.captured(5))};
    require(!found.range || found.range->first <= found.range->second);
    return found;
  }

  void addSize(QList<Parameters>& sizes, const Parameters& size) {
    if (sizeKeys_.isEmpty()) sizeKeys_ = size.keys();
    require(!exercise_.custom() || size.keys() == sizeKeys_);
    sizes << size;
    if (sizes.size() > Exercise::mostSizes)
      throw Error(Code::BadExercise, {{key::line, line_}, {key::mostSizes, Exercise::mostSizes}});
  }

  // declareData(), declareCode(), declareGrading() and declareStored() each return false for a key
  // that they do not handle.
  bool declareData(const QString& text) {
    if (key_ == "sizes" || key_ == "hidden" || key_ == "timed") {
      for (const QString& valueText : text.split(';', Qt::SkipEmptyParts))
        addSize(key_ == "sizes"    ? exercise_.sizes
                : key_ == "hidden" ? exercise_.hiddenSizes
                                   : exercise_.timedSizes,
                settings(valueText));
    } else if (key_ == "input" || key_ == "output") {
      const CustomTask::Array found = array(text);
      require(!found.name.isEmpty() &&
              !(key_ == "input" ? task_.input(found.name) : task_.output(found.name)));
      (key_ == "input" ? task_.inputs : task_.outputs) << found;
    } else if (key_ == "covers") {
      require(task_.covered.extents.isEmpty());
      task_.covered = array(text);
    } else if (key_ == "value") {
      const Parameters given = settings(text);
      for (const QString& name : given.keys()) task_.values[name] = number(given[name]);
    } else if (key_ == "seed") {
      task_.seed = parseWholeNumber(key_, text, 0, 1'000'000'000);
    } else {
      return false;
    }
    return true;
  }

  bool declareCode(const QString& text) {
    if (key_ == "solution") {
      const QString rest = text.simplified().section(' ', 1);
      Parameters launch = rest.isEmpty() ? Parameters() : settings(rest);
      Exercise::Solution solution{identifier(text.simplified().section(' ', 0, 0))};
      require(!problemIn([&] { solution.launch = LaunchRule::takeFrom(launch); }) &&
              launch.isEmpty());
      exercise_.solutions << solution;
    } else if (key_ == "generator" || key_ == "checker") {
      require(exercise_.custom());
      (key_ == "generator" ? task_.generator : task_.checker) = identifier(text);
    } else if (key_ == "memory") {
      task_.inHostMemory = text == "host";
      require(text == "host" || text == "device");
    } else if (key_ == "launch") {
      exercise_.hasFixedLaunch = text == "fixed";
      require(text == "fixed" || text == "free");
    } else {
      return false;
    }
    return true;
  }

  void declareLimit(const QString& name, const QString& value) {
    static const QStringList counts{"sectors", "wavefronts", "atomics",
                                    "steps",   "copied",     "serial"};
    const bool isRatio = value.contains(Pattern("[x×]$"));
    require(counts.contains(name) &&
            !(isRatio ? exercise_.ratios.contains(name) : exercise_.limits.contains(name)));
    if (isRatio) {
      exercise_.ratios[name] = number(value.chopped(1));
      require(exercise_.ratios[name] >= 1);
    } else {
      exercise_.limits[name] = parseWholeNumber(name, value, 0, 1'000'000'000);
    }
  }

  bool declareGrading(const QString& text) {
    if (key_ == "limit") {
      const Parameters given = settings(text);
      for (const QString& name : given.keys()) declareLimit(name, given[name]);
    } else if (key_ == "tolerance") {
      task_.tolerance = number(text);
      require(task_.tolerance >= 0);
    } else if (key_ == "points") {
      for (const QString& word : text.split(Pattern(R"(,?\s+|;)"), Qt::SkipEmptyParts))
        exercise_.points << number(word);
      require(!exercise_.points.isEmpty() && std::ranges::min(exercise_.points) >= 0);
    } else if (key_ == "over-limit") {
      exercise_.overLimitShare = number(text);
      require(exercise_.overLimitShare >= 0 && exercise_.overLimitShare <= 1);
    } else if (key_ == "waive") {
      static const Pattern waiver(
          R"(^(race|barrier-divergence|uninitialized-read|out-of-bounds|unsynchronized|failed-call)(?:\s+on\s+(\w+))?$)");
      const auto match = waiver.match(text);
      require(match.hasMatch());
      exercise_.waivers << Exercise::Waiver{match.captured(1), match.captured(2)};
    } else {
      return false;
    }
    return true;
  }

  bool declareStored(const QString& text) {
    if (key_ == "signature") {
      const QList<compiler::Signature> found = compiler::Signature::allIn(text + "{}");
      require(found.size() == 1);
      task_.signature = found.first();
    } else if (key_ == "expected") {
      size_ = settingsText(settings(text));
    }
    exercise_.hasReference &= key_ != "signature" && key_ != "key";
    return key_ == "signature" || key_ == "expected" || key_ == "key";
  }

  Exercise& exercise_;
  CustomTask& task_;
  QString key_, size_;
  QStringList sizeKeys_;
  int line_ = 0;
};

}  // namespace

void refuseDeclaration(const QString& key, int line) {
  static const QMap<QString, QString> examples{
      {"sizes", "n=1000; n=1; n=257"},
      {"hidden", "n=777; n=4099"},
      {"timed", "n=100000; n=10000000"},
      {"run", "64 3 < words to read"},
      {"hidden-run", "65 4"},
      {"input", "a[n] from -1 to 1"},
      {"output", "c[n]"},
      {"covers", "[height][width]"},
      {"value", "alpha=2.5"},
      {"seed", "2026"},
      {"solution", "tiled cover=16,16 block=16,16"},
      {"generator", "makeInput"},
      {"checker", "isValid"},
      {"memory", "host"},
      {"launch", "fixed"},
      {"tolerance", "1e-5"},
      {"limit", "sectors=400 wavefronts=100 atomics=8 steps=3x"},
      {"points", "4 2 2 1"},
      {"over-limit", "0.5"},
      {"waive", "race on level"},
      {"signature", "__global__ void add(const float* a, float* c, int n)"},
      {"expected", "n=1000"}};
  Details details{{key::line, line}};
  if (examples.contains(key)) {
    details.set(key::example, "//! " + key + ": " + examples[key]);
  } else {
    details.set(key::choices, QStringList{"title", "task"} + examples.keys());
  }
  throw Error(Code::BadExercise, details);
}

void readDeclarations(Exercise& exercise, CustomTask& task) {
  DeclarationReader reader(exercise, task);
  for (int line = 0; const QString& each : exercise.text.split('\n')) {
    ++line;
    // A limit with a mistyped `//!` would silently not be enforced, so refuse it.
    static const Pattern mistypedLimit(
        R"(^\s*//(?!!)[/! ]*limit\s*:\s*(sectors|wavefronts|atomics|steps|copied|serial)\s*=)");
    if (each.contains(mistypedLimit)) refuseDeclaration("limit", line);
    if (each.trimmed().startsWith("//!")) reader.read(each.trimmed().mid(3), line);
  }
}

}  // namespace gpulab
