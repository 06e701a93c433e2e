// A lesson as a document: each slide's text, and below it what its live block showed.
#include <QApplication>
#include <QFileInfo>

#include "gpu/required.h"
#include "ui/diagrams/live/diagram_picture.h"
#include "ui/diagrams/timeline_diagram.h"
#include "ui/export/exports.h"
#include "ui/export/page_snapshot.h"
#include "ui/export/paper.h"
#include "ui/lessons/listing.h"
#include "ui/lessons/player.h"
#include "ui/stage/slide_pages.h"
#include "ui/style/theme.h"
#include "ui/text/grades.h"

namespace gpulab {
namespace {

class Handout {
 public:
  Handout(OffscreenLab& offscreen, const Player& player)
      : offscreen_(offscreen), player_(player), paper_(player.lesson().title) {}

  void addSlide() {
    const Slide& slide = *player_.slide();
    if (slide.live) paper_.requireRoom(0.33);
    const QString title = documentOf({QChar(0x2060) + slide.title}).visibleText();
    player_.index() == 0 ? paper_.heading(title, 19)
                         : paper_.heading(QString("%1. ").arg(player_.index() + 1) + title);
    write({slide.before});
    if (slide.asks()) write({.markdown = required(slide.live).question, .bold = true});
    if (slide.live) showLive(*slide.live);
    write({slide.after});
    paper_.paragraph(player_.provenance() + '\n' + player_.unmetExpectations().value(0));
  }

  void save(const QString& path) { paper_.save(path); }

 private:
  SlideDocument documentOf(SlideDocument::Content content) const {
    content.figures = player_.figures();
    content.folder = QFileInfo(player_.lesson().path).path();
    return {content, QApplication::font(), SlideDocument::LineBreaks::AsTyped};
  }

  void write(const SlideDocument::Content& content) {
    if (content.markdown.isEmpty()) return;
    SlideDocument document = documentOf(content);
    // A line of code is never broken, so a wide listing is set smaller.
    const QSizeF room = paper_.roomInEms() * SlideDocument::baseFontPixels;
    const double width = std::max(room.width(), document.layOutIn(room).width());
    document.layOutIn({width, room.height()});
    paper_.flow(document);
  }

  void showLive(const LiveBlock& live) {
    if (live.diagram) return showDiagram(live);
    if (live.page == "code" || live.page == "changes") return showListing(live);
    if (live.page == "none") return;
    if (live.kernel) write(Listing::of(live).content());
    const std::unique_ptr<QWidget> page(makeSlidePage(
        live.page, Placing::UnderText, offscreen_.lab(), offscreen_.settings(), player_));
    const QSize size = naturalSizeOf(live.page).scaled(820, 480, Qt::KeepAspectRatio);
    showOffscreen(*page, size, offscreen_.lab());
    const PageSnapshot still(*page, size);
    paper_.picture(still.size(), [&](QPainter& painter) { still.paint(painter); });
  }

  // Draws the diagram at the slide's last moment. The first moment is drawn too if it differs in
  // more than the "step" dial, since it then shows another case and not just an earlier time.
  void showDiagram(const LiveBlock& live) {
    QList<DiagramSettings> moments{live.moments.last()};
    DiagramSettings first = live.moments.first();
    if (first.contains("step")) first["step"] = moments.first()["step"];
    if (first != moments.first()) moments.prepend(live.moments.first());
    for (const DiagramSettings& moment : moments) {
      paper_.picture(DiagramPicture::wholeSize, [&](QPainter& painter) {
        Canvas canvas(painter);
        DiagramPicture::paintWhole(canvas, *live.diagram, live.diagram->frameAt(moment));
      });
    }
  }

  void showListing(const LiveBlock& live) {
    const auto found = live.kernel && !live.isExercise
                           ? offscreen_.lab().simulations.checked(*live.kernel)
                           : nullptr;
    if (live.isExercise) {
      const Exercise& exercise = *required(live.kernel).exercise;
      paper_.paragraph(text::taskOf(exercise) + '\n' + text::limitsOf(exercise));
    }
    write(Listing::of(live).content(found ? found->log.findings : QList<Finding>()));
    if (found) paper_.paragraph(startOfOutput(*found) + '\n' + verdictOnKernel(*found));
  }

  OffscreenLab& offscreen_;
  const Player& player_;
  Paper paper_;
};

}  // namespace

void exportHandout(OffscreenLab& offscreen, const Lesson& lesson, const SlideProgress& pace,
                   const QString& path) {
  Player player(offscreen.lab());
  player.open(lesson);
  Handout handout(offscreen, player);
  playThrough(player, pace, [&] { handout.addSlide(); });
  handout.save(path);
}

}  // namespace gpulab
