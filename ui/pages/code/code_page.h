// The Code page. Its sections are the ladder (an experiment's variants, each improving on the one
// before), the classic mistakes and the exercises, and it links to the editor.
#pragma once

#include <QButtonGroup>
#include <QStackedLayout>

#include "ui/pages/page_options.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;

class CodePage : public Panel {
 public:
  explicit CodePage(Lab& lab);

  static QStringList sections() { return {"code", "mistakes", "exercises"}; }
  static QWidget* makeSection(const QString& id, Lab& lab, const PageOptions& options);
  void showSection(const QString& id);
  QString section() const { return sections()[buttons_->checkedId()]; }

 protected:
  void refresh() override;

 private:
  QButtonGroup* buttons_ = new QButtonGroup(this);
  QPushButton* editor_ = makeButton("link", "section-editor");
  QStackedLayout* stack_ = new QStackedLayout;
};

}  // namespace gpulab
