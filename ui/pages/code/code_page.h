#pragma once

#include <QButtonGroup>
#include <QStackedLayout>

#include "ui/style/panel.h"

namespace gpulab {

class Lab;

// The ladder's sources, the editor, the classic mistakes and the exercises.
class CodePage : public Panel {
 public:
  explicit CodePage(Lab& lab);

  static QStringList sections() { return {"code", "editor", "mistakes", "exercises"}; }
  void showSection(const QString& id);

 protected:
  void refresh() override;

 private:
  QButtonGroup* buttons_ = new QButtonGroup(this);
  QStackedLayout* stack_ = new QStackedLayout;
};

}  // namespace gpulab
