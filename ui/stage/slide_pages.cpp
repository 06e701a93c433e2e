#include "ui/stage/slide_pages.h"

#include "ui/lessons/lesson.h"
#include "ui/pages/make_page.h"
#include "ui/stage/kernel_card.h"

namespace gpulab {

QString placeOf(const Live& live) {
  return live.kernel && live.page == "code" ? "kernel" : live.page;
}

QWidget* makeSlidePage(const QString& place, bool underText, Lab& lab, Settings& settings,
                       const Player& player) {
  if (place == "kernel") return new KernelCard(lab, player);
  QWidget* page = makePage(place == "changes" ? "code" : place, lab, settings,
                           {.opensAtMemoryCost = underText,
                            .showsChanges = place == "changes",
                            .besideOpenCl = false,
                            .prefersEndOfCode = place == "code" && underText});

  // Under a hidden parent, a control stays out of sight whatever its page does with it.
  auto* wings = new QWidget(page);
  wings->hide();
  for (QWidget* each : page->findChildren<QWidget*>()) {
    const Omitted omitted = omissionOf(*each);
    if (omitted == Omitted::AwayFromDesk || (underText && omitted == Omitted::UnderText))
      each->setParent(wings);
  }
  return page;
}

QSize naturalSizeOf(const QString& place) {
  if (place == "time" || place == "temperature") return {720, 270};
  if (place == "editor") return {1180, 600};
  if (place == "kernel") return {700, 200};
  if (place == "code" || place == "changes") return {960, 300};
  if (place == "scaling" || place == "data") return {720, 380};
  return {760, 440};
}

}  // namespace gpulab
