// The subcommands of `gpulab`, the table that dispatch and --help are built from, and the helpers
// that several commands share.
#pragma once

#include "app/arguments.h"
#include "app/terminal.h"
#include "gpu/run/hardware.h"
#include "ui/text/language.h"

namespace gpulab {

struct Invocation {
  const Arguments& arguments;
  QString operand;
  const Hardware& hardware;
  Language& language;
};

// Each command is defined in a *_command.cpp file, and may throw Error or UsageError.
Exit windowCommand(const Invocation& invocation);
Exit runCommand(const Invocation& invocation);
Exit checkCommand(const Invocation& invocation);
Exit execCommand(const Invocation& invocation);
Exit nvccCommand(const Invocation& invocation);
// An internal command: a program built by `gpulab nvcc` starts it to get a simulated GPU.
Exit serveProgramCommand(const Invocation& invocation);
Exit programCommand(const Invocation& invocation);
Exit handoutCommand(const Invocation& invocation);
Exit showCommand(const Invocation& invocation);
Exit shotCommand(const Invocation& invocation);
Exit lessonCommand(const Invocation& invocation);
Exit doctorCommand(const Invocation& invocation);
Exit setupCommand(const Invocation& invocation);
Exit listCommand(const Invocation& invocation);
Exit devicesCommand(const Invocation& invocation);
Exit benchCommand(const Invocation& invocation);
Exit recordCommand(const Invocation& invocation);
Exit serveCommand(const Invocation& invocation);

struct Command {
  QString name;     // Empty for the window.
  QString operand;  // As the help shows it; in brackets if optional, with dots if many.
  QStringList options;
  QString help;
  Exit (*run)(const Invocation&);
};

QList<Command> commands();
QString helpText();
QString experimentsText();

// Prints a source file, or saves it where --out says, which must not be the file that it came from.
void deliver(const QString& source, const Invocation& invocation);

void refuseToReplace(const QString& out, const QString& source);

// The device that --device names, or the default, which must be a CUDA one.
DeviceInfo requireCuda(const DeviceList& devices, const Arguments& arguments);

}  // namespace gpulab
