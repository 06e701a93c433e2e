#include "ui/text/remotes.h"

#include "ui/text/details.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

constexpr int shellFoundNoProgram = 127;

QString whyNoAnswer(const DetailText& d) {
  if (d.has(key::program))
    return Tr::tr("“%1” could not be started on this machine. Check the command.")
        .arg(d.text(key::program));
  // srun has no exit status for a missing program, so look for execve() in its message.
  if (d.text(key::status).toInt() == shellFoundNoProgram ||
      d.text(key::remoteOutput, 2000).contains("execve()"))
    return Tr::tr("GPU Lab was not found at the far end. Install it there, or give its path.");
  return Tr::tr("The command ended before GPU Lab answered.");
}

QString whatBroke(const Problem& problem) {
  const DetailText d(problem.details);
  if (problem.code == Code::BadRemote)
    return Tr::tr(
        "Give a command such as “ssh gpu1”, with every quotation mark closed, and the program's "
        "name or path.");
  if (problem.code == Code::RemoteFailed) return whyNoAnswer(d);
  if (problem.code == Code::RemoteVersion && d.has(key::programs))
    return Tr::tr("GPU Lab at the far end is too old to run whole programs. Update it there.");
  if (problem.code == Code::RemoteVersion)
    return Tr::tr(
               "The far end has GPU Lab %1, which speaks another protocol than this %2. Update the "
               "older one.")
        .arg(d.text(key::found), d.text(key::neededVersion));
  if (problem.code == Code::RemoteGarbled)
    return Tr::tr(
        "What the far end sent is not what GPU Lab sends. The command must pass on input and "
        "output unchanged.");
  if (d.has(key::closed)) return Tr::tr("The connection was closed.");
  return (d.has(key::silentSeconds) ? Tr::tr("%1 stopped answering. Finished results are kept, "
                                             "and the next run connects again.")
                                    : Tr::tr("The connection to %1 was lost. Finished results are "
                                             "kept, and the next run connects again."))
      .arg(d.text(key::machine));
}

}  // namespace

QString ofRemote(const Problem& problem) {
  const DetailText d(problem.details);
  return whatBroke(problem) +
         (d.has(key::remoteOutput) ? '\n' + d.text(key::remoteOutput, 600) : QString());
}

QString waitingFor(const QString& command) { return Tr::tr("Waiting for “%1”…").arg(command); }

}  // namespace gpulab::text
