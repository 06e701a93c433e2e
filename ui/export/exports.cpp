#include "ui/export/exports.h"

#include "gpu/results/report_file.h"
#include "ui/export/page_snapshot.h"
#include "ui/pages/make_page.h"
#include "ui/text/sweeps.h"

namespace gpulab {

std::unique_ptr<QWidget> makeOffscreenPage(const QString& place, Lab& lab, Settings& settings,
                                           const PageOptions& options) {
  std::unique_ptr<QWidget> page(makePage(place, lab, settings, options));
  showOffscreen(*page, {960, 540}, lab);
  return page;
}

void exportChart(QWidget& page, const QString& path) { PageSnapshot(page, {960, 540}).save(path); }

void exportTable(const Lab& lab, bool ofSweep, const QString& path) {
  const text::Reader reader = text::Reader::Spreadsheet;
  saveFile(text::csvFile(ofSweep ? text::sweepTable(lab.history.sweep(), reader)
                                 : text::resultTable(lab.history.report(), reader))
               .toUtf8(),
           path);
}

}  // namespace gpulab
