// The "My program" screen: the editor beside the debugger or the profile of its latest run, and
// below them that run's timeline and findings.
#pragma once

#include <QSplitter>

#include "ui/pages/threads/thread_view.h"
#include "ui/state/debugger.h"
#include "ui/state/editor_document.h"
#include "ui/style/panel.h"

namespace gpulab {

class EditorPane;
class Lab;
class OutcomeView;
class ProfileView;
class TimelineCard;

class ProgramPlace : public Panel {
 public:
  // A slide is narrow and its type is large, so there the code gets more of the width.
  enum class Host { Window, Slide };

  ProgramPlace(Lab& lab, Host host);
  ~ProgramPlace() override;

  Debugger& debugger() { return debugger_; }

 protected:
  void refresh() override;

 private:
  void layOut(Host host);
  void openLatestRun();
  ThreadView::OwnerTexts remarks() const;
  void refreshSimulateButton();

  Lab& lab_;
  Debugger debugger_;
  EditorDocument::Checked opened_;
  int timedRows_ = 0;
  QSplitter* rows_ = new QSplitter(Qt::Vertical);
  EditorPane* editor_;
  ThreadView* threads_;
  ProfileView* profile_;
  QPushButton* simulate_ = makeButton("link", "simulateOwn");
  TimelineCard* timeline_;
  OutcomeView* outcome_;
};

}  // namespace gpulab
