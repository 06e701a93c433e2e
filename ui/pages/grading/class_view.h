// The teacher's view of a graded class: a table of who failed which test case, from which each
// submission can be opened in the editor.
#pragma once

#include <QSortFilterProxyModel>
#include <QTableView>

#include "ui/pages/grading/class_model.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class Language;

class ClassView : public Panel {
  Q_OBJECT

 public:
  ClassView(Lab& lab, Language& language);

 Q_SIGNALS:
  void closed();

 protected:
  void refresh() override;

 private:
  const Grade* chosen() const;
  void openChosen();
  QString headline() const;
  QString faultSummary() const;

  Lab& lab_;
  ClassModel* model_ = new ClassModel(this);
  QSortFilterProxyModel* sorted_ = new QSortFilterProxyModel(this);
  QString message_;
  QLabel* headline_ = makeParagraph("headline", "classHeadline");
  QLabel* summary_ = makeParagraph("muted", "classSummary");
  QTableView* table_ = new QTableView;
  QLabel* legend_ = makeParagraph("small", "classLegend");
  QLabel* fault_ = makeParagraph("", "classFault");
  QPushButton* open_ = makeButton("", "openAnswer");
  QPushButton* back_ = makeButton("link", "closeClass");
};

}  // namespace gpulab
