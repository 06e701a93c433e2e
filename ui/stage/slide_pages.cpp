#include "ui/stage/slide_pages.h"

#include "ui/lessons/lesson.h"
#include "ui/pages/code/code_view.h"
#include "ui/pages/make_page.h"
#include "ui/stage/kernel_card.h"

namespace gpulab {

QString placeOf(const Live& live) {
  return live.kernel && live.page == "code" ? "kernel" : live.page;
}

QWidget* makeSlidePage(const QString& place, bool underText, Lab& lab, Settings& settings,
                       const Player& player) {
  if (place == "kernel") return new KernelCard(lab, player);
  QWidget* page = makePage(place == "changes" ? "code" : place, lab, settings);
  if (auto* diff = page->findChild<QPushButton*>("diff")) diff->setChecked(place == "changes");
  if (auto* beside = page->findChild<QPushButton*>("besideOpenCl")) beside->setChecked(false);
  const QStringList settledBySlide{"footnote",
                                   "pinned",
                                   "published",
                                   "logAxis",
                                   "scalingFootnote",
                                   "scalingProvenance",
                                   "throughput",
                                   "withCopies",
                                   "dataOrigin",
                                   "dataVariant",
                                   "zoomIn",
                                   "zoomOut",
                                   "explanation",
                                   "puzzle",
                                   "flip",
                                   "threadsVariant",
                                   "why",
                                   "gain",
                                   "codeVariant",
                                   "diff",
                                   "besideOpenCl",
                                   "wholeProgram"};
  if (auto* code = dynamic_cast<CodeView*>(page->findChild<QWidget*>("code"));
      code && place == "code" && underText)
    code->preferEnd();
  // Under a hidden parent, a control stays out of sight whatever its page does with it.
  auto* wings = new QWidget(page);
  wings->hide();
  for (QWidget* each : page->findChildren<QWidget*>()) {
    if (isDeskOnly(*each) || (underText && settledBySlide.contains(each->objectName())))
      each->setParent(wings);
  }
  return page;
}

QSize naturalSizeOf(const QString& place) {
  if (place == "time" || place == "temperature") return {720, 270};
  if (place == "kernel") return {700, 200};
  if (place == "code" || place == "changes") return {960, 300};
  if (place == "scaling" || place == "data") return {720, 380};
  return {760, 440};
}

}  // namespace gpulab
