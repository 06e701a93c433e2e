// The profile of a program's run on a real GPU: a summary of where the time went, and a table with
// a row for each kernel and each kind of copy.
#pragma once

#include "ui/state/editor_document.h"
#include "ui/style/controls.h"

namespace gpulab {

class ResultTable;

class ProfileView : public QWidget {
 public:
  ProfileView();

  // The log must have a profile.
  void showRun(const programs::ProgramLog& log,
               const std::optional<EditorDocument::OtherRun>& other);

 private:
  QLabel* headline_ = makeParagraph("headline", "profileHeadline");
  QLabel* detail_ = makeParagraph("muted", "profileDetail");
  QLabel* comparison_ = makeParagraph("", "profileComparison");
  QLabel* provenance_ = makeParagraph("small", "profileProvenance");
  ResultTable* table_;
};

}  // namespace gpulab
