#pragma once

#include <QStackedLayout>
#include <QWidget>

namespace gpulab {

class Banner;
class LearnPlace;
class MainWindow;
class Pages;
class ProgramPlace;

// The window's three places, of which one is in sight, below the banner that they share.
class Places : public QWidget {
  Q_OBJECT

 public:
  static QStringList ids() { return {"learn", "experiments", "program"}; }
  // What `gpulab shot` can show. "editor" is My program.
  static QStringList destinations();

  explicit Places(MainWindow& window);

  QString place() const { return ids()[stack_->currentIndex()]; }
  void showPlace(const QString& id);
  // One of the destinations, in whichever place that is.
  void showPage(const QString& destination);

  Pages& pages() const { return *pages_; }
  ProgramPlace& program() const { return *program_; }
  Banner& banner() const { return *banner_; }

 Q_SIGNALS:
  void changed();

 private:
  QWidget* makeDesk();

  MainWindow& window_;
  Banner* banner_;
  Pages* pages_;
  ProgramPlace* program_;
  LearnPlace* learn_;
  QStackedLayout* stack_ = new QStackedLayout;
};

}  // namespace gpulab
