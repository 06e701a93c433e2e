// The presentation view and its keys. It shows a lesson's slides or, without a lesson, the
// experiment pages in turn.
#pragma once

#include "gpu/problem.h"
#include "ui/style/panel.h"

namespace gpulab {

class SlideControls;
class Lab;
class NotesView;
class Player;
class Settings;
class Sidebar;
class SlideView;
class ZoomView;

class Stage : public Panel {
  Q_OBJECT

 public:
  Stage(Lab& lab, Settings& settings, Player& player);

  // Shows a page in place of the slide, until the next turn. Empty goes back to the slide.
  void showPage(const QString& place);
  QString page() const;
  // Presents the pages, starting at `first`. An open lesson is ignored until its player next moves.
  void presentPages(const QString& first);
  // Shows the speaker's notes in a window that fills this display. Null hides that window.
  void showNotesOn(QScreen* display);
  // Shows a message in the footer until the next slide.
  void say(const QString& text);

 Q_SIGNALS:
  void leaveWanted();
  void presentWanted();

 protected:
  void refresh() override;
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void bindKeys();
  void turn(int by);
  void escape();
  void toggleParameters();
  void toggleRecording();
  void layOut();
  QString trouble() const;
  QString hint() const;

  Lab& lab_;
  Player& player_;
  SlideView* slide_;
  SlideControls* corner_;
  Sidebar* sidebar_;
  ZoomView* parameters_;
  NotesView *notes_, *notesWindow_;
  QFrame* blank_ = new QFrame(this);
  std::optional<Problem> problem_;
  QString footerMessage_;
  // The text with which the editor's draft started. If that is the slide's kernel, pressing E again
  // returns to the edited draft instead of replacing it.
  QString initialDraftText_;
  bool inLesson_ = false;
};

}  // namespace gpulab
