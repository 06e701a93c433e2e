#include "ui/stage/slide_view.h"

#include <QFileInfo>

#include "gpu/required.h"
#include "ui/lessons/listing.h"
#include "ui/lessons/player.h"
#include "ui/lessons/slide_text.h"
#include "ui/pages/make_page.h"
#include "ui/stage/code_card.h"
#include "ui/stage/slide_pages.h"
#include "ui/stage/zoom_view.h"
#include "ui/state/lab.h"
#include "ui/text/counts.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Whether to show the listing beside the slide's question: only if the question is about code that
// the slide's own text does not already show.
bool asksAboutListing(const Slide& slide) {
  const LiveBlock& live = required(slide.live);
  const bool isOfCode = live.kernel || live.diagram || live.lines ||
                        QStringList{"code", "changes", "threads"}.contains(live.page);
  return isOfCode && !slide.before.contains("```") && !Listing::of(live).lines.isEmpty();
}

}  // namespace

SlideView::SlideView(Lab& lab, Settings& settings, Player& player)
    : lab_(lab),
      settings_(settings),
      player_(player),
      title_(new SlideText("slideTitle")),
      before_(new SlideText("slideText")),
      after_(new SlideText("slideAnswer")),
      question_(new SlideText("slideQuestion")),
      code_(new CodeCard(lab, player)) {
  setObjectName("slide");
  for (QWidget* child : std::initializer_list<QWidget*>{title_, before_, after_, foot_, code_})
    child->setParent(this);
  question_->setParent(questionPanel_);
  setLook(questionPanel_, "curtain");
  setLook(rule_, "underline");
  connect(&player, &Player::changed, this, &Panel::markStale);
}

void SlideView::showPage(const QString& place) {
  place_ = place;
  markStale();
}

void SlideView::setZoom(double zoom) {
  zoom_ = std::clamp(zoom, 0.6, 2.5);
  markStale();
}

void SlideView::setCorner(QWidget* corner) {
  corner_ = corner;
  corner->setParent(this);
}

void SlideView::setNotice(const QString& notice, bool alarming) {
  notice_ = notice;
  alarming_ = alarming;
  markStale();
}

double SlideView::unit() const {
  return std::max(0.3, std::min(height() / 720.0, width() / 1024.0));
}

QString SlideView::pageTitle() const {
  if (place_ == "editor") return titleOfPage(place_);
  const Experiment& experiment = lab_.selection.experiment();
  return translated(experiment.name) + " · " +
         text::sizeOf(experiment, lab_.selection.parameters()) + " · " + titleOfPage(place_);
}

// The slide is null while a page is shown by itself.
void SlideView::setTexts(const Slide* slide) {
  const bool hidden = slide && player_.hidesAnswer();
  QMap<QString, QString> figures = slide ? player_.figures() : QMap<QString, QString>();
  for (auto [quote, text] : figures.asKeyValueRange()) {
    if (hidden && !quote.startsWith("set ")) text = "?";
  }
  const QString folder = QFileInfo(player_.lesson().path).path();
  const QString question = slide && slide->live ? slide->live->question : QString();
  // The leading word joiner stops Markdown from reading a title such as "1. Indices" as a list.
  title_->setContent({.markdown = QChar(0x2060) + (slide ? slide->title : pageTitle()),
                      .figures = figures,
                      .folder = folder,
                      .bold = true});
  const QString asked = !question.isEmpty() && !hidden ? "\n**" + question + "**" : QString();
  before_->setContent({slide ? slide->before + asked : QString(), figures, folder});
  after_->setContent({slide && !hidden ? slide->after : QString(), figures, folder});
  question_->setContent({.markdown = hidden ? question : QString(),
                         .figures = figures,
                         .folder = folder,
                         .bold = true,
                         .centred = true});
}

void SlideView::refresh() {
  const Slide* slide = place_.isEmpty() ? player_.slide() : nullptr;
  const bool hidden = slide && player_.hidesAnswer();
  setTexts(slide);
  questionPanel_->setVisible(hidden);
  const QString place = !slide                   ? place_
                        : slide->live && !hidden ? placeOf(*slide->live)
                                                 : QString();
  code_->setVisible(hidden ? asksAboutListing(*slide) : place == "listing");
  showLive(place == "listing" ? QString() : place);
  foot_->setText(notice_.isEmpty() && slide ? player_.provenance() : notice_);
  setLook(foot_, alarming_ ? "bad" : "muted");
  layOut();
  if (!cutsText() || alarming_) return;
  foot_->setText(Tr::tr("Not all of the text fits this slide."));
  setLook(foot_, "bad");
}

QList<const SlideText*> SlideView::textsInSight() const {
  QList<const SlideText*> texts{title_, before_, after_, question_};
  if (!code_->isHidden()) texts << &code_->listing();
  texts.removeIf([](const SlideText* each) { return each->plainText().isEmpty(); });
  return texts;
}

bool SlideView::cutsText() const { return std::ranges::any_of(textsInSight(), &SlideText::isCut); }

bool SlideView::isHardToRead() const {
  constexpr double smallest = 19;
  return std::ranges::any_of(textsInSight(), [this](const SlideText* each) {
    return each->pixelSize() < smallest * unit();
  });
}

bool SlideView::isTextAlone() const {
  return !live_ && code_->isHidden() && questionPanel_->isHidden();
}

