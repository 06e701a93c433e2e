#include "ui/words/remotes.h"

#include "ui/words/details.h"
#include "ui/words/words.h"

namespace gpulab::words {
namespace {

constexpr int shellFoundNoProgram = 127;

QString whyNoAnswer(const Details& d) {
  if (d.has("program"))
    return Words::tr("“%1” could not be started on this machine. Check the command.")
        .arg(d.text("program"));
  // Slurm has no status of its own for that.
  if (d.text("status").toInt() == shellFoundNoProgram || d.text("words", 2000).contains("execve()"))
    return Words::tr("GPU Lab was not found at the far end. Install it there, or give its path.");
  return Words::tr(
      "The command ended before GPU Lab answered. It must work without asking for a password, and "
      "reach this same version of GPU Lab.");
}

QString whatBroke(const Problem& problem) {
  const Details d(problem.details);
  if (problem.code == Code::BadRemote)
    return Words::tr(
        "Give a command such as “ssh gpu1”, with every quotation mark closed, and the program's "
        "name or path.");
  if (problem.code == Code::RemoteFailed) return whyNoAnswer(d);
  if (problem.code == Code::RemoteVersion)
    return Words::tr(
               "The far end has GPU Lab %1, and this is %2. Install the same version at both ends.")
        .arg(d.text("found"), d.text("needed"));
  if (problem.code == Code::RemoteGarbled)
    return Words::tr(
        "What the far end sent is not what GPU Lab sends. The command must pass on input and "
        "output unchanged.");
  if (d.has("closed")) return Words::tr("The connection was closed.");
  return (d.has("silent_seconds") ? Words::tr("%1 stopped answering. Finished results are kept, "
                                              "and the next run connects again.")
                                  : Words::tr("The connection to %1 was lost. Finished results are "
                                              "kept, and the next run connects again."))
      .arg(d.text("machine"));
}

}  // namespace

QString ofRemote(const Problem& problem) {
  const Details d(problem.details);
  return whatBroke(problem) + (d.has("words") ? '\n' + d.text("words", 600) : QString());
}

QString waitingFor(const QString& command) { return Words::tr("Waiting for “%1”…").arg(command); }

}  // namespace gpulab::words
