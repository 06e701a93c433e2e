// Decodes the names of submitted files, which are often in a Windows code page instead of UTF-8.
#pragma once

#include <QString>

namespace gpulab {

// A name in UTF-8 is taken as it is. Any other is read in `encoding`, such as "CP932", or, with
// none, keeps its bytes as %8E%52, so that no two names become one.
QString decodedName(const QByteArray& name, const QString& encoding);

bool isKnownEncoding(const QString& encoding);

}  // namespace gpulab
