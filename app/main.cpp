#include <QApplication>
#include <algorithm>

#include "app/askpass.h"
#include "app/commands.h"
#include "app/drawing.h"
#include "app/output.h"
#include "app/remote_machine.h"
#include "gpu/compiler/compiler.h"
#include "gpu/device/cpu/openblas.h"
#include "gpu/runtime/protocol.h"
#include "gpu/version.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

Command commandOf(const Arguments& arguments) {
  const QList<Command> all = commands();
  const auto named = std::ranges::find(all, arguments.positional().value(0), &Command::name);
  return named == all.end() ? all.first() : *named;
}

// Commands that only draw into files use the offscreen platform. The window needs a display;
// without one it gets a QCoreApplication, so that it can report the error instead of aborting.
std::unique_ptr<QCoreApplication> makeApplication(const Command& command,
                                                  const Arguments& arguments, int& argc,
                                                  char** argv) {
  const bool display =
      std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                          [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
  const bool offscreen =
      command.run == shotCommand || command.run == doctorCommand ||
      (command.run == benchCommand && !arguments.value("device").startsWith("cuda")) ||
      (command.options.contains("out") && command.run != checkCommand &&
       command.run != execCommand && Output::isExport(arguments));

  const bool draws = offscreen || (command.run == windowCommand && display);
  if (draws && !arguments.has("help") && !arguments.has("version"))
    return makeDrawingApplication(argc, argv, offscreen);
  return std::make_unique<QCoreApplication>(argc, argv);
}

Exit dispatch(const Command& command, Arguments& arguments, Language& language) {
  if (arguments.has("help") || arguments.has("version")) {
    print(arguments.has("help") ? helpText() : "GPU Lab " + version());
    return Exit::Ok;
  }
  arguments.allowOnly(command.options);
  arguments.choice("lang", Language::codes());
  arguments.shade();

  const QStringList operands = arguments.positional().mid(command.name.isEmpty() ? 0 : 1);
  const int most = command.operand.isEmpty() ? 0 : 1;
  if (operands.size() > most && !command.operand.endsWith("...")) {
    throw UsageError(
        Tr::tr("“%1” was not expected here.").arg(operands[command.name.isEmpty() ? 0 : most]));
  }
  if (operands.size() < most && !command.operand.startsWith('['))
    throw UsageError(Tr::tr("This command needs %1.").arg(command.operand));
  const std::optional<link::Remote> remote = arguments.remote();
  // Validate the request before connecting, which may mean a long wait in a cluster's queue.
  if (remote && command.run == runCommand && !arguments.has("input"))
    arguments.request(operands.first());
  // With --via, a command that uses devices sees only the remote ones. The window is an exception:
  // it connects by itself, and keeps the local devices too.
  if (remote && (command.run != execCommand || arguments.value("device") != "sim") &&
      (command.options.contains("device") || command.run == devicesCommand))
    return command.run({arguments, operands.value(0), RemoteMachine(*remote), language});
  return command.run({arguments, operands.value(0), LocalHardware(), language});
}

Exit start(int argc, char** argv) {
  cpu::matchOpenBlasToCpu();
  QStringList words;
  for (const char* word : std::span(argv, argc)) words << QString::fromLocal8Bit(word);
  const bool servesProgram = words.value(1) == runtime::serverFlag;
  Arguments arguments(servesProgram ? words.first(1) : words);
  const Command command =
      servesProgram ? Command{.run = serveProgramCommand} : commandOf(arguments);
  const auto application = makeApplication(command, arguments, argc, argv);
  const QString asked = arguments.value("lang");
  Language language(Language::codes().contains(asked) ? asked
                                                      : Language::preferredBy(QLocale::system()));

  try {
    return dispatch(command, arguments, language);
  } catch (const UsageError& error) {
    say(error.message + "\n" + Tr::tr("See gpulab --help."));
    return Exit::BadUsage;
  } catch (const Error& error) {
    say(text::describe(error.problem()));
    return exitFor(error.problem());
  } catch (const Stopped&) {
    return Exit::Interrupted;
  }
}

}  // namespace
}  // namespace gpulab

int main(int argc, char** argv) {
  if (const auto status = gpulab::compiler::serveIfAsked(argc, argv)) return *status;

  if (const auto status = gpulab::Askpass::answerIfAsked(argc, argv)) return *status;
  return static_cast<int>(gpulab::start(argc, argv));
}
