#pragma once

#include <QLocale>
#include <QTranslator>

namespace gpulab {

// Holds the application's language, and its way of writing numbers, while it lives.
class Language {
 public:
  static QStringList codes() { return {"en", "ja", "ru"}; }
  static QString nativeName(const QString& code);
  // The first of the user's preferred languages that we speak, or English.
  static QString preferredBy(const QLocale& system);

  explicit Language(const QString& code) { set(code); }

  void set(const QString& code);
  const QString& code() const { return code_; }

 private:
  QString code_;
  QTranslator ours_, qt_;
};

}  // namespace gpulab
