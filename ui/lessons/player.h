// Plays a lesson on a Lab: keeps the current slide and step, makes the Lab run what the slide
// names, and supplies the figures for its text.
#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include "gpu/problem.h"
#include "gpu/required.h"
#include "ui/lessons/lesson.h"

namespace gpulab {

class Lab;
struct Check;

// What a slide says of its kernel or program.
QString verdictOnKernel(const Check& check);
QString startOfOutput(const Check& check);

class Player : public QObject {
  Q_OBJECT

 public:
  explicit Player(Lab& lab);

  void open(const Lesson& lesson);
  void close();
  // Null without a lesson.
  const Slide* slide() const {
    return lesson_.slides.isEmpty() ? nullptr : &lesson_.slides[index_];
  }
  const Lesson& lesson() const { return lesson_; }
  int index() const { return index_; }
  bool hidesAnswer() const { return slide() && slide()->asks() && !revealed_; }

  enum class Answer { Hidden, Revealed };
  Answer answer() const { return hidesAnswer() ? Answer::Hidden : Answer::Revealed; }

  void go(int index, Answer answer = Answer::Hidden);
  // The entry of LiveBlock::moments for the current step. Empty if the slide has no moments.
  DiagramSettings moment() const { return live().moments.value(step_); }
  bool hasStepsLeft() const { return slide() && step_ < slide()->lastStep(); }
  // Reveals a hidden answer, or else takes the slide's next step, or else goes to the next slide.
  void next();
  void previous();
  // Sets the lab to the slide again, as after a change of device.
  void replay();
  // Restores the selection that the user had before the lesson, until the next go().
  void pause();
  // Reads the file anew, or a built-in lesson in the current language.
  void reload();

  // Whether all that the slide needs has run. Asking may start a small simulation.
  bool settled() const;
  // The text of each of the slide's figures, by Quote::text().
  QMap<QString, QString> figures() const;
  // Says where the figures come from: measured, recorded or simulated.
  QString provenance() const;
  // A sentence for each thing that the slide is meant to show and does not. Call this only once
  // settled() is true.
  QStringList unmetExpectations() const;
  // Why the lesson's file failed to reload after its last save. The earlier slides stay on show.
  const std::optional<Problem>& reloadError() const { return reloadError_; }

 Q_SIGNALS:
  void changed();
  void moved();
  // Emitted whenever moment() may have changed: after a step, and after a move to another slide.
  void stepped();

 private:
  enum class PendingAction { Nothing, Choose, Sweep };

  void advance();
  void carryOut(PendingAction action);
  void stepTo(int step);
  void giveLabBack();
  void sweep();
  bool needsRun() const;
  // Call this only on a slide that has a live block.
  const LiveBlock& live() const { return required(slide()->live); }
  QStringList failedVariants() const;

  Lab& lab_;
  Lesson lesson_;
  int index_ = 0, step_ = 0;
  bool revealed_ = false, paused_ = false;
  PendingAction pendingAction_ = PendingAction::Nothing;
  std::optional<Problem> reloadError_, failure_;
  QFileSystemWatcher watcher_;
  QTimer reloading_;
  QDateTime readAt_;
};

}  // namespace gpulab