void SlideView::showLive(const QString& place) {
  const bool wanted = !place.isEmpty() && place != "none";
  const std::pair key(place, place_.isEmpty() ? Placing::UnderText : Placing::Alone);
  if (wanted && !pages_.contains(key)) {
    pages_[key] = new ZoomView(makeSlidePage(place, key.second, lab_, settings_, player_),
                               naturalSizeOf(place));
    pages_[key]->setParent(this);
  }
  ZoomView* const live = wanted ? pages_[key] : nullptr;
  tall_ = wanted && naturalSizeOf(place).width() < 2 * naturalSizeOf(place).height();
  const bool opensEditor = place_ == "editor" && live != live_ && player_.slide();
  if (ZoomView* earlier = std::exchange(live_, live); earlier && earlier != live) {
    // Move the focus first, or hiding would pass it to a control that takes the arrow keys.
    if (earlier->hasFocus()) parentWidget()->setFocus();
    earlier->hide();
  }
  if (live) live->show();
  if (opensEditor) live->focusChild("editor");
}

void SlideView::resizeEvent(QResizeEvent*) { layOut(); }

void SlideView::layOut() {
  const double u = unit();
  QRect room = rect().marginsRemoved(QMarginsF(30 * u, 18 * u, 30 * u, 6 * u).toMargins());
  const QString type = QString("* { font-size: %1px; }").arg(qRound(16 * u));
  for (QWidget* widget : {static_cast<QWidget*>(foot_), corner_}) {
    if (widget && widget->styleSheet() != type) widget->setStyleSheet(type);
  }
  const int cornerWidth = corner_ ? corner_->sizeHint().width() : 0;
  const int footWidth = room.width() - cornerWidth - qRound(16 * u);
  const int footHeight = std::clamp<int>(foot_->heightForWidth(footWidth), 34 * u, 80 * u);
  const QRect foot(room.left(), room.bottom() - footHeight, footWidth, footHeight);
  foot_->setGeometry(foot);
  if (corner_)
    corner_->setGeometry(room.right() - cornerWidth, foot.top(), cornerWidth + 1, footHeight);
  room.setBottom(foot.top() - qRound(4 * u));

  const bool alone = isTextAlone();
  const bool opening = alone && player_.index() == 0 && place_.isEmpty();
  if (alone) room.adjust(24 * u, (opening ? 170 : 22) * u, -24 * u, 0);
  const double titleSize = opening ? 52 : !place_.isEmpty() ? 24 : alone ? 38 : 32;
  const int title = title_->fit(
      {room.width(), qRound((alone ? 2.6 : 1.55) * titleSize * u * zoom_)}, titleSize * u * zoom_);
  title_->setGeometry(room.left(), room.top(), room.width(), title);
  rule_->setGeometry(room.left(), room.top() + title + qRound(10 * u), alone ? qRound(90 * u) : 0,
                     qRound(5 * u));
  room.setTop(room.top() + title + qRound((alone ? 42 : 8) * u));
  if (!questionPanel_->isHidden()) layOutQuestion(room);
  layOutBody(questionPanel_->isHidden()
                 ? room
                 : room.adjusted(0, 0, 0, -questionPanel_->height() - qRound(10 * u)));
}

// Puts the question at the bottom of `room`, and leaves most of the height to any code or table.
void SlideView::layOutQuestion(QRect room) {
  const QString text = player_.slide() ? player_.slide()->before : QString();
  const bool needsRoom = !code_->isHidden() || text.contains("```") || text.contains('|');
  room.setTop(room.bottom() - qRound((needsRoom ? 0.2 : 0.6) * room.height()));
  questionPanel_->setGeometry(room);
  const QSize inside(room.width() * 9 / 10, room.height() * 9 / 10);
  const int asked = question_->fit(inside, (needsRoom ? 36 : 42) * unit() * zoom_);
  question_->setGeometry(room.width() / 20, (room.height() - asked) / 2, inside.width(), asked);
}

void SlideView::layOutBody(QRect room) {
  const double u = unit();
  const bool alone = !live_ && code_->isHidden();
  const bool beside = tall_ && place_.isEmpty() && 2 * width() > 3 * height();
  const int gap = qRound((alone || beside ? 20 : 8) * u);
  const QSize column(
      beside ? qRound(0.27 * room.width() * std::min(zoom_, 1.5)) : room.width(),
      alone || beside
          ? room.height()
          : std::min(room.height() / 2, qRound(room.height() * zoom_ / (tall_ ? 4.2 : 3.4))));
  SlideText::fitTogether({before_, after_}, column, (alone ? 34 : 25) * u * zoom_, gap);
  const int first = before_->fittedHeight();
  const int second = after_->fittedHeight();
  before_->setGeometry(room.left(), room.top(), column.width(), first);
  const int below = room.top() + (first > 0 ? first + gap : 0);
  after_->setGeometry(room.left(), alone || beside ? below : room.bottom() - second + 1,
                      column.width(), second);
  if (beside && first + second > 0) room.setLeft(room.left() + column.width() + gap);
  if (!beside) room.adjust(0, below - room.top(), 0, second > 0 ? -second - gap : 0);
  if (live_) {
    live_->setGeometry(room);
    live_->setScales(2.4 * u, zoom_);
  }
  code_->setGeometry(room);
  code_->setScale(u * zoom_);
}

}  // namespace gpulab
