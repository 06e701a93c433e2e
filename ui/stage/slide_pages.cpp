#include "ui/stage/slide_pages.h"

#include "ui/diagrams/live/live_diagram.h"
#include "ui/diagrams/timeline_diagram.h"
#include "ui/lessons/listing.h"
#include "ui/lessons/player.h"
#include "ui/pages/make_page.h"
#include "ui/pages/threads/threads_page.h"

namespace gpulab {
namespace {

constexpr QLatin1StringView diagramPrefix("diagram:");

// Null unless the place is a diagram's.
const DiagramKind* diagramAt(const QString& place) {
  return place.startsWith(diagramPrefix) ? diagramKindNamed(place.mid(diagramPrefix.size()))
                                         : nullptr;
}

// Calls `show` now, and whenever the player moves or steps, if the current slide uses that place.
// It is not called on other changes, which would undo what the lecturer did to the widget.
void followMoments(QWidget* widget, const QString& place, const Player& player,
                   const std::function<void(const LiveBlock&)>& show) {
  const auto update = [=, &player] {
    const Slide* slide = player.slide();
    if (slide && slide->live && placeOf(*slide->live) == place) show(*slide->live);
  };
  QObject::connect(&player, &Player::stepped, widget, update);
  update();
}

QWidget* makeWholePage(const QString& place, bool underText, Lab& lab, Settings& settings,
                       const Player& player) {
  if (const DiagramKind* kind = diagramAt(place)) {
    auto* diagram = new LiveDiagram(*kind);
    followMoments(diagram, place, player, [diagram, &player](const LiveBlock&) {
      diagram->picture().change(player.moment());
    });
    return diagram;
  }
  if (place == "timeline") {
    auto* timeline = new TimelineDiagram;
    followMoments(timeline, place, player, [timeline](const LiveBlock& live) {
      timeline->setRows(TimelineRows::of(*live.timeline).onlyStreams());
    });
    return timeline;
  }
  QWidget* page = makePage(place == "changes" ? "code" : place, lab, settings,
                           {.explainsGains = !underText,
                            .opensAtMemoryCost = underText,
                            .showsChanges = place == "changes",
                            .besideOpenCl = false,
                            .prefersEndOfCode = place == "code" && underText});
  if (auto* threads = dynamic_cast<ThreadsPage*>(page); threads && underText)
    followMoments(page, place, player,
                  [threads, &player](const LiveBlock&) { threads->showMoment(player.moment()); });
  return page;
}

}  // namespace

QString placeOf(const LiveBlock& live) {
  if (live.diagram) return diagramPrefix + live.diagram->id;
  // A whole long kernel is better scrolled than shrunk.
  constexpr int longestListing = 24;
  const bool isListed =
      (live.page == "code" || live.page == "changes") &&
      (live.kernel || live.lines || Listing::of(live).lines.size() <= longestListing);
  return isListed ? "listing" : live.page;
}

QWidget* makeSlidePage(const QString& place, Placing placing, Lab& lab, Settings& settings,
                       const Player& player) {
  const bool underText = placing == Placing::UnderText;
  QWidget* page = makeWholePage(place, underText, lab, settings, player);
  // Omitted controls move to a hidden parent, so they stay invisible even if the page shows them.
  auto* hiddenParent = new QWidget(page);
  hiddenParent->hide();
  for (QWidget* each : page->findChildren<QWidget*>()) {
    const Omitted omitted = omissionOf(*each);
    // The temperature chart keeps its caption, which says where it was recorded. The slide's footer
    // does not say that.
    const bool isCaption = omitted == Omitted::FromPictures ||
                           (each->property("look") == "small" && place != "temperature");
    if (omitted == Omitted::FromSlidesAndPictures ||
        (underText && (omitted == Omitted::UnderText || isCaption)))
      each->setParent(hiddenParent);
  }
  return page;
}

QSize naturalSizeOf(const QString& place) {
  if (diagramAt(place)) return {700, 240};
  if (place == "timeline") return {500, 160};
  if (place == "time" || place == "temperature") return {740, 210};
  if (place == "editor") return {860, 520};
  if (place == "code" || place == "changes") return {960, 300};
  if (place == "scaling" || place == "data") return {580, 330};
  if (place == "roofline") return {600, 360};
  return {760, 440};
}

}  // namespace gpulab
