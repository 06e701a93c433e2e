#pragma once

#include <QCommandLineParser>

#include "gpu/link/remote.h"
#include "gpu/results/request.h"
#include "ui/style/theme.h"

namespace gpulab {

// A mistake on the command line, already in words.
struct UsageError : std::exception {
  explicit UsageError(QString text) : message(std::move(text)) {}
  QString message;
};

struct Option {
  QString name, value, help;
};

// The command line. It can be read before there is an application, and checked after.
class Arguments {
 public:
  explicit Arguments(QStringList words);
  static QList<Option> options();

  // Throws unless it parsed, and holds only these options beside those that go anywhere.
  void allowOnly(const QStringList& names);

  // Throws if it holds one of these.
  void refuse(const QStringList& names) const;

  QStringList positional() const { return parser_.positionalArguments(); }
  bool has(const QString& option) const { return parser_.isSet(option); }
  QString value(const QString& option) const { return parser_.value(option); }
  QStringList values(const QString& option) const { return parser_.values(option); }
  // What follows "--". These words are among the positional ones too.
  QStringList passedOn() const;
  QString required(const QString& option) const;
  // Empty when the option is not given.
  QString choice(const QString& option, const QStringList& choices) const;

  std::optional<Shade> shade() const;
  CheckLevel checkLevel() const;
  std::optional<link::Remote> remote() const;
  // The parameter and the values of --sweep.
  std::pair<QString, QList<qint64>> sweep(const QString& experimentId) const;
  // Those of --set.
  Parameters settings() const;
  // From --preset, --set, --variant, --device, --input and --heat.
  Request request(const QString& experiment) const;

 private:
  QStringList words_;
  QCommandLineParser parser_;
};

}  // namespace gpulab
