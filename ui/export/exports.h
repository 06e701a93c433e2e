#pragma once

#include "ui/lessons/backstage.h"
#include "ui/lessons/lesson.h"
#include "ui/pages/page_options.h"

// Files made from what a lab shows. Each is written whole or not at all, and throws Error.
namespace gpulab {

// A page that is laid out and has all its data, but is on no screen.
std::unique_ptr<QWidget> makeUnseenPage(const QString& place, Lab& lab, Settings& settings,
                                        const PageOptions& options = {});

// As PNG, SVG or PDF.
void exportChart(QWidget& page, const QString& path);
// The sweep's, or else the report's, as CSV.
void exportTable(const Lab& lab, bool ofSweep, const QString& path);
// What a student adds to a lab report. A text that is left empty gets lines to write on.
struct ReportForm {
  QString name{}, prediction{}, conclusion{};
  std::optional<QStringList> variants{};  // Those to keep, if not all.
};

// These three are for paper, so apply the light theme first.
void exportReport(Lab& lab, Settings& settings, bool withSweep, const ReportForm& form,
                  const QString& path);
void exportProgramReport(const programs::ProgramLog& log,
                         const std::optional<EditorDocument::OtherRun>& other, const QString& path);
// Runs every slide, so it may also throw Stopped.
void exportHandout(Backstage& backstage, const Lesson& lesson, const Pace& pace,
                   const QString& path);

}  // namespace gpulab
