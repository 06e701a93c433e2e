#include "gpu/compiler/compiler.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>

#include "gpu/compiler/headers.h"
#include "gpu/compiler/host_code.h"
#include "gpu/compiler/outline.h"
#include "gpu/compiler/slips.h"
#include "gpu/os/process.h"
#include "gpu/problem.h"

namespace gpulab::compiler {
namespace {

constexpr auto hostFunction = "host functions are not allowed in JIT mode";

Finding errorOf(const QString& text, int line, const QString& source) {
  constexpr int longestText = 500;
  Finding error{.cause = Cause::CompilerMessage,
                .details = {{key::text, text.left(longestText)}},
                .hostLine = line};
  // Flag this error so that we can explain it: NVRTC suggests an option that the user cannot pass.
  if (text.contains(hostFunction)) error.details.set(key::hostFunction, true);
  if (text.contains("deleted function") && text.contains(QRegularExpression("std::m(in|ax)")))
    error.details.set(key::stdMin, true);
  if (text == "unrecognized token") error.details.set(key::letter, strayLetterOn(source, line));
  return error;
}

QList<Finding> errorsIn(QString log, const QString& source) {
  constexpr int mostErrors = 10, longestContext = 1000;
  static const QRegularExpression error(
      R"(^(.*?)\(([0-9]+)\): (?:catastrophic )?error[^:]*: (.*)$)",
      QRegularExpression::MultilineOption);
  // With a brace missing, the host code could not be set aside, and its errors would bury the
  // cause.
  if (const int line = unclosedBraceLine(source);
      line > 0 && outline(source).isEmpty() &&
      source.contains(QRegularExpression(R"(\bmain\s*\()")))
    return {
        {.cause = Cause::CompilerMessage, .details = {{key::unclosed, true}}, .hostLine = line}};
  const int lastLine = lineAt(source, source.lastIndexOf(QRegularExpression(R"(\S)")));
  log.replace("At end of source:", QString("%1(%2):").arg(sourceName).arg(lastLine));
  QList<Finding> errors;
  for (const QRegularExpressionMatch& match : error.globalMatch(log)) {
    Finding found = errorOf(
        match.captured(3), match.captured(1) == sourceName ? match.captured(2).toInt() : 0, source);
    found.details.insert(commonMistakeBehind(
        match.captured(3), log.mid(match.capturedEnd(), longestContext).section("\n\n", 0, 0)));
    if (!errors.contains(found)) errors << found;
    if (errors.size() == mostErrors) break;
  }
  return errors.isEmpty() ? QList{errorOf(log.simplified(), 0, source)} : errors;
}

Compiled compileInChild(const QString& source, const Stop& stop, const QStringList& options) {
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
  // Otherwise NVRTC initialises the GPU driver just to look in its cache.
  environment.insert("CUDA_CACHE_DISABLE", "1");
  child.setProcessEnvironment(environment);
  child.start(os::executablePath(), QStringList{childFlag} + options);
  child.write(withIncludesRestricted(source).toUtf8());
  child.closeWriteChannel();
  const QDeadlineTimer deadline(std::chrono::seconds{mostSeconds});
  while (child.state() != QProcess::NotRunning && !deadline.hasExpired()) {
    child.waitForFinished(50);
    throwIfStopped(stop);
  }
  if (child.exitStatus() == QProcess::NormalExit && child.exitCode() == noNvrtcStatus)
    throw Error(Code::NoCompiler);

  Compiled compiled;
  QString log;
  QDataStream reply(child.readAllStandardOutput());
  reply >> log >> compiled.ptx.optimised >> compiled.ptx.debug >> compiled.ptx.withoutShared >>
      compiled.machineCode;
  if (reply.status() != QDataStream::Ok ||
      (compiled.ptx.optimised.isEmpty() &&
       (log.isEmpty() || log.contains("out of memory", Qt::CaseInsensitive))))
    return {.errors = {
                {Cause::CompilerGaveUp, {{key::seconds, mostSeconds}, {key::bytes, mostBytes}}}}};
  if (compiled.ptx.optimised.isEmpty() || !log.isEmpty()) compiled.errors = errorsIn(log, source);
  return compiled;
}

}  // namespace

Compiled compile(const QString& source, const Stop& stop, const QStringList& options) {
  const DeviceCode code = withoutHostCode(source);
  Compiled compiled = compileInChild(code.text, stop, options);
  // Unlike nvcc, NVRTC refuses even a constexpr function, or a member, that no kernel calls.
  if (!code.keepsHostCode && std::ranges::any_of(compiled.errors, [](const Finding& each) {
        return each.details.has(key::hostFunction);
      }))
    compiled = compileInChild(code.text, stop, options + QStringList{"-default-device"});
  compiled.firstHostLine = code.firstHostLine;
  return compiled;
}

}  // namespace gpulab::compiler
