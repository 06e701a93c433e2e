// The window's three places (Learn, Experiments and My program), of which one is visible, and the
// error banner that they share.
#pragma once

#include <QStackedLayout>
#include <QWidget>

namespace gpulab {

class Banner;
class LearnPlace;
class MainWindow;
class Pages;
class ProgramPlace;

class Places : public QWidget {
  Q_OBJECT

 public:
  static QStringList ids() { return {"learn", "experiments", "program"}; }
  // The ids that showPage() and `gpulab shot` take. "editor" stands for My program.
  static QStringList destinations();

  explicit Places(MainWindow& window);

  QString place() const { return ids()[stack_->currentIndex()]; }
  void showPlace(const QString& id);
  // Shows one of destinations(), switching to the place that holds it.
  void showPage(const QString& destination);

  Pages& pages() const { return *pages_; }
  ProgramPlace& program() const { return *programPlace_; }
  Banner& banner() const { return *banner_; }

 Q_SIGNALS:
  void changed();

 private:
  QWidget* makeExperimentsPlace();

  MainWindow& window_;
  Banner* banner_;
  Pages* pages_;
  ProgramPlace* programPlace_;
  LearnPlace* learn_;
  QStackedLayout* stack_ = new QStackedLayout;
};

}  // namespace gpulab
