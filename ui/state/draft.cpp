#include "ui/state/draft.h"

#include <QDir>

#include "gpu/exercises/kernel_file.h"
#include "gpu/results/report_file.h"
#include "gpu/text_file.h"
#include "ui/state/settings.h"

namespace gpulab {
namespace {

QString textOrNothing(const QString& path) {
  try {
    return readText(path, largestReportBytes, Code::KernelTooLarge).replace("\r\n", "\n");
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

Draft::Draft(Settings& settings) : settings_(settings) {
  const QDir folder(settings.folder());
  folder.mkpath(".");
  int number = 0;
  do {
    name_ = QString("draft-%1").arg(++number);
    lock_ = std::make_unique<QLockFile>(folder.filePath(name_ + ".lock"));
    lock_->setStaleLockTime(0);
  } while (!lock_->tryLock(0) && lock_->error() == QLockFile::LockFailedError);

  text_ = textOrNothing(folder.filePath(name_ + ".cu"));
  used_ = !text_.isEmpty();
  if (used_) path_ = settings.draftPath(name_);
  if (!path_.isEmpty()) saved_ = textOrNothing(path_);
  keeping_.setSingleShot(true);
  keeping_.setInterval(300);
  connect(&keeping_, &QTimer::timeout, this, &Draft::keep);
}

Draft::~Draft() {
  const QSignalBlocker silence(this);
  if (keeping_.isActive()) keep();
}

void Draft::edit(const QString& text) {
  text_ = text;
  used_ = true;
  // Not started anew, or steady typing would put it off for ever.
  if (!keeping_.isActive()) keeping_.start();
  Q_EMIT changed();
}

void Draft::start(const QString& text, const QString& path) {
  saved_ = text;
  origin_.clear();
  path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
  edit(text);
}

void Draft::suggest(const QString& text) {
  if (used_) return;
  text_ = saved_ = text;
  Q_EMIT changed();
}

void Draft::open(const QString& path) {
  const QString text = namingFile(path, [&] { return readKernelText(path); });
  // Saving over it would lose the letters that could not be read.
  start(text, text.contains(QChar::ReplacementCharacter) ? QString() : path);
  origin_ = QFileInfo(path).absoluteFilePath();
}

void Draft::saveAs(const QString& path) {
  saveFile(text_.toUtf8(), path);
  start(text_, path);
}

void Draft::saveChanges() {
  if (!modified()) return;
  if (path_.isEmpty()) throw Error(Code::NotUnicode, {{"file", origin_}});
  saveAs(path_);
}

void Draft::reload() {
  if (!modified() && QFile::exists(path_)) open(path_);
}

void Draft::keep() {
  try {
    saveFile(text_.toUtf8(), settings_.folder() + "/" + name_ + ".cu");
    settings_.setDraftPath(name_, path_);
  } catch (const Error& error) {
    Q_EMIT failed(error.problem());
  }
}

}  // namespace gpulab
