#include "ui/pages/program/profile_view.h"

#include "gpu/required.h"
#include "ui/pages/time/result_table.h"
#include "ui/text/profiles.h"
#include "ui/text/tr.h"

namespace gpulab {

ProfileView::ProfileView() : table_(new ResultTable) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(4);
  for (QWidget* widget :
       std::initializer_list<QWidget*>{headline_, detail_, comparison_, table_, provenance_})
    column->addWidget(widget, widget == table_ ? 1 : 0);
  table_->setObjectName("profileTable");
}

void ProfileView::showRun(const programs::ProgramLog& log,
                          const std::optional<EditorDocument::OtherRun>& other) {
  headline_->setText(text::whereTimeWent(log));
  detail_->setText(text::timeInDetail(log));
  showText(comparison_, other ? text::comparison(log, other->log, other->name) : QString());
  provenance_->setText(
      text::provenance(required(log.profile)) +
      (other ? " · " + other->name + ": " + text::provenance(required(other->log.profile))
             : QString()));
  table_->setAccessibleName(Tr::tr("Work"));
  table_->setTable(text::workTable(log));
}

}  // namespace gpulab
