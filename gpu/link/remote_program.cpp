#include "gpu/link/remote_program.h"

#include <QDir>

#include "gpu/programs/program_json.h"
#include "gpu/results/json_field.h"
#include "gpu/results/report_file.h"

namespace gpulab::link {
namespace {

bool staysInside(const QString& name) {
  return !name.isEmpty() && QDir::isRelativePath(name) && !name.split('/').contains("..");
}

// File names are sent relative to the request's folder if all the files lie inside it, and
// otherwise relative to the deepest folder that holds them all.
QJsonObject packed(const programs::ProgramRequest& request) {
  const QMap<QString, QByteArray> files = programs::filesOf(request);
  const auto absolute = [&](const QString& name) {
    return QDir::cleanPath(QDir(request.folder).absoluteFilePath(name));
  };
  const QStringList names = files.keys();
  QDir root(std::ranges::all_of(names, staysInside)
                ? absolute(".")
                : QFileInfo(absolute(request.sources.first())).path());
  const auto inRoot = [&](const QString& name) { return root.relativeFilePath(absolute(name)); };
  while (!std::ranges::all_of(names, staysInside, inRoot) && !root.isRoot())
    root.setPath(QFileInfo(root.path()).path());

  QJsonObject contents;
  for (const QString& name : names) contents[inRoot(name)] = QString(files[name].toBase64());
  QJsonArray sources;
  for (const QString& name : request.sources) sources << inRoot(name);
  return {{"files", contents},
          {"sources", sources},
          {"nvcc", QJsonArray::fromStringList(request.nvccOptions)},
          {"arguments", QJsonArray::fromStringList(request.arguments)},
          {"input", QString(request.input.value_or(QByteArray()).toBase64())}};
}

}  // namespace

programs::ProgramLog runProgram(Link& link, const DeviceInfo& device,
                                const programs::ProgramRequest& request, const Stop& stop,
                                const programs::ProgramListener& listener) {
  // This limits the files' size. The message may be half as large again, since Base64 adds a third
  // and the other fields need room.
  constexpr qint64 mostBytes = 1 << 20;
  QJsonObject message = packed(request);
  message["device"] = device.id;
  if (asLine(message).size() > mostBytes * 3 / 2)
    throw Error(Code::SourceTooLarge,
                {{key::file, request.sources.first()}, {key::maximum, mostBytes}});

  const auto hear = [&](const QJsonObject& news) {
    if (news.contains("started") && listener.started) listener.started();
    if (const QJsonObject printed = news["printed"].toObject();
        !printed.isEmpty() && listener.printed)
      listener.printed(QByteArray::fromBase64(printed["bytes"].toString().toLatin1()),
                       printed["error"].toBool());
  };
  const Greeting greeting = link.greeting(stop);
  if (!greeting.runsPrograms) throw Error(Code::RemoteVersion, {{key::programs, true}});
  const QJsonObject reply = link.call("program", message, stop, hear);

  programs::ProgramLog log;
  if (problemIn([&] { log = programs::programFromJson(reply); })) throw Error(Code::RemoteGarbled);
  if (log.profile) log.profile->machine = greeting.machine;
  for (const Finding& finding : listener.found ? log.everything() : QList<Finding>())
    listener.found(finding);
  return log;
}

programs::ProgramRequest unpackProgram(const QJsonObject& message, const QString& folder) {
  constexpr int mostWords = 1000;
  const json::Field root(message);
  const auto bytesOf = [](const json::Field& field) {
    return QByteArray::fromBase64(field.textOrEmpty(longestRequestBytes).toLatin1());
  };
  const auto wordsOf = [](const json::Field& field, int fewest) {
    QStringList words;
    for (const json::Field& word : field.items(fewest, mostWords))
      words << word.text(longestRequestBytes);
    return words;
  };

  for (const QString& name : root["files"].object().keys()) {
    root["files"].require(staysInside(name));
    const QString path = QDir(folder).filePath(name);
    QDir().mkpath(QFileInfo(path).path());
    saveFile(bytesOf(root["files"][name]), path);
  }
  return {.sources = wordsOf(root["sources"], 1),
          .folder = folder,
          .nvccOptions = wordsOf(root["nvcc"], 0),
          .arguments = wordsOf(root["arguments"], 0),
          .confinement = programs::Confinement::None,
          .keepsSources = true,
          .input = bytesOf(root["input"])};
}

}  // namespace gpulab::link
