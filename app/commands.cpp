#include "app/commands.h"

#include <QFileInfo>

#include "gpu/results/report_file.h"
#include "ui/text/table.h"
#include "ui/text/tr.h"

namespace gpulab {

QList<Command> commands() {
  const QStringList request{"preset", "set",  "sweep", "variant",
                            "device", "heat", "input", "check"};
  return {
      {"",
       "[FILE]",
       {},
       Tr::tr("Open the window, or a result, lesson, kernel or matrix in it"),
       windowCommand},
      {"run", "EXPERIMENT", request + QStringList{"out", "page", "pinned"},
       Tr::tr("Run an experiment and print its results"), runCommand},
      {"exec",
       "SOURCE...",
       {"nvcc", "device", "out", "check", "watch"},
       Tr::tr("Build a CUDA program and run it on the simulator or a GPU; its arguments follow --"),
       execCommand},
      {"nvcc",
       "[ARGS]...",
       {},
       Tr::tr("Stand in for nvcc; what it builds runs on the simulator"),
       nvccCommand},
      {"check",
       "FILE.cu|FOLDER|ZIP...",
       {"set", "device", "exercise", "csv", "out", "args", "stdin", "no-sandbox", "check", "seed",
        "encoding", "feedback", "worksheet", "gradescope", "junit"},
       Tr::tr("Find the faults of kernels and programs in the simulator"),
       checkCommand},
      {"program",
       "EXPERIMENT|FILE.cu",
       {"variant", "set", "out"},
       Tr::tr("Write a kernel as a whole program for nvcc"),
       programCommand},
      {"handout",
       "EXERCISE",
       {"out", "no-sandbox"},
       Tr::tr("Write the student's copy of an exercise"),
       handoutCommand},
      {"show",
       "FILE",
       {"out", "page", "pinned", "beside", "trace"},
       Tr::tr("Print or export a saved result"),
       showCommand},
      {"lesson",
       "[LESSON]",
       {"out", "device"},
       Tr::tr("List the lessons, or write one as Markdown or as a PDF handout"),
       lessonCommand},
      {"doctor",
       "[LESSON]",
       {"device"},
       Tr::tr("Check this machine, and a lesson's live slides on it"),
       doctorCommand},
      {"setup",
       "[PART]...",
       {"from", "out"},
       Tr::tr(
           "Fetch NVIDIA's compiler into your own folder; the other parts are cublas and cuda-12"),
       setupCommand},
      {"shot", "EXPERIMENT|FILE",
       request + QStringList{"page", "slide", "step", "beside", "size", "out"},
       Tr::tr("Save the window as a picture"), shotCommand},
      {"list", {}, {}, Tr::tr("List the experiments"), listCommand},
      {"devices", {}, {}, Tr::tr("List the devices"), devicesCommand},
      {"bench",
       {},
       {"device"},
       Tr::tr("Time our best kernels and the simulator beside their peers"),
       benchCommand},
      {"record",
       "[EXPERIMENT]",
       {"device", "out"},
       Tr::tr("Record every preset and a heat test into a folder"),
       recordCommand},
      {"serve",
       {},
       {},
       Tr::tr("Answer requests on standard input; this is what --via starts"),
       serveCommand},
  };
}

QString helpText() {
  text::Table table{{{Tr::tr("Commands")}, {}}};
  for (const Command& command : commands()) {
    table.rows << QStringList{
        QString("gpulab %1 %2").arg(command.name, command.operand).simplified(), command.help};
  }
  table.rows << QStringList(2) << QStringList{Tr::tr("Options"), {}};
  for (const Option& option : Arguments::options())
    table.rows << QStringList{"--" + option.name + " " + option.value, option.help};
  return text::aligned(table) + "\n\n" + experimentsText();
}

void refuseToReplace(const QString& out, const QString& source) {
  if (QFileInfo::exists(out) && QFileInfo(out) == QFileInfo(source))
    throw UsageError(Tr::tr("That would replace the file itself. Choose another name."));
}

void deliver(const QString& source, const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  if (arguments.has("out")) {
    const QString out = arguments.required("out");
    refuseToReplace(out, invocation.operand);
    saveFile(source.toUtf8(), out);
  }
  if (arguments.has("json")) {
    print(QJsonObject{{"source", source}});
  } else if (!arguments.has("out")) {
    print(source.trimmed());
  }
}

DeviceInfo requireCuda(const DeviceList& devices, const Arguments& arguments) {
  const DeviceInfo& device =
      devices.get(arguments.has("device") ? arguments.value("device") : "cuda:0");
  if (device.kind != DeviceKind::Cuda)
    throw UsageError(
        Tr::tr("This command needs a CUDA device, and “%1” is not one.").arg(device.id));
  return device;
}

}  // namespace gpulab
