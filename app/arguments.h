// The command line's options: declaring, parsing and validating them, and making a Request of them.
#pragma once

#include <QCommandLineParser>

#include "gpu/link/remote.h"
#include "gpu/results/request.h"
#include "ui/style/theme.h"

namespace gpulab {

// A mistake on the command line. The message is already translated.
struct UsageError : std::exception {
  explicit UsageError(QString text) : message(std::move(text)) {}
  QString message;
};

struct Option {
  QString name, value, help;
};

// Parsing and validation are separate steps: the arguments decide which kind of QCoreApplication to
// create, and error messages can be translated only after it exists.
class Arguments {
 public:
  explicit Arguments(QStringList commandLine);
  static QList<Option> options();

  // Throws UsageError if parsing failed, or if an option is neither in `names` nor one that every
  // command takes, such as --lang.
  void allowOnly(const QStringList& names);

  // Throws UsageError if any of these options was given.
  void refuse(const QStringList& names) const;

  QStringList positional() const { return parser_.positionalArguments(); }
  bool has(const QString& option) const { return parser_.isSet(option); }
  QString value(const QString& option) const { return parser_.value(option); }
  QStringList values(const QString& option) const { return parser_.values(option); }
  // The arguments after "--". They appear in positional() too.
  QStringList argumentsAfterDashes() const;
  QString required(const QString& option) const;
  // Empty when the option is not given.
  QString choice(const QString& option, const QStringList& choices) const;

  std::optional<Shade> shade() const;
  CheckLevel checkLevel() const;
  std::optional<link::Remote> remote() const;
  // The parameter and the values of --sweep.
  std::pair<QString, QList<qint64>> sweep(const QString& experimentId) const;
  // The KEY=VALUE pairs given with --set.
  Parameters settings() const;
  // From --preset, --set, --variant, --device, --input and --heat.
  Request request(const QString& experiment) const;

 private:
  QStringList commandLine_;
  QCommandLineParser parser_;
};

}  // namespace gpulab
