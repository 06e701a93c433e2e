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

// The tabs and their pages.
class Pages : public Panel {
  Q_OBJECT

 public:
  Pages(Lab& lab, Settings& settings, Banner& banner);

  // With the sections of the Code page.
  static QStringList places();
  void showPage(const QString& place);
  QString page() const;
  QString place() const;
  // Of the Time page, the chart of the times.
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
