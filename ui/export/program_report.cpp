#include <QFileInfo>

#include "gpu/programs/rename_source.h"
#include "gpu/required.h"
#include "ui/diagrams/timeline_diagram.h"
#include "ui/export/exports.h"
#include "ui/export/paper.h"
#include "ui/text/findings.h"
#include "ui/text/profiles.h"
#include "ui/text/programs.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

void drawTimeline(Paper& paper, const TimelineRows& rows) {
  TimelineDiagram diagram;
  diagram.resize(900, 20 + 34 * std::min(16, static_cast<int>(rows.rows.size())));
  diagram.setRows(rows);
  paper.heading(Tr::tr("Timeline"));
  paper.picture(diagram.size(), [&](QPainter& painter) {
    diagram.render(&painter, {}, {}, QWidget::DrawChildren);
  });
}

void showTimes(Paper& paper, const programs::ProgramLog& log,
               const std::optional<EditorDocument::OtherRun>& other) {
  paper.heading(text::whereTimeWent(log));
  paper.paragraph(text::timeInDetail(log));
  paper.table(text::workTable(log));
  TimelineRows rows = TimelineRows::of(log);
  if (other) {
    paper.heading(other->name);
    paper.paragraph(text::provenance(required(other->log.profile)) + '\n' +
                    text::comparison(log, other->log, other->name));
    paper.table(text::workTable(other->log));
    rows.layBeside(TimelineRows::of(other->log));
  }
  drawTimeline(paper, rows);
  paper.paragraph(
      Tr::tr("The times are CUPTI's, from one run. Tracing makes each CUDA call a little longer."));
}

}  // namespace

void exportProgramReport(const programs::ProgramLog& log,
                         const std::optional<EditorDocument::OtherRun>& other, const QString& path,
                         const QString& savedAs) {
  constexpr qsizetype mostOutput = 4000;
  // The file may have been saved under a new name since it was run.
  const auto nameOf = [&](const QString& file) {
    return file == log.mainFile && !savedAs.isEmpty() ? QFileInfo(savedAs).fileName() : file;
  };
  const QString title = Tr::tr("Lab report: %1").arg(QFileInfo(nameOf(log.mainFile)).fileName());
  Paper paper(title);
  paper.heading(title, 19);
  paper.heading(Tr::tr("Name"));
  paper.blankLines(1);
  if (log.profile || log.isSimulated())
    paper.paragraph(log.profile ? text::provenance(*log.profile)
                                : Tr::tr("Simulated, so without times"));
  paper.paragraph(text::endingOf(log));
  for (Finding& finding : log.everything()) {
    programs::renameSource(finding, log.mainFile, nameOf(log.mainFile));
    paper.paragraph(text::located({}, finding));
  }

  if (log.profile) {
    showTimes(paper, log, other);
  } else if (const text::Table counts = text::countsByKernel(log); !counts.rows.isEmpty()) {
    paper.heading(Tr::tr("Counts"));
    paper.table(counts);
  }
  if (const QString output = QString::fromUtf8(log.output + log.errorOutput); !output.isEmpty()) {
    paper.heading(Tr::tr("Output"));
    paper.code(output.left(mostOutput) + (output.size() > mostOutput ? "…" : ""));
  }
  for (const auto& [name, source] : log.sources.asKeyValueRange()) {
    paper.heading(nameOf(name));
    paper.code(source);
  }
  paper.heading(Tr::tr("Conclusion"));
  paper.blankLines(4);
  paper.save(path);
}

}  // namespace gpulab
