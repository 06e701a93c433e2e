#pragma once

#include "gpu/problem.h"
#include "ui/style/panel.h"

namespace gpulab {

class Corner;
class Lab;
class NotesView;
class Player;
class Settings;
class Sidebar;
class SlideView;
class Zoomed;

// What the audience sees, and the keys that work it: a lesson or, without one, the pages in turn.
class Stage : public Panel {
  Q_OBJECT

 public:
  Stage(Lab& lab, Settings& settings, Player& player);

  // In place of the slide, until the next key. Empty goes back to the slide.
  void showPage(const QString& place);
  QString page() const;
  // Without the lesson, if one is open, until that next moves.
  void presentPages(const QString& first);
  // In a window that fills this display. Null puts them away.
  void showNotesOn(QScreen* display);
  // At the foot, until the next slide.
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

  Lab& lab_;
  Player& player_;
  SlideView* slide_;
  Corner* corner_;
  Sidebar* sidebar_;
  Zoomed* parameters_;
  NotesView *notes_, *notesWindow_;
  QFrame* blank_ = new QFrame(this);
  std::optional<Problem> problem_;
  QString said_;
  // Editing the same slide again goes on with the changes.
  QString draftBegunAs_;
  bool inLesson_ = false;
};

}  // namespace gpulab
