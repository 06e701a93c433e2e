#include "gpu/run/grading/submissions.h"

#include <QRegularExpression>
#include <QSet>
#include <filesystem>

#include "gpu/exercises/kernel_file.h"
#include "gpu/run/grading/file_names.h"

namespace gpulab {
namespace {

namespace fs = std::filesystem;

// Limits on folders within folders, and on zips within zips.
constexpr int deepestFolder = 16, deepestZip = 3;

bool isZip(const QString& name) { return name.endsWith(".zip", Qt::CaseInsensitive); }
bool isHeader(const QString& name) {
  return name.contains(
      QRegularExpression(R"(\.(h|hpp|cuh)$)", QRegularExpression::CaseInsensitiveOption));
}

// Whether a file of any extension contains a kernel. Windows may save kernel.cu as kernel.cu.txt,
// and some students hand in a .cpp.
bool holdsKernel(const QString& name, const QString& path) {
  static const QRegularExpression document(R"(\.(md|html?|xml|json|csv|ipynb|rtf|pdf|tex)$)",
                                           QRegularExpression::CaseInsensitiveOption);
  bool found = false;
  if (QFileInfo(path).isFile() && !name.contains(document))
    problemIn([&] { found = readKernelText(path).contains("__global__"); });
  return found;
}

QStringList includesOf(const QString& path) {
  static const QRegularExpression include(R"re(#\s*include\s*"(?:\./)?([^"]+)")re");
  QStringList names;
  problemIn([&] {
    for (const auto& match : include.globalMatch(readKernelText(path))) names << match.captured(1);
  });
  return names;
}

QString lastPathPart(const QString& name) { return name.section('/', -1); }

void nameStudent(Submission& submission) {
  static const QRegularExpression moodle(R"(([^/]*)_\d+_assignsubmission_[a-z]+)");
  const auto match = moodle.match(submission.name);
  if (!match.hasMatch()) return;
  submission.student = match.captured(1);
  submission.moodlePrefix = match.captured() + '_';
}

}  // namespace

QString Submission::participant() const { return moodlePrefix.section('_', -4, -4); }

Submissions::Submissions(const QStringList& paths, const QStringList& excludedPaths,
                         QString encoding, Stop stop)
    : encoding_(std::move(encoding)), stop_(std::move(stop)) {
  for (const QString& path : excludedPaths) excludedPaths_ << QFileInfo(path).canonicalFilePath();
  excludedPaths_.removeAll({});
  if (!scratch_->isValid())
    throw Error(Code::FileUnwritable,
                {{key::file, QDir::tempPath()}, {key::cause, scratch_->errorString()}});

  for (const QString& path : paths) {
    const Entry given{path.size() > 1 && path.endsWith('/') ? path.chopped(1) : path, path};
    QList<Submission> found;
    std::optional<Problem> problem;
    if (QFileInfo(path).isDir() || (isZip(path) && QFile::exists(path))) {
      problem = problemIn([&] {
        found = ofClass(given, entriesIn(opened(given)));
        if (found.isEmpty()) throw Error(Code::NoKernelFiles);
      });
    }
    all_ << (found.isEmpty()
                 ? QList{Submission{path, path, QFileInfo(path).completeBaseName(), {}, problem}}
                 : found);
  }
  for (Submission& each : all_) {
    nameStudent(each);
    each.scratch = scratch_;
  }
}

// Qt cannot open a name that is not UTF-8, so such an entry is reached through a link.
QList<Submissions::Entry> Submissions::entriesIn(const Entry& folder) {
  throwIfStopped(stop_);
  QList<Entry> entries;
  std::error_code error;
  const fs::path path = QFileInfo(folder.path).filesystemAbsoluteFilePath();
  for (const fs::directory_entry& each : fs::directory_iterator(path, error)) {
    const QByteArray bytes = QByteArray::fromStdString(each.path().filename().native());
    const QString name = decodedName(bytes, encoding_);
    Entry entry{folder.name + '/' + name, QDir(folder.path).filePath(name), folder.depth + 1,
                folder.zips};
    std::error_code ignored;
    if (name.toUtf8() != bytes) {
      entry.path = scratchName() + '.' + QFileInfo(name).suffix();
      fs::create_symlink(each.path(), entry.path.toStdString(), ignored);
    }
    const bool isLoop = each.is_symlink(ignored) && each.is_directory(ignored) && folder.depth > 0;
    if (!name.startsWith('.') && name != "__MACOSX" && !isLoop && entry.depth <= deepestFolder &&
        !excludedPaths_.contains(QFileInfo(entry.path).canonicalFilePath()))
      entries << entry;
  }
  if (error)
    throw Error(Code::FileUnreadable, {{key::cause, QString::fromStdString(error.message())}});
  std::ranges::sort(entries, {}, [](const Entry& each) {
    return QFileInfo(each.path).isDir() ? each.name + '/' : each.name;
  });
  return entries;
}

Submissions::Entry Submissions::opened(const Entry& entry) {
  if (QFileInfo(entry.path).isDir()) return entry;
  if (entry.zips == deepestZip) throw Error(Code::BadZip);
  Entry folder{entry.name, scratchName(), entry.depth, entry.zips + 1};
  QDir().mkpath(folder.path);
  auto discard = qScopeGuard([&] { QDir(folder.path).removeRecursively(); });
  unpackZip(entry.path, folder.path, encoding_, budget_, stop_);
  discard.dismiss();
  return folder;
}

QSet<QString> Submissions::headersIncludedBy(const QList<Entry>& entries) {
  QSet<QString> included;
  for (const Entry& entry : entries) {
    if (!isKernelFile(entry.name) || !QFileInfo(entry.path).isFile()) continue;
    for (const QString& header : includesOf(entry.path)) included << header;
  }
  return included;
}

QList<Submission> Submissions::ofClass(const Entry& folder, const QList<Entry>& entries) {
  // A zip of the class's folder has that folder as its only entry.
  if (entries.size() == 1 && QFileInfo(entries.first().path).isDir() && isZip(folder.name) &&
      !entries.first().name.contains("_assignsubmission_"))
    return ofClass(entries.first(), entriesIn(entries.first()));

  // A header that a source includes is a part of that answer, and not one of its own.
  const QSet<QString> included = headersIncludedBy(entries);

  QList<Submission> found;
  for (const Entry& entry : entries) {
    const QString name = lastPathPart(entry.name);
    const bool isFolder = QFileInfo(entry.path).isDir();
    Submission candidate{entry.name, entry.path,
                         isFolder ? name : QFileInfo(name).completeBaseName()};
    if (isFolder || isZip(name)) {
      QList<Submission> inside;
      candidate.problem = problemIn([&] { inside = ofStudent(opened(entry), candidate.student); });
      if (!candidate.problem) candidate.problem = {Code::NoKernelFiles};
      found << (inside.isEmpty() ? QList{candidate} : inside);
      continue;
    }
    if (isHeader(name) && (included.contains(name) || !holdsKernel(name, entry.path))) continue;
    if (!QFileInfo(entry.path).isFile() || (!isKernelFile(name) && !holdsKernel(name, entry.path)))
      candidate.problem = {Code::NotASource};
    found << candidate;
  }
  return found;
}

// A student's .cu files, and any other file that contains a kernel: the answer may be a .txt beside
// the untouched starter. Other files, such as a written report, are left out.
QList<Submission> Submissions::ofStudent(const Entry& folder, const QString& student) {
  QList<Submission> sources, others, below;
  bool isMoodleDownload = false;
  const QList<Entry> entries = entriesIn(folder);
  for (const Entry& entry : entries) {
    Submission candidate{
        .name = entry.name, .path = entry.path, .student = student, .isInStudentFolder = true};
    if (QFileInfo(entry.path).isDir() || isZip(entry.name)) {
      candidate.problem = problemIn([&] { below << ofStudent(opened(entry), student); });
      if (candidate.problem) below << candidate;
    } else if (isKernelFile(entry.name) && QFileInfo(entry.path).isFile()) {
      sources << candidate;
    } else if (holdsKernel(entry.name, entry.path)) {
      others << candidate;
    }
    isMoodleDownload |=
        entry.name.contains("_assignsubmission_") && !folder.name.contains("_assignsubmission_");
  }
  // Moodle's download, inside another folder, is still a class.
  if (isMoodleDownload) return ofClass(folder, entries);
  if (!sources.isEmpty() || !below.isEmpty())
    others.removeIf([](const Submission& each) { return isHeader(each.name); });
  QList<Submission> all = sources + others + below;
  std::ranges::sort(all, {}, &Submission::name);
  return all;
}

}  // namespace gpulab
