#pragma once

#include <QSpinBox>

#include "ui/diagrams/scene.h"
#include "ui/pages/threads/transport.h"

namespace gpulab {

class ArrayBar;
class CostView;
class LaunchDiagram;
class VariableTable;

// Where a debugger stands: a sentence, the threads with their arrays, and their variables or the
// cost of their memory accesses. Its owner refreshes it.
class ThreadView : public QWidget {
  Q_OBJECT

 public:
  // What only the owner knows.
  struct Remarks {
    QString headline{}, note{};  // While there is no step to show.
    QString advice{};            // On a costly access.
    std::function<QString(qint64)> userNumber{};
  };

  ThreadView(Debugger& debugger, Transport::Buttons buttons);

  void refresh(const Remarks& remarks);
  bool showsCost() const { return memoryCost_->isChecked(); }
  void setShowsCost(bool shown) { memoryCost_->setChecked(shown); }
  const Scene& scene() const;
  void pause() { transport_->pause(); }

 Q_SIGNALS:
  // By one of its own switches.
  void changed();

 private:
  void listen();
  Scene makeScene(const Remarks& remarks) const;
  QString headline(const Remarks& remarks) const;
  QString note(const Remarks& remarks) const;
  void refreshBlock();
  void refreshDetails();

  Debugger& debugger_;
  QLabel* headline_ = makeParagraph("headline", "threadsHeadline");
  QLabel* note_ = makeParagraph("muted", "threadsNote");
  LaunchDiagram* diagram_;
  Transport* transport_;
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
