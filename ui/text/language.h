// Switches the application's language: installs the translators, which last as long as this object,
// and sets the default QLocale for numbers.
#pragma once

#include <QLocale>
#include <QTranslator>

namespace gpulab {

class Language {
 public:
  static QStringList codes() { return {"en", "ja", "ru"}; }
  static QString nativeName(const QString& code);
  // The first of the user's preferred languages that has a translation, or English.
  static QString preferredBy(const QLocale& system);
  // The code of the language that is set now.
  static QString current() { return QLocale().name().left(2); }

  explicit Language(const QString& code) { set(code); }

  void set(const QString& code);
  const QString& code() const { return code_; }

 private:
  QString code_;
  QTranslator ours_, qt_;
};

}  // namespace gpulab
