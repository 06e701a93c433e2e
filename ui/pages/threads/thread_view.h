// The debugger's view of its current step: a headline, the diagram of threads and arrays, and the
// variables or the memory cost. It does not follow the Debugger itself; its owner calls refresh().
#pragma once

#include <QSpinBox>

#include "ui/diagrams/scene.h"
#include "ui/pages/threads/playback_bar.h"

namespace gpulab {

class ArrayBar;
class CostView;
class LaunchDiagram;
class VariableTable;

class ThreadView : public QWidget {
  Q_OBJECT

 public:
  // Texts that only the owning page can supply.
  struct OwnerTexts {
    QString headline{}, note{};  // Shown while there is no recording.
    QString advice{};            // Shown at a wasteful memory access.
    std::function<QString(qint64)> userNumber{};
  };

  ThreadView(Debugger& debugger, PlaybackBar::Buttons buttons);

  void refresh(const OwnerTexts& remarks);
  bool showsCost() const { return memoryCost_->isChecked(); }
  void setShowsCost(bool shown) { memoryCost_->setChecked(shown); }
  const Scene& scene() const;
  void pause() { playbackBar_->pause(); }

 Q_SIGNALS:
  // The user has changed one of the view's own controls, so the owner should call refresh().
  void changed();

 private:
  void connectSignals();
  Scene makeScene(const OwnerTexts& remarks) const;
  QString headline(const OwnerTexts& remarks) const;
  QString note(const OwnerTexts& remarks) const;
  void refreshBlock();
  void refreshDetails();

  Debugger& debugger_;
  QLabel* headline_ = makeParagraph("headline", "threadsHeadline");
  QLabel* note_ = makeParagraph("muted", "threadsNote");
  LaunchDiagram* diagram_;
  PlaybackBar* playbackBar_;
  QLabel* blockLabel_ = makeLabel("muted");
  QSpinBox* block_ = new QSpinBox;
  QPushButton* viewArrays_ = makeButton("quiet", "viewArrays");
  ArrayBar* arrayBar_;
  QLabel* title_ = makeLabel("title", "variablesTitle");
  QComboBox* calls_ = makeComboBox("callStack");
  QLabel* undefined_ = makeLabel("small", "undefinedKey");
  QPushButton* memoryCost_ = makeButton("link", "memoryCost");
  VariableTable* variables_;
  CostView* cost_;
  QWidget* body_ = new QWidget;
};

}  // namespace gpulab
