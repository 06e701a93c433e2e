// The comments of the textbook kernels in the current language. They are translated in
// translations/comments_*.json, line for line, so that line numbers stay right.
#pragma once

#include <QStringList>

namespace gpulab::text {

// Each run of comment lines, without its slashes. These are the keys of those files.
QStringList commentsIn(const QString& source);
// A comment that has no translation stays as it is.
QString withLocalComments(const QString& source);
// Of a file that is built into the program.
QStringList localSourceLines(const QString& resource);

}  // namespace gpulab::text
