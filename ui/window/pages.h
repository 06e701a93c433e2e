// The tabs of the Experiments place (Time, Scaling, Data and so on), and the pages behind them.
#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

class QStackedLayout;
class QTabBar;

namespace gpulab {

class Banner;
class CodePage;
class Lab;
class Settings;

class Pages : public Panel {
  Q_OBJECT

 public:
  Pages(Lab& lab, Settings& settings, Banner& banner);

  // The ids that showPage() takes: those of the pages, and of the Code page's sections.
  static QStringList places();
  void showPage(const QString& place);
  QString page() const;
  QString place() const;
  // The visible page. For the Time tab, this leaves out the temperature panel below it.
  QWidget& current() const;

 Q_SIGNALS:
  void changed();

 protected:
  void refresh() override;
  void resizeEvent(QResizeEvent* /*event*/) override { markStale(); }

 private:
  void raisePage();

  Lab& lab_;
  QTabBar* tabs_;
  QStackedLayout* stack_;
  Banner& banner_;
  CodePage* code_;
  QWidget* time_;
  QLabel* noGpu_ = makeParagraph("small", "noGpu");

  bool toldOfDriver_ = false;
};

}  // namespace gpulab
