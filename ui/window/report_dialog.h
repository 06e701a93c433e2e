// The dialog that asks for a student's part of a lab report, and for the variants to include.
#pragma once

#include "ui/export/exports.h"

namespace gpulab {

// Does not block. The dialog starts with the texts in `form`, and writes them back even if it is
// cancelled, so `form` must outlive it.
void askForReportForm(QWidget* parent, const Lab& lab, ReportForm& form,
                      const std::function<void()>& accepted);

}  // namespace gpulab
