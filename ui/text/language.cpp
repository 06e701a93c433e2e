#include "ui/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace gpulab {

QString Language::nativeName(const QString& code) {
  if (code == "ja") return "日本語";
  return code == "ru" ? "Русский" : "English";
}

QString Language::preferredBy(const QLocale& system) {
  for (const QString& tag : system.uiLanguages()) {
    if (const QString code = tag.section('-', 0, 0); codes().contains(code)) return code;
  }
  return "en";
}

void Language::set(const QString& code) {
  code_ = code;
  QLocale::setDefault(QLocale(code));
  QCoreApplication::removeTranslator(&ours_);
  QCoreApplication::removeTranslator(&qt_);
  if (qt_.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
    QCoreApplication::installTranslator(&qt_);
  }
  if (ours_.load(":/translations/gpulab_" + code)) QCoreApplication::installTranslator(&ours_);
}

}  // namespace gpulab
