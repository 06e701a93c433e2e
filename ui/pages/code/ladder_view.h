// The ladder section of the Code page: a variant's source, its diff from the variant before it, and
// the speed that the change gained.
#pragma once

#include "gpu/experiments/experiment.h"
#include "ui/pages/page_options.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class CodeView;
class Lab;

class LadderView : public Panel {
 public:
  LadderView(Lab& lab, const PageOptions& options);

 protected:
  void refresh() override;

 private:
  const Variant& variant() const;
  QString starter() const;
  void showSources(const Variant& shown, const Variant& before, bool asProgram);
  QString gain(const Variant& variant) const;
  QString origin(const Variant& variant) const;

  Lab& lab_;
  QLabel* idea_ = makeParagraph("headline", "idea");
  QLabel* why_ = makeParagraph("", "why");
  QLabel* gain_ = makeParagraph("muted", "gain");
  QLabel* origin_ = makeParagraph("small", "origin");
  QComboBox* variants_ = makeComboBox("codeVariant");
  QPushButton* diff_ = makeButton("", "diff");
  QPushButton* beside_ = makeButton("", "besideOpenCl");
  QPushButton* whole_ = makeButton("", "wholeProgram");
  QPushButton* export_ = makeButton("link", "exportProgram");
  QPushButton* edit_ = makeButton("link", "editVariant");
  QLabel* codeTitle_ = makeLabel("caption");
  QLabel* openClTitle_ = makeLabel("caption");
  CodeView* code_;
  CodeView* openCl_;
};

}  // namespace gpulab
