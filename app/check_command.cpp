#include <QJsonDocument>

#include "app/commands.h"
#include "app/interrupt.h"
#include "gpu/run/check.h"
#include "gpu/run/profile_json.h"
#include "gpu/run/text_file.h"
#include "ui/words/counts.h"
#include "ui/words/findings.h"
#include "ui/words/problems.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

QString asText(const QString& path, const Check& check) {
  QStringList lines;
  if (!check.profile.printed.isEmpty()) lines << check.profile.printed.trimmed();
  for (const Finding& finding : check.profile.findings) lines << words::located(path, finding);
  if (!check.profile.findings.isEmpty()) return lines.join('\n');

  QList<std::pair<QString, Counters>> rows;
  for (const auto& [line, counters] : check.profile.byLine.asKeyValueRange()) {
    if (!words::lineNote(counters).text.isEmpty()) rows.append({QString::number(line), counters});
  }
  rows.append({Words::tr("In all"), check.profile.total});
  lines << path + ": " + Words::tr("Right answer, and no faults found in the simulator.")
        << words::aligned(words::countTable(Words::tr("Line"), rows, words::Reader::Person));
  if (check.profile.total[Count::SharedRequests] > 0) lines << words::mergedLoadsCaveat();
  return lines.join('\n');
}

// One bad file never stops the rest.
Exit checkOne(const QString& path, const Arguments& arguments, const Stop& stop) {
  QJsonObject object;
  Exit status = Exit::Ok;
  try {
    const KernelFile file = openKernelFile(path, arguments.settings());
    const Check check = namingFile(path, [&] { return checkKernel(file, stop); });
    if (!check.profile.findings.isEmpty()) status = Exit::Wrong;
    if (!arguments.has("json")) print(asText(path, check));
    object = toJson(check.profile, words::explain);
    if (!check.counted) object["counters"] = QJsonValue();
  } catch (const Error& error) {
    status = exitFor(error.problem());
    say(words::describe(error.problem()));
    object["error"] = words::describe(error.problem());
  }
  object["file"] = path;
  if (arguments.has("json")) print(object, QJsonDocument::Compact);
  return status;
}

}  // namespace

Exit checkCommand(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  arguments.choice("device", {"sim"});
  const Interrupt interrupt;
  Exit status = Exit::Ok;
  try {
    for (const QString& path : arguments.positional().mid(1))
      status = std::max(status, checkOne(path, arguments, interrupt.stop()));
  } catch (const Stopped&) {
    return Exit::Interrupted;
  }
  return status;
}

}  // namespace gpulab
