// Asks for the student's part of a lab report, and for the variants that it is to hold.
#pragma once

#include "ui/export/exports.h"

namespace gpulab {

// It does not block. The form is filled in with the earlier texts, and keeps the new ones.
void askForReportForm(QWidget* parent, const Lab& lab, ReportForm& form,
                      const std::function<void()>& accepted);

}  // namespace gpulab
