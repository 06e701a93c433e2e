// The comments of the textbook kernels in the current language. They are translated in
// translations/comments_*.json, line for line, so that line numbers stay right.
#pragma once

#include <QStringList>

namespace gpulab::text {

// Each run of comment lines, without its slashes. These are the keys of the translation files.
QStringList commentsIn(const QString& source);
// Translates the source's comments. One that has no translation stays as it is.
QString withLocalComments(const QString& source);
// The lines of a source file in the Qt resources, with its comments translated.
QStringList localSourceLines(const QString& resource);

}  // namespace gpulab::text
