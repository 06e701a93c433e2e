// Reads a user's file with a size limit, and reports failures as exceptions that can name the file.
#pragma once

#include <QFile>
#include <QTextStream>

#include "gpu/problem.h"

namespace gpulab {

inline QByteArray readBytes(const QString& path, qint64 mostBytes, Code ifLarger) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly))
    throw Error(Code::FileUnreadable, {{key::cause, file.errorString()}});
  QByteArray bytes = file.read(mostBytes + 1);
  if (bytes.size() > mostBytes) throw Error(ifLarger, {{key::maximum, mostBytes}});
  return bytes;
}

// Decodes the file as UTF-8, unless a byte order mark names another encoding.
inline QString readText(const QString& path, qint64 mostBytes, Code ifLarger) {
  return QTextStream(readBytes(path, mostBytes, ifLarger)).readAll();
}

// Adds the file's name to any Error that the work throws.
template <typename Work>
auto namingFile(const QString& path, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    Problem problem = error.problem();
    problem.details.set(key::file, path);
    throw Error(problem);
  }
}

}  // namespace gpulab
