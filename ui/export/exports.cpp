#include "ui/export/exports.h"

#include "gpu/results/report_file.h"
#include "ui/export/paper.h"
#include "ui/export/still.h"
#include "ui/lessons/player.h"
#include "ui/pages/make_page.h"
#include "ui/stage/slide_view.h"
#include "ui/style/theme.h"
#include "ui/text/sweeps.h"

namespace gpulab {
namespace {

void showUnseen(QWidget& widget, QSize size) {
  widget.setAttribute(Qt::WA_DontShowOnScreen);
  widget.setAttribute(Qt::WA_QuitOnClose, false);
  widget.setStyleSheet(Theme::styleSheet());
  widget.resize(size);
  widget.show();
}

}  // namespace

std::unique_ptr<QWidget> makeUnseenPage(const QString& place, Lab& lab, Settings& settings,
                                        const PageOptions& options) {
  std::unique_ptr<QWidget> page(makePage(place, lab, settings, options));
  showUnseen(*page, {960, 540});
  waitForPages(lab);
  return page;
}

void exportChart(QWidget& page, const QString& path) { Still(page, {960, 540}).save(path); }

void exportTable(const Lab& lab, bool ofSweep, const QString& path) {
  const text::Reader reader = text::Reader::Spreadsheet;
  saveFile(text::csvFile(ofSweep ? text::sweepTable(lab.history.sweep(), reader)
                                 : text::resultTable(lab.history.report(), reader))
               .toUtf8(),
           path);
}

void exportHandout(Backstage& backstage, const Lesson& lesson, const Pace& pace,
                   const QString& path) {
  Player player(backstage.lab());
  player.open(lesson);
  SlideView slide(backstage.lab(), backstage.settings(), player);

  showUnseen(slide, {1100, 780});
  Paper paper(lesson.title);
  playThrough(player, pace, [&] {
    const QString shortfall = player.shortfalls().value(0);
    slide.setNotice(shortfall, !shortfall.isEmpty());
    waitForPages(backstage.lab());
    paper.picture(slide.size(), [&](QPainter& painter) {
      slide.render(&painter, {}, {}, QWidget::DrawChildren);
      painter.setPen(Theme::current().faint);
      painter.drawRect(slide.rect());
      painter.setPen(Theme::current().muted);
      painter.drawText(slide.rect().adjusted(0, 0, -14, -12), Qt::AlignRight | Qt::AlignBottom,
                       QString::number(player.index() + 1));
    });
  });
  paper.save(path);
}

}  // namespace gpulab
