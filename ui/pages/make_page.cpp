#include "ui/pages/make_page.h"

#include <QVBoxLayout>

#include "ui/pages/code/code_page.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/program/program_place.h"
#include "ui/pages/roofline/roofline_page.h"
#include "ui/pages/scaling/scaling_page.h"
#include "ui/pages/threads/threads_page.h"
#include "ui/pages/time/temperature_panel.h"
#include "ui/pages/time/time_page.h"
#include "ui/text/tr.h"

namespace gpulab {

QWidget* makePage(const QString& place, Lab& lab, Settings& settings, const PageOptions& options) {
  if (place == "time") return new TimePage(lab, settings, options);
  if (place == "temperature") return new TemperaturePanel(lab);
  if (place == "scaling") return new ScalingPage(lab);
  if (place == "data") return new DataPage(lab);
  if (place == "threads") return new ThreadsPage(lab, options);
  if (place == "roofline") return new RooflinePage(lab);
  if (place == "editor") return new ProgramPlace(lab, ProgramPlace::Host::Slide);
  auto* card = new QFrame;
  makeCard(card)->addWidget(CodePage::makeSection(place, lab, options));
  return card;
}

QString titleOfPage(const QString& place) {
  const QMap<QString, QString> titles{
      {"time", Tr::tr("Time")},         {"temperature", Tr::tr("GPU temperature")},
      {"scaling", Tr::tr("Scaling")},   {"data", Tr::tr("Data")},
      {"editor", Tr::tr("My program")}, {"threads", Tr::tr("Threads")},
      {"roofline", Tr::tr("Roofline")}};
  return titles.value(place, Tr::tr("Code"));
}

}  // namespace gpulab
