#pragma once

#include <QButtonGroup>
#include <QStackedLayout>

#include "ui/pages/page_options.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;

// The ladder's sources, the classic mistakes, the exercises, and the way to the editor.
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
