#include "ui/doctor/doctor_dialog.h"

#include <QGuiApplication>
#include <QScreen>
#include <QVBoxLayout>

#include "ui/style/theme.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

Diagnosis ofDisplays() {
  QStringList names;
  for (const QScreen* screen : QGuiApplication::screens()) names << displayDescription(*screen);
  const bool two = names.size() > 1;
  return {"displays", two ? Diagnosis::State::Ok : Diagnosis::State::Missing, Tr::tr("Displays"),
          sentences({names.join(", ") + '.',
                     two ? QString()
                         : Tr::tr("For notes beside the slides, extend the desktop to the "
                                  "projector instead of mirroring it.")})};
}

}  // namespace

DoctorDialog::DoctorDialog(OffscreenLab& offscreen, const Lesson& open, QWidget* parent)
    : QDialog(parent), offscreen_(offscreen) {
  setWindowTitle(Tr::tr("Check this machine"));
  setModal(true);
  resize(760, 560);
  if (!open.slides.isEmpty()) lessons_ << open;
  for (const QString& id : builtInLessons().mid(1)) {
    if (id != open.id) lessons_ << openLesson(id);
  }
  for (const Lesson& lesson : std::as_const(lessons_))
    choice_->addItem(lesson.title.left(80), lesson.id);
  choice_->setAccessibleName(Tr::tr("Lessons"));
  list_->setObjectName("diagnoses");
  list_->setAccessibleName(windowTitle());
  list_->setWordWrap(true);
  list_->setSpacing(3);
  list_->setResizeMode(QListView::Adjust);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  check_->setText(Tr::tr("Check its slides"));
  close_->setText(Tr::tr("Close"));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(20, 16, 20, 16);
  column->addWidget(headline_);
  column->addWidget(list_, 1);
  column->addLayout(makeRow({choice_, check_, nullptr, close_}));
  connect(close_, &QPushButton::clicked, this, &QDialog::reject);
  connect(check_, &QPushButton::clicked, this, [this] { work([this] { return checkLesson(); }); });
}

void DoctorDialog::consult() {
  show();
  work([this] {
    const QList<Diagnosis> found = examineMachine(offscreen_.lab()) << ofDisplays();
    for (const Diagnosis& each : found) add(each);
    machineRows_ = list_->count();
    return std::ranges::count(found, Diagnosis::State::Failed, &Diagnosis::state) > 0
               ? Tr::tr("Something here does not work; the recordings still do")
               : Tr::tr("Nothing is broken. Now check a lesson's slides");
  });
  if (isVisible()) exec();
}

void DoctorDialog::work(const std::function<QString()>& examine) {
  check_->setEnabled(false);
  headline_->setText(Tr::tr("Checking…"));
  try {
    headline_->setText(examine());
  } catch (const Stopped&) {
    return;
  }
  check_->setEnabled(true);
  check_->setFocus();
}

QString DoctorDialog::checkLesson() {
  while (list_->count() > machineRows_) delete list_->item(machineRows_);
  int failed = 0;
  examineLesson(
      offscreen_, lessons_[choice_->currentIndex()], [this](int) { return isVisible(); },
      [&](const Diagnosis& each) {
        failed += each.state == Diagnosis::State::Failed;
        add(each);
        list_->scrollToBottom();
      });
  return verdictOnSlides(failed);
}

void DoctorDialog::add(const Diagnosis& diagnosis) {
  auto* item = new QListWidgetItem(diagnosis.line(), list_);
  if (diagnosis.state == Diagnosis::State::Failed) item->setForeground(Theme::current().bad);
}

}  // namespace gpulab
