#pragma once

#include "ui/state/editor_document.h"
#include "ui/style/controls.h"

namespace gpulab {

class ResultTable;

// Where the time of a run on a real GPU went, and a row for each kernel and kind of copy.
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
