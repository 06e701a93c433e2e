#pragma once

#include <QMap>

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class CodeCard;
class Lab;
class Player;
class Settings;
class SlideText;
class Zoomed;

// The current slide with its live page, or a page alone, in proportion to its own size.
class SlideView : public Panel {
 public:
  SlideView(Lab& lab, Settings& settings, Player& player);

  // Shows this page in place of the slide. Empty goes back to the slide.
  void showPage(const QString& place);
  const QString& page() const { return place_; }
  void setZoom(double zoom);
  double zoom() const { return zoom_; }
  // It stands at the foot, on the right.
  void setCorner(QWidget* corner);
  // In place of the foot's own text, unless it is empty.
  void setNotice(const QString& notice, bool alarming);

  // As it is laid out now: whether text is out of sight, and whether any is too small for a hall.
  bool cutsText() const;
  bool isHardToRead() const;

 protected:
  void refresh() override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  // The pixels that stand for one of a 720-line display.
  double unit() const;
  void showLive(const QString& place);
  void layOut();
  void layOutBody(QRect room);
  void layOutQuestion(QRect room);
  QList<const SlideText*> textsInSight() const;
  bool isTextAlone() const;

  Lab& lab_;
  Settings& settings_;
  Player& player_;
  QString place_, notice_;
  bool alarming_ = false, tall_ = false;
  double zoom_ = 1;
  SlideText *title_, *before_, *after_, *question_;
  QFrame* rule_ = new QFrame(this);
  QFrame* curtain_ = new QFrame(this);
  QLabel* foot_ = makeParagraph("muted", "slideFoot");
  QWidget* corner_ = nullptr;
  QMap<std::pair<QString, bool>, Zoomed*> pages_;  // By place, and whether under a slide's text.

  Zoomed* live_ = nullptr;
  CodeCard* code_;
};

}  // namespace gpulab
