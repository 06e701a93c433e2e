#include "ui/stage/stage.h"

#include <QKeyEvent>
#include <QScreen>
#include <QShortcut>

#include "gpu/required.h"
#include "ui/lessons/player.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/pages/make_page.h"
#include "ui/sidebar/sidebar.h"
#include "ui/stage/notes_view.h"
#include "ui/stage/slide_controls.h"
#include "ui/stage/slide_view.h"
#include "ui/stage/zoom_view.h"
#include "ui/state/lab.h"
#include "ui/text/language.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {

Stage::Stage(Lab& lab, Settings& settings, Player& player)
    : lab_(lab),
      player_(player),
      slide_(new SlideView(lab, settings, player)),
      corner_(new SlideControls(lab, player)),
      sidebar_(new Sidebar(lab)),
      parameters_(new ZoomView(sidebar_, {280, 600})),
      notes_(new NotesView(player)),
      notesWindow_(new NotesView(player)) {
  setObjectName("stage");
  setFocusPolicy(Qt::StrongFocus);
  for (QWidget* child : std::initializer_list<QWidget*>{slide_, parameters_, notes_})
    child->setParent(this);
  // The notes window takes no focus, so that the clicker's keys go on reaching the slides.
  notesWindow_->setParent(this, Qt::Tool | Qt::WindowDoesNotAcceptFocus);
  notesWindow_->setAttribute(Qt::WA_ShowWithoutActivating);
  notesWindow_->setObjectName("notesWindow");
  blank_->setObjectName("blank");
  blank_->setCursor(Qt::BlankCursor);
  for (QWidget* child : std::initializer_list<QWidget*>{parameters_, notes_, blank_}) child->hide();
  slide_->setCorner(corner_);
  bindKeys();

  connect(corner_->back, &QPushButton::clicked, this, [this] { turn(-1); });
  connect(corner_->forward, &QPushButton::clicked, this, [this] { turn(1); });
  connect(corner_->leave, &QPushButton::clicked, this, &Stage::leaveWanted);
  connect(&player, &Player::changed, this, &Panel::markStale);
  connect(&player, &Player::moved, this, [this] {
    problem_.reset();
    footerMessage_.clear();
    inLesson_ = player_.slide() != nullptr;
    if (inLesson_) showPage({});
  });
  connect(&lab, &Lab::started, this, [this] { problem_.reset(); });
  connect(&lab, &Lab::failed, this, [this](const Problem& problem) {
    problem_ = problem;
    markStale();
  });
  connect(&lab.document, &EditorDocument::replaced, this,
          [this] { initialDraftText_ = lab_.document.draft().text(); });
  connect(&lab, &Lab::pageWanted, this, &Stage::showPage);
}

void Stage::bindKeys() {
  const auto bind = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys(keys);
    connect(shortcut, &QShortcut::activated, this, act);
    // With two keyboard layouts installed, one press can match both the Latin and the Russian key.
    connect(shortcut, &QShortcut::activatedAmbiguously, this, act);
  };
  // The letter on the same key of a Russian keyboard.
  const auto russian = [](char16_t letter) { return QKeySequence(letter); };
  bind({Qt::Key_PageDown}, [this] { turn(1); });
  bind({Qt::Key_PageUp}, [this] { turn(-1); });
  bind({Qt::Key_Escape}, [this] { escape(); });
  bind({Qt::Key_F5}, [this] {
    // One button of many clickers sends F5 and Escape in turn, to start and to end a show.
    const bool showsSlide = inLesson_ && page().isEmpty() && parameters_->isHidden();
    if (showsSlide && !window()->isFullScreen()) return Q_EMIT presentWanted();
    if (!showsSlide || (player_.slide() && player_.slide()->live)) sidebar_->run();
  });
  bind({Qt::Key_P, russian(u'З')}, [this] { toggleParameters(); });
  bind({Qt::Key_R, russian(u'К')}, [this] { toggleRecording(); });
  bind({Qt::Key_B, russian(u'И'), Qt::Key_Period, russian(u'Ю')}, [this] {
    blank_->setVisible(blank_->isHidden());
    blank_->raise();
  });
  bind({Qt::Key_N, russian(u'Т')}, [this] {
    notes_->setVisible(notes_->isHidden());
    layOut();
  });
  bind({Qt::Key_E, russian(u'У')}, [this] {
    const Slide* slide = inLesson_ ? player_.slide() : nullptr;
    const KernelFile* kernel = slide ? slide->kernel() : nullptr;
    const bool bringsCode = kernel && kernel->text != initialDraftText_;
    bringsCode ? startKernel(lab_, this, kernel->text) : showPage("editor");
  });
  bind({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
       [this] { slide_->setZoom(slide_->zoom() * 1.15); });
  bind({Qt::CTRL | Qt::Key_Minus}, [this] { slide_->setZoom(slide_->zoom() / 1.15); });
  bind({Qt::CTRL | Qt::Key_0}, [this] { slide_->setZoom(1); });
  for (int index = 0; index < pageIds().size(); ++index)
    bind({Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)},
         [this, index] { showPage(pageIds()[index]); });
}

