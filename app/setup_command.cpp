#include <QJsonArray>

#include "app/commands.h"
#include "app/interrupt.h"
#include "ui/text/numbers.h"
#include "ui/text/setup.h"
#include "ui/text/table.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

QStringList partsAskedFor(const Arguments& arguments) {
  const QStringList parts = arguments.positional().mid(1);
  for (const QString& part : parts) {
    if (!setup::parts().contains(part))
      throw Error(Code::BadChoice,
                  {{key::field, "PART"}, {key::valueText, part}, {key::choices, setup::parts()}});
  }
  return parts.isEmpty() ? setup::parts().first(1) : parts;
}

void announce(const QList<setup::Package>& packages) {
  text::Table table{{{Tr::tr("Package")}, {}, {}}};
  for (const setup::Package& package : packages)
    table.rows << QStringList{package.name(), package.version(), text::bytes(package.bytes)};
  table.rows << QStringList{Tr::tr("In all"), {}, text::bytes(setup::bytesOf(packages))};
  say(text::aligned(table));
}

}  // namespace

Exit setupCommand(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  const bool onlySaves = arguments.has("out");
  arguments.refuse({"via"});
  if (onlySaves) arguments.refuse({"from"});
  const QString folder = onlySaves ? arguments.required("out") : setup::folder();
  const QString from = arguments.has("from") ? arguments.required("from") : QString();
  const QStringList parts = partsAskedFor(arguments);
  const QList<setup::Package> wanted = setup::packagesOf(parts);
  const QList<setup::Package> packages = onlySaves ? wanted : setup::missingOf(wanted, folder);
  if (!packages.isEmpty()) {
    announce(packages);
    if (!onlySaves) say(text::setupTerms());
    const Interrupt interrupt;
    ProgressLine line;
    const auto show = [&](const setup::Progress& now) { line.show(text::setupProgress(now)); };
    onlySaves ? setup::save(packages, folder, show, interrupt.stop())
              : setup::install(packages, folder, from, show, interrupt.stop());
  }

  if (arguments.has("json")) {
    QJsonArray files;
    for (const setup::Package& package : packages) files << package.file;
    print(QJsonObject{{"folder", folder}, {"fetched", files}});
  } else {
    print(onlySaves ? Tr::tr("Done. On each machine, give this folder to gpulab setup with --from.")
                    : text::setupEnding(parts));
  }
  return Exit::Ok;
}

}  // namespace gpulab
