#pragma once

#include "gpu/programs/build/builder.h"

namespace gpulab::programs {

// One program among those that were built lately. The cache only ever saves time: whatever cannot
// be read or written there is built again.
class BuildCache {
 public:
  // `recipe` is all that decides what is built, besides the files that the compiler goes on to
  // read.
  explicit BuildCache(const QByteArrayList& recipe);

  // Copies the program there, and returns its warnings and notes, unless any of its files changed.
  std::optional<QList<Finding>> restore(const QString& program) const;
  void store(const QByteArray& program, const Built& built, const QDateTime& started) const;

 private:
  QString path_;
};

}  // namespace gpulab::programs
