// Exports what a Lab shows as pictures, CSV tables, PDF lab reports and handouts. Each file is
// written whole or not at all, and a failure throws Error.
#pragma once

#include "ui/lessons/lesson.h"
#include "ui/lessons/offscreen_lab.h"
#include "ui/pages/page_options.h"

namespace gpulab {

// Makes an off-screen page, and returns once it is laid out and has all its data.
std::unique_ptr<QWidget> makeOffscreenPage(const QString& place, Lab& lab, Settings& settings,
                                           const PageOptions& options = {});

// Saves a picture of the page as PNG, SVG or PDF, according to the path's extension.
void exportChart(QWidget& page, const QString& path);
// Saves the table of the current sweep, or of the current report, as CSV.
void exportTable(const Lab& lab, bool ofSweep, const QString& path);
// What a student adds to a lab report. A text that is left empty gets lines to write on.
struct ReportForm {
  QString name{}, prediction{}, conclusion{};
  std::optional<QStringList> variants{};  // The variants to include, if not all.
};

// The three PDF exports below use the current theme's colours on white paper, so apply the light
// theme first.
void exportReport(Lab& lab, Settings& settings, bool withSweep, const ReportForm& form,
                  const QString& path);
// If the program has been saved under another name since its run, `savedAs` gives the title.
void exportProgramReport(const programs::ProgramLog& log,
                         const std::optional<EditorDocument::OtherRun>& other, const QString& path,
                         const QString& savedAs = {});
// Runs every slide, so it may also throw Stopped.
void exportHandout(OffscreenLab& offscreen, const Lesson& lesson, const SlideProgress& pace,
                   const QString& path);

}  // namespace gpulab
