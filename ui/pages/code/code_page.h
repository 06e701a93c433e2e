#pragma once

#include "gpu/experiments/experiment.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class CodeView;
class Lab;

// A variant's source, what it adds to the step before, and what that gained.
class CodePage : public Panel {
 public:
  explicit CodePage(Lab& lab);

 protected:
  void refresh() override;

 private:
  const Variant& variant() const;
  void showSources(const Variant& shown, const Variant& before);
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
  QLabel* codeTitle_ = makeLabel("caption");
  QLabel* openClTitle_ = makeLabel("caption");
  CodeView* code_;
  CodeView* openCl_;
};

}  // namespace gpulab
