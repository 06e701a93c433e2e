#include "ui/pages/program/finding_list.h"

#include "ui/style/controls.h"
#include "ui/text/findings.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {

FindingList::FindingList() {
  setObjectName("ownFindings");
  setModel(model_);
  setWordWrap(true);
  setResizeMode(Adjust);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setMinimumHeight(40);
  for (const auto signal : {&FindingList::clicked, &FindingList::activated}) {
    connect(this, signal, this, [this](const QModelIndex& row) {
      Q_EMIT chosen(places_[row.row()].first, places_[row.row()].second);
    });
  }
}

void FindingList::showRun(const Check* check) {
  text::Table table{{{Tr::tr("Findings")}}};
  places_.clear();
  if (check && check->problem) {
    table.rows << QStringList{text::describe(*check->problem)};
    places_.emplace_back(-1, SourceLine{});
  }
  const QList<Finding> all = !check           ? QList<Finding>()
                             : check->program ? check->program->everything()
                                              : check->log.findings;
  for (const Finding& finding : all) {
    table.rows << QStringList{check->isInMainFile(finding)
                                  ? text::titleOf(finding) + ": " + text::explain(finding)
                                  : text::located({}, finding)};
    places_.emplace_back(static_cast<int>(check->log.findings.indexOf(finding)),
                         SourceLine{finding.file(), finding.line()});
  }
  model_->setTable(table);
  doItemsLayout();
  setAccessibleName(Tr::tr("Findings"));
  setLook(this, check && (check->problem || !check->log.findings.isEmpty()) ? "faults" : "remarks");
}

}  // namespace gpulab
