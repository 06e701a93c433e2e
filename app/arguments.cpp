#include "app/arguments.h"

#include <QFileInfo>

#include "app/terminal.h"
#include "gpu/results/sweep.h"
#include "gpu/run/relabel.h"
#include "ui/state/matrix_files.h"
#include "ui/text/matrices.h"
#include "ui/text/tr.h"
#include "ui/window/places.h"

namespace gpulab {

QList<Option> Arguments::options() {
  return {
      {"preset", "NAME", Tr::tr("Start from this preset instead of the classic one")},
      {"set", "KEY=VALUE", Tr::tr("Change a parameter; may be repeated")},
      {"sweep", "KEY=A,B,C", Tr::tr("Run once for each of these values of a parameter")},
      {"variant", "ID", Tr::tr("Run only this variant, however slow; may be repeated")},
      {"device", "ID", Tr::tr("Use this device instead of the default")},
      {"heat", "SECONDS", Tr::tr("Then hold each GPU variant this long, and log the temperature")},
      {"input", "FILE", Tr::tr("Transpose this file of numbers, or this picture")},
      {"pinned", {}, Tr::tr("Show the times with copies from pinned memory")},
      {"exercise", "FILE", Tr::tr("Check against this exercise's sizes and limits")},
      {"check", "auto|all", Tr::tr("Check chosen blocks of a large launch, or every block")},
      {"watch", "[FILE:]LINE",
       Tr::tr("Print each thread's variables whenever it comes to this line")},
      {"nvcc", "OPTIONS", Tr::tr("Give the compiler these options too")},
      {"args", "WORDS", Tr::tr("Give these arguments to each program that is checked")},
      {"stdin", "FILE", Tr::tr("Give this standard input to each program that is checked")},
      {"no-sandbox", {}, Tr::tr("Check programs unconfined, with all your rights")},
      {"out", "PATH", Tr::tr("Where to write; its extension chooses JSON, CSV, PNG, SVG or PDF")},
      {"csv", {}, Tr::tr("Print CSV for a gradebook")},
      {"seed", "N", Tr::tr("Grade on the inputs of this seed instead of the exercise's")},
      {"encoding", "CP932|CP866", Tr::tr("Read file names that are not UTF-8 in this encoding")},
      {"feedback", "FOLDER", Tr::tr("Write a feedback page for each student there")},
      {"worksheet", "FILE", Tr::tr("Fill in a copy of Moodle's grading worksheet")},
      {"gradescope", "FILE", Tr::tr("Write Gradescope's results.json")},
      {"junit", "FILE", Tr::tr("Write the cases as JUnit XML")},
      {"page", "PAGE",
       Tr::tr("The page to show in the picture: %1").arg(Places::destinations().join(", "))},
      {"slide", "N|all", Tr::tr("The slide of a lesson to show in the picture")},
      {"step", "N", Tr::tr("Press Step this many times before the picture is taken")},
      {"beside", "FILE", Tr::tr("Lay this saved run beside the other")},
      {"trace", "FILE", Tr::tr("Write a saved run's timeline for Perfetto")},
      {"size", "1280x720", Tr::tr("The size of the picture")},
      {"from", "FOLDER", Tr::tr("Set up from the files in this folder, without a network")},
      {"via", "COMMAND", Tr::tr("Use the machine that this command reaches, such as \"ssh gpu1\"")},
      {"remote-program", "PATH", Tr::tr("Where gpulab is on that machine")},
      {"json", {}, Tr::tr("Print JSON")},
      {"lang", "en|ja|ru", Tr::tr("Language")},
      {"theme", "light|dark", Tr::tr("Theme")},
      {"help", {}, Tr::tr("Show this help")},
      {"version", {}, Tr::tr("Show the version")},
  };
}

Arguments::Arguments(QStringList commandLine) : commandLine_(std::move(commandLine)) {
  // When we act as nvcc, insert "--" so that no option is parsed as ours. We are nvcc in `gpulab
  // nvcc` and through a symlink named nvcc. CMake, told that the compiler is "gpulab;nvcc", drops
  // the second word when it builds, so we also recognise the option that it always passes first.
  if (QFileInfo(commandLine_.value(0)).fileName() == "nvcc" ||
      commandLine_.value(1) == "-forward-unknown-to-host-compiler")
    commandLine_.insert(1, "nvcc");
  if (commandLine_.value(1) == "nvcc") commandLine_.insert(2, "--");
  for (const Option& option : options()) {
    parser_.addOption({option.name == "help" ? QStringList{"h", "help"} : QStringList{option.name},
                       {},
                       option.value});
  }
  parser_.parse(commandLine_);
}

void Arguments::allowOnly(const QStringList& names) {
  // Parse again, because the translator is now installed and can translate the parser's errors.
  if (!parser_.parse(commandLine_)) throw UsageError(parser_.errorText());
  for (const QString& name : parser_.optionNames()) {
    if (!(names +
          QStringList{"json", "lang", "theme", "via", "remote-program", "h", "help", "version"})
             .contains(name)) {
      throw UsageError(Tr::tr("This command does not take %1.").arg("--" + name));
    }
  }
}

void Arguments::refuse(const QStringList& names) const {
  for (const QString& name : names) {
    if (has(name)) throw UsageError(Tr::tr("This command does not take %1.").arg("--" + name));
  }
}

QStringList Arguments::argumentsAfterDashes() const {
  return commandLine_.contains("--") ? commandLine_.mid(commandLine_.indexOf("--") + 1)
                                     : QStringList();
}

QString Arguments::required(const QString& option) const {
  if (value(option).isEmpty())
    throw UsageError(Tr::tr("This command needs %1.").arg("--" + option));
  return value(option);
}

QString Arguments::choice(const QString& option, const QStringList& choices) const {
  if (has(option) && !choices.contains(value(option))) {
    throw Error(
        Code::BadChoice,
        {{key::field, "--" + option}, {key::valueText, value(option)}, {key::choices, choices}});
  }
  return value(option);
}

std::optional<Shade> Arguments::shade() const {
  const QString name = choice("theme", {"light", "dark"});
  if (name.isEmpty()) return {};
  return name == "dark" ? Shade::Dark : Shade::Light;
}

CheckLevel Arguments::checkLevel() const {
  return choice("check", {"auto", "all"}) == "all" ? CheckLevel::All : CheckLevel::Auto;
}

std::optional<link::Remote> Arguments::remote() const {
  if (!has("via") && !has("remote-program")) return {};
  link::Remote remote{required("via").trimmed()};
  if (has("remote-program")) remote.program = value("remote-program");
  remote.commandLine();
  return remote;
}

Parameters Arguments::settings() const {
  Parameters typed;
  for (const QString& setting : parser_.values("set")) {
    if (!setting.contains('='))
      throw UsageError(Tr::tr("--set takes KEY=VALUE, not “%1”.").arg(setting));
    typed[setting.section('=', 0, 0).trimmed()] = setting.section('=', 1);
  }
  return typed;
}

std::pair<QString, QList<qint64>> Arguments::sweep(const QString& experimentId) const {
  if (has("pinned"))
    throw UsageError(Tr::tr("This command does not take %1.").arg("--pinned --sweep"));
  if (has("heat") || parser_.values("sweep").size() > 1)
    throw UsageError(Tr::tr("--sweep varies one parameter, and does not go with --heat."));
  const QString key = value("sweep").section('=', 0, 0).trimmed();
  return {key,
          parseSweepValues(experimentNamed(experimentId), key, value("sweep").section('=', 1))};
}

Request Arguments::request(const QString& experimentId) const {
  const Experiment& experiment = experimentNamed(experimentId);
  Request request{
      .experiment = experiment.id,
      .parameters = experiment.change(experiment.valuesOf(value("preset")), settings()),
      .variants = has("variant") ? parser_.values("variant") : experiment.defaultVariants(),
      .device = value("device"),
      .runSlow = has("variant"),
      .check = checkLevel()};
  for (const QString& id : request.variants) experiment.step(id);
  // The simulator measures no time, so there is nothing to compare the CPU variants with.
  if (request.device == "sim" && !has("variant"))
    request.variants.removeIf(
        [&](const QString& id) { return experiment.variant(id).role == Role::Cpu; });
  if (has("input")) {
    if (!takesMatrix(experiment)) throw Error(Code::NoMatrix, {{key::experiment, experiment.id}});
    for (const QString key : {"width", "height", "size", "input"}) {
      if (settings().contains(key))
        throw UsageError(Tr::tr("This command does not take %1.").arg("--input --set " + key));
    }
    request.matrix = std::make_shared<const UserMatrix>(openMatrix(required("input")));
    if (const QString skipped = text::skippedIn(*request.matrix); !skipped.isEmpty()) say(skipped);
    request.parameters = withMatrix(experiment, request.parameters, *request.matrix);
  }
  if (has("heat")) {
    const double seconds = parseWholeNumber("--heat", value("heat"), 1, longestHeatSeconds);
    request.heat = HeatPlan{seconds, seconds / 2};
  }
  return request;
}

}  // namespace gpulab
