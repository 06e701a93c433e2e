#include "ui/pages/code/outcome_view.h"

#include "ui/pages/time/result_table.h"
#include "ui/state/lab.h"
#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/problems.h"
#include "ui/text/programs.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {

OutcomeView::OutcomeView(Lab& lab) : lab_(lab), counts_(new ResultTable) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  for (QWidget* widget : std::initializer_list<QWidget*>{findings_, counts_, onGpu_, notes_})
    column->addWidget(widget);
  column->addLayout(makeRow({threads_, data_, chart_, nullptr}, 4));
  findings_->setObjectName("ownFindings");
  findings_->setWordWrap(true);
  findings_->setResizeMode(QListView::Adjust);
  findings_->setVerticalScrollMode(QListView::ScrollPerPixel);
  findings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  counts_->setObjectName("ownCounts");
  notes_->setMaximumHeight(60);
  notes_->setAlignment(Qt::AlignTop);

  connect(findings_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
    if (item) Q_EMIT lineChosen(item->data(Qt::UserRole).toInt());
  });
  for (const auto& [button, page] :
       {std::pair(threads_, "threads"), {data_, "data"}, {chart_, "time"}}) {
    connect(button, &QPushButton::clicked, this, [this, id = page] {
      lab_.userKernel.show(lab_.document.latest());
      Q_EMIT lab_.pageWanted(id);
    });
  }
}

void OutcomeView::refresh() {
  const EditorDocument::Checked& found = lab_.document.latest();
  setVisible(found != nullptr);
  if (!found) return;
  showFindings(*found);
  showCounts(*found);
  showOnGpu(*found);

  const Check& check = *found;
  QStringList notes = found->problem || found->program ? QStringList() : text::notesOn(check);
  if (found->file.exercise && check.counted &&
      (check.clean() || check.log.findings.first().cause == Cause::OverLimit))
    notes << text::limitsOf(*found->file.exercise, &check.log.total);
  if (!check.log.printed.isEmpty()) notes << "printf: " + check.log.printed.trimmed().left(2000);
  notes.removeAll({});
  showText(notes_, notes.join('\n'));
  notes_->setToolTip(asToolTip(notes_->text()));
  threads_->setText(check.clean() ? Tr::tr("Watch its threads") : Tr::tr("Show the moment"));
  data_->setText(Tr::tr("Show its output"));
  chart_->setText(Tr::tr("Show the chart"));
  for (QPushButton* link : {threads_, data_}) link->setVisible(!check.report.results.isEmpty());
}

void OutcomeView::showFindings(const Check& found) {
  QList<std::pair<QString, int>> rows;
  if (found.problem) rows.append({text::describe(*found.problem), 0});
  for (const Finding& finding : found.program ? found.program->everything() : found.log.findings) {
    rows.append(
        found.isInOwnFile(finding)
            ? std::pair(text::titleOf(finding) + ": " + text::explain(finding), finding.line())
            : std::pair(text::located({}, finding), 0));
  }
  findings_->setAccessibleName(Tr::tr("Findings"));
  findings_->setVisible(!rows.isEmpty());
  findings_->setFixedHeight(rows.size() > 1 ? 104 : 64);
  // Row by row, so that the choice and the scrolling stay.
  while (findings_->count() > rows.size()) delete findings_->item(0);
  for (int row = 0; row < rows.size(); ++row) {
    if (row == findings_->count()) findings_->addItem(QString());
    findings_->item(row)->setText(rows[row].first);
    findings_->item(row)->setData(Qt::UserRole, rows[row].second);
  }
}

void OutcomeView::showCounts(const Check& found) {
  counts_->setVisible(!found.problem && found.clean() &&
                      !(found.program && found.program->launches.isEmpty()));
  if (counts_->isHidden()) return;
  if (found.program) {
    counts_->setAccessibleName(Tr::tr("Kernel"));
    counts_->setTable(text::countsByKernel(*found.program));
    return counts_->fitRows(3);
  }
  const QString heading = found.file.describe(found.file.parameters);
  counts_->setAccessibleName(Tr::tr("Simulated at %1").arg(heading));
  counts_->setTable(text::countsBesideLadder(found, heading));
  counts_->fitRows(5);
}

void OutcomeView::showOnGpu(const Check& found) {
  const Result* timed = lab_.userKernel.onGpu();
  chart_->setVisible(timed && timed->timed());
  setLook(onGpu_, timed && timed->reason ? "bad" : "muted");
  if (!timed) {
    const bool hasGpu = lab_.devices.current() && lab_.devices.current()->kind == DeviceKind::Cuda;
    const bool fit = mayRunOnGpu(found);
    return showText(onGpu_,
                    fit && !hasGpu
                        ? Tr::tr("These are counts from the simulator. A time needs a CUDA device.")
                        : QString());
  }
  const QString size = text::sizeOf(lab_.selection.experiment(), lab_.history.report().parameters);
  if (!timed->reason) return showText(onGpu_, size + " · " + text::provenance({*timed}));
  const bool outgrown = timed->status == Status::Wrong && !found.file.followsSize();
  showText(
      onGpu_,
      sentences({size + ": " + text::describe(*timed->reason),
                 outgrown ? Tr::tr("With cover= in place of grid=, the launch follows the size.")
                          : QString()}));
}

}  // namespace gpulab
