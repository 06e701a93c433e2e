#include "gpu/compiler/compiler.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>

#include "gpu/compiler/headers.h"
#include "gpu/compiler/host_code.h"
#include "gpu/compiler/outline.h"
#include "gpu/problem.h"

namespace gpulab::compiler {
namespace {

QList<Finding> errorsIn(QString log, int lastLine) {
  log.replace("At end of source:", QString("%1(%2):").arg(sourceName).arg(lastLine));
  constexpr int mostErrors = 10, longestText = 500;
  static const QRegularExpression error(
      R"(^(.*?)\(([0-9]+)\): (?:catastrophic )?error[^:]*: (.*)$)",
      QRegularExpression::MultilineOption);
  QList<Finding> errors;
  for (const QRegularExpressionMatch& match : error.globalMatch(log)) {
    errors << Finding{
        .cause = Cause::CompilerMessage,
        .details = {{"text", match.captured(3).left(longestText)}},
        .compilerLine = match.captured(1) == sourceName ? match.captured(2).toInt() : 0};
    if (errors.size() == mostErrors) break;
  }
  if (errors.isEmpty())
    errors << Finding{Cause::CompilerMessage, {{"text", log.simplified().left(longestText)}}};
  return errors;
}

}  // namespace

Compiled compile(const QString& source, const Stop& stop, const QStringList& options) {
  QProcess child;
  const auto reap = qScopeGuard([&] {
    child.kill();
    child.waitForFinished();
  });
  // The folder's name goes into the PTX, where a quotation mark in it would not be escaped.
  child.setWorkingDirectory(QDir::rootPath());
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  // OpenBLAS takes 128 MB for each core as it loads, which would use up the child's limit.
  environment.insert("OPENBLAS_NUM_THREADS", "1");
  // Or NVRTC starts the GPU's driver, only to look in its cache.
  environment.insert("CUDA_CACHE_DISABLE", "1");
  child.setProcessEnvironment(environment);
  child.start(QCoreApplication::applicationFilePath(), QStringList{childFlag} + options);
  const DeviceCode code = withoutHostCode(source);
  child.write(withoutOtherFiles(code.text).toUtf8());
  child.closeWriteChannel();
  const QDeadlineTimer deadline(std::chrono::seconds{mostSeconds});
  while (child.state() != QProcess::NotRunning && !deadline.hasExpired()) {
    child.waitForFinished(50);
    throwIfStopped(stop);
  }
  if (child.exitStatus() == QProcess::NormalExit && child.exitCode() == noNvrtcStatus)
    throw Error(Code::NoCompiler);

  Compiled compiled{.firstHostLine = code.firstHostLine};
  QString log;
  QDataStream reply(child.readAllStandardOutput());
  reply >> log >> compiled.ptx.optimised >> compiled.ptx.debug >> compiled.ptx.withoutShared >>
      compiled.machineCode;
  if (reply.status() != QDataStream::Ok ||
      (compiled.ptx.optimised.isEmpty() &&
       (log.isEmpty() || log.contains("out of memory", Qt::CaseInsensitive))))
    return {.errors = {{Cause::CompilerGaveUp, {{"seconds", mostSeconds}, {"bytes", mostBytes}}}}};
  if (compiled.ptx.optimised.isEmpty())
    compiled.errors =
        errorsIn(log, lineAt(source, source.lastIndexOf(QRegularExpression(R"(\S)"))));
  return compiled;
}

}  // namespace gpulab::compiler