// These keys are not QShortcuts, since a control that has the focus must get them first.
void Stage::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
      return turn(1);
    case Qt::Key_Left:
    case Qt::Key_Up:
      return turn(-1);
    case Qt::Key_Home:
    case Qt::Key_End:
      if (inLesson_) player_.go(event->key() == Qt::Key_Home ? 0 : Lesson::mostSlides);
      return;
    default:
      Panel::keyPressEvent(event);
  }
}

void Stage::showPage(const QString& place) {
  slide_->showPage(place);
  markStale();
}

void Stage::presentPages(const QString& first) {
  inLesson_ = false;
  problem_.reset();
  showPage(first);
}

QString Stage::page() const { return slide_->page(); }

void Stage::turn(int by) {
  if (!blank_->isHidden()) return blank_->hide();
  setFocus();
  if (!inLesson_) {
    const QStringList places = pageIds() << "temperature";
    return showPage(
        places[(std::max<int>(0, places.indexOf(page())) + by + places.size()) % places.size()]);
  }
  if (page().isEmpty()) return by > 0 ? player_.next() : player_.previous();
  player_.go(player_.index(), player_.answer());
}

// Each press undoes one thing: the blank screen, a run, the parameters, a page that covers the
// slide, and at last the stage itself.
void Stage::escape() {
  if (!blank_->isHidden()) return blank_->hide();
  if (lab_.busy()) return lab_.stop();
  if (!parameters_->isHidden()) return toggleParameters();
  inLesson_ && !page().isEmpty() ? turn(-1) : Q_EMIT leaveWanted();
}

void Stage::toggleParameters() {
  parameters_->setVisible(parameters_->isHidden());
  layOut();
  if (parameters_->isHidden()) return setFocus();
  parameters_->focusContent();
  sidebar_->focusParameters();
}

void Stage::toggleRecording() {
  lab_.runs.fallBack(!lab_.devices.hasFallenBack());
  problem_.reset();
  if (page().isEmpty()) player_.replay();
}

void Stage::showNotesOn(QScreen* display) {
  notesWindow_->hide();
  if (!display) return;
  notesWindow_->restartClock();
  notesWindow_->setScreen(display);
  notesWindow_->setGeometry(display->availableGeometry().marginsRemoved({40, 60, 40, 40}));
  notesWindow_->show();
}

void Stage::say(const QString& text) {
  footerMessage_ = text;
  markStale();
}

QString Stage::trouble() const {
  if (const auto& error = player_.reloadError(); inLesson_ && error) return text::describe(*error);
  const auto failed =
      std::ranges::find(lab_.history.report().results, Status::Failed, &Result::status);
  QString text = problem_ ? text::describe(*problem_, lab_.selection.experiment()) : QString();
  if (!page().isEmpty() && failed != lab_.history.report().results.end())
    text = text::describe(required(failed->reason));
  if (text.isEmpty() && page().isEmpty() && player_.slide() && !player_.hidesAnswer() &&
      player_.settled())
    text = player_.unmetExpectations().value(0);
  const bool ofKernel =
      page().isEmpty() && player_.slide() && (!player_.slide()->live || player_.slide()->kernel());
  return text.isEmpty() || ofKernel || lab_.devices.hasFallenBack()
             ? text
             : sentences({Tr::tr("R shows the recording."), text});
}

void Stage::refresh() {
  setAccessibleName(Tr::tr("Slides"));
  // A built-in lesson has a file for each language, so reload it after a change of language.
  if (player_.slide() && player_.lesson().isBuiltIn() &&
      !player_.lesson().path.contains("." + Language::current() + "."))
    player_.reload();
  const QString alarm = trouble();
  slide_->setNotice(alarm.isEmpty() ? hint() : alarm, !alarm.isEmpty());
}

// What the footer says while nothing is wrong. If this is empty, it shows the figures' provenance.
QString Stage::hint() const {
  if (!footerMessage_.isEmpty()) return footerMessage_;
  if (lab_.runs.running()) return Tr::tr("Running… Esc stops it, and R shows the recording.");
  if (lab_.devices.hasFallenBack())
    return Tr::tr("Every time here is recorded on %1. R goes back.")
        .arg(lab_.devices.current()->name);
  if (inLesson_ && !page().isEmpty()) return Tr::tr("PgDn goes back to the slide.");
  if (inLesson_ && player_.index() > 0) return {};
  const QString origin = inLesson_ && player_.slide() ? player_.provenance() : QString();
  return Tr::tr("PgDn next · P parameters · F5 run · N notes and keys · Esc leave") +
         (origin.isEmpty() ? origin : " · " + origin);
}

void Stage::showEvent(QShowEvent* event) {
  blank_->hide();
  setFocus();
  Panel::showEvent(event);
}

void Stage::resizeEvent(QResizeEvent*) { layOut(); }

void Stage::layOut() {
  QRect room = rect();
  blank_->setGeometry(room);
  const double scale = std::min(height() / 680.0, width() / 1000.0);
  parameters_->setGeometry(0, 0, qRound(280 * scale), height());
  parameters_->setScales(scale, 1);
  if (!parameters_->isHidden()) room.setLeft(parameters_->width());
  const int notes = std::max(190, height() / 4);
  notes_->setGeometry(room.left(), height() - notes, room.width(), notes);
  if (!notes_->isHidden()) room.setHeight(height() - notes);
  slide_->setGeometry(room);
}

}  // namespace gpulab
