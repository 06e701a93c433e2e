// Lays out the current slide (title, text, live page and footer), or one page by itself. Fonts and
// margins scale with the widget's size.
#pragma once

#include <QMap>

#include "ui/stage/slide_pages.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class CodeCard;
class Lab;
class Player;
class Settings;
class SlideText;
class ZoomView;
struct Slide;

class SlideView : public Panel {
 public:
  SlideView(Lab& lab, Settings& settings, Player& player);

  // Shows this page in place of the slide. Empty goes back to the slide.
  void showPage(const QString& place);
  const QString& page() const { return place_; }
  void setZoom(double zoom);
  double zoom() const { return zoom_; }
  // Adopts the widget, and places it at the right end of the footer.
  void setCorner(QWidget* corner);
  // Shows the notice in the footer. With an empty notice, the footer shows the figures' provenance.
  void setNotice(const QString& notice, bool alarming);

  // These two check the current layout: whether any text is cut off, and whether any is too small
  // to read in a lecture hall.
  bool cutsText() const;
  bool isHardToRead() const;

 protected:
  void refresh() override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  // The scale factor for all sizes, which are written for a slide of at least 1024×720 pixels.
  double unit() const;
  void setTexts(const Slide* slide);
  QString pageTitle() const;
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
  QFrame* questionPanel_ = new QFrame(this);
  QLabel* foot_ = makeParagraph("muted", "slideFoot");
  QWidget* corner_ = nullptr;
  QMap<std::pair<QString, Placing>, ZoomView*> pages_;

  ZoomView* live_ = nullptr;
  CodeCard* code_;
};

}  // namespace gpulab
