#include "ui/state/draft.h"

#include <sys/file.h>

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
  // Take the first draft that no other window has locked. An flock ends with its process and writes
  // nothing, so it also works after a crash on a full disk, where QLockFile could not replace a
  // stale lock.
  for (int number = 1;; ++number) {
    name_ = QString("draft-%1").arg(number);
    lock_.close();
    lock_.setFileName(folder.filePath(name_ + ".lock"));
    if (!lock_.open(QIODevice::ReadWrite) || flock(lock_.handle(), LOCK_EX | LOCK_NB) == 0 ||
        errno != EWOULDBLOCK)
      break;
  }

  text_ = textOrNothing(folder.filePath(name_ + ".cu"));
  used_ = !text_.isEmpty();
  if (used_) path_ = settings.draftPath(name_);
  if (!path_.isEmpty()) saved_ = textOrNothing(path_);
  autosaveTimer_.setSingleShot(true);
  autosaveTimer_.setInterval(300);
  connect(&autosaveTimer_, &QTimer::timeout, this, &Draft::autosave);
}

Draft::~Draft() {
  const QSignalBlocker silence(this);
  if (autosaveTimer_.isActive()) autosave();
}

void Draft::edit(const QString& text) {
  text_ = text;
  used_ = true;
  // A running timer is not restarted, or steady typing would put the autosave off for ever.
  if (!autosaveTimer_.isActive()) autosaveTimer_.start();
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
  // A file that is not valid UTF-8 gets no path: saving over it would lose the unread characters.
  start(text, text.contains(QChar::ReplacementCharacter) ? QString() : path);
  origin_ = QFileInfo(path).absoluteFilePath();
}

void Draft::saveAs(const QString& path) {
  saveFile(text_.toUtf8(), path);
  start(text_, path);
}

void Draft::saveChanges() {
  if (!modified()) return;
  if (path_.isEmpty()) throw Error(Code::NotUnicode, {{key::file, origin_}});
  saveAs(path_);
}

void Draft::reload() {
  if (!modified() && QFile::exists(path_)) open(path_);
}

bool Draft::wouldBeLost() {
  if (autosaveTimer_.isActive() || !isAutosaved_) autosave();
  return modified() && !isAutosaved_;
}

void Draft::autosave() {
  autosaveTimer_.stop();
  isAutosaved_ = false;
  try {
    saveFile(text_.toUtf8(), settings_.folder() + "/" + name_ + ".cu");
    settings_.setDraftPath(name_, path_);
    isAutosaved_ = true;
  } catch (const Error& error) {
    Q_EMIT failed(error.problem());
  }
}

}  // namespace gpulab
