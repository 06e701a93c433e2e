// Tells a program's own files from library headers, and names them as the user would.
#pragma once

#include <QDir>
#include <QHash>
#include <optional>

namespace gpulab::programs {

class UserFiles {
 public:
  // Relative paths start from `folder`. Whatever lies in `libraries` is not the user's.
  UserFiles(const QString& folder, const QStringList& sources, QStringList libraries)
      : folder_(folder), libraries_(std::move(libraries)) {
    libraries_ << "/usr/include" << "/usr/lib" << "/usr/local/include";
    for (QString& library : libraries_) library = absolute(library);
    folder_.setPath(absolute("."));
    for (const QString& source : sources) typed_[absolute(source)] = source;
  }

  const QDir& folder() const { return folder_; }

  std::optional<QString> nameOf(const QString& path) const {
    const QString whole = absolute(path);
    if (typed_.contains(whole)) return typed_[whole];
    const auto holdsIt = [&](const QString& library) { return whole.startsWith(library + '/'); };
    // nvcc's own intermediate files hold the code that launches a kernel.
    if (path.isEmpty() || path.startsWith('<') || whole.contains("/tmpxft_") ||
        whole.contains(standInFolder) || std::ranges::any_of(libraries_, holdsIt))
      return {};
    const QString relative = folder_.relativeFilePath(whole);
    return relative.startsWith("../") ? whole : relative;
  }

  static constexpr auto standInFolder = "/gpulab-stand-ins/";

 private:
  QString absolute(const QString& path) const {
    const QFileInfo file(folder_, path);
    return file.exists() ? file.canonicalFilePath() : QDir::cleanPath(file.absoluteFilePath());
  }

  QDir folder_;
  QStringList libraries_;
  QHash<QString, QString> typed_;
};

}  // namespace gpulab::programs
