#include "ui/window/pages.h"

#include <QShortcut>
#include <QStackedLayout>
#include <QTabBar>

#include "ui/pages/code/code_page.h"
#include "ui/pages/make_page.h"
#include "ui/pages/time/exercise_times_page.h"
#include "ui/state/lab.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"
#include "ui/window/banner.h"

namespace gpulab {

Pages::Pages(Lab& lab, Settings& settings, Banner& banner)
    : lab_(lab),
      tabs_(new QTabBar),
      stack_(new QStackedLayout),
      banner_(banner),
      code_(new CodePage(lab)),
      time_(makePage("time", lab, settings)) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(16, 6, 16, 14);
  column->setSpacing(8);
  column->addLayout(makeRow({tabs_, noGpu_}));
  column->addLayout(stack_, 1);
  noGpu_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

  auto* time = new QWidget;
  auto* cards = new QVBoxLayout(time);
  cards->setContentsMargins({});
  cards->setSpacing(10);
  cards->addWidget(time_, 1);
  QWidget* temperature = makePage("temperature", lab, settings);
  temperature->setFixedHeight(164);
  cards->addWidget(temperature);
  stack_->addWidget(time);
  for (const QString& id : pageIds().mid(1))
    stack_->addWidget(id == "code" ? code_ : makePage(id, lab, settings));
  for (const auto kind : {ExerciseTimesPage::Kind::Bars, ExerciseTimesPage::Kind::Lines})
    stack_->addWidget(new ExerciseTimesPage(lab.exerciseTimer, kind));
  connect(&lab.exerciseTimer, &ExerciseTimer::changed, this, &Pages::raisePage);

  tabs_->setObjectName("tabs");
  tabs_->setDrawBase(false);
  tabs_->setUsesScrollButtons(false);
  for (int index = 0; index < pageIds().size(); ++index) {
    tabs_->addTab({});
    connect(new QShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this),
            &QShortcut::activated, this, [this, index] { tabs_->setCurrentIndex(index); });
  }
  connect(tabs_, &QTabBar::currentChanged, this, [this, &settings](int index) {
    raisePage();
    settings.setPage(pageIds()[index]);
    Q_EMIT changed();
  });
  showPage(settings.page());
  follow(lab.devices);
}

QStringList Pages::places() { return pageIds() + CodePage::sections().mid(1); }

void Pages::showPage(const QString& place) {
  const bool onCode = CodePage::sections().contains(place);
  if (onCode) code_->showSection(place);
  tabs_->setCurrentIndex(std::max<int>(0, pageIds().indexOf(onCode ? "code" : place)));
}

void Pages::raisePage() {
  const qsizetype standIn =
      lab_.exerciseTimer.times() ? QStringList{"time", "scaling"}.indexOf(page()) : -1;
  stack_->setCurrentIndex(standIn < 0 ? tabs_->currentIndex()
                                      : static_cast<int>(pageIds().size() + standIn));
}

QString Pages::page() const { return pageIds()[tabs_->currentIndex()]; }

QString Pages::place() const { return page() == "code" ? code_->section() : page(); }

QWidget& Pages::current() const {
  return stack_->currentIndex() == 0 ? *time_ : *stack_->currentWidget();
}

void Pages::refresh() {
  tabs_->setAccessibleName(Tr::tr("Pages"));
  for (int index = 0; index < tabs_->count(); ++index)
    tabs_->setTabText(index, titleOfPage(pageIds()[index]));

  const std::optional<Problem>& reason = lab_.devices.list().whyNoCuda;
  const bool showsRecordings =
      lab_.devices.current() && lab_.devices.current()->kind == DeviceKind::Recorded;
  noGpu_->setText(reason && showsRecordings
                      ? Tr::tr("No NVIDIA GPU is available, so GPU figures come from recordings")
                      : QString());
  // Hide the note if it would wrap and push the page down. The device box says the same.
  const QSize tabs = tabs_->sizeHint();
  noGpu_->setVisible(noGpu_->heightForWidth(width() - tabs.width() - 40) <= tabs.height());
  noGpu_->setToolTip(reason ? asToolTip(text::describe(*reason)) : QString());
  // Having no card is normal, but a card that does not work is reported once in the banner.
  if (reason && reason->code != Code::NoDriver && !std::exchange(toldOfDriver_, true))
    banner_.tell(*reason);
}

}  // namespace gpulab
