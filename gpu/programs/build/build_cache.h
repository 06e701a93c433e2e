// A disk cache of recently built programs, so that an unchanged program is not compiled again.
#pragma once

#include "gpu/programs/build/builder.h"

namespace gpulab::programs {

// One entry of the cache. Failing to read or write it is never an error: the program is rebuilt.
class BuildCache {
 public:
  // `recipe` is the cache key: everything that affects the build, apart from the files that the
  // compiler goes on to read.
  explicit BuildCache(const QByteArrayList& recipe);

  // Writes the cached executable to the path `program`, and returns its warnings and notes. Returns
  // nothing if there is no entry or a dependency has changed.
  std::optional<QList<Finding>> restore(const QString& program) const;
  void store(const QByteArray& program, const BuildResult& built, const QDateTime& started) const;

 private:
  QString path_;
};

}  // namespace gpulab::programs
