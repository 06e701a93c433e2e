// Creates a page from its id, so that tabs, slides and exports all use the same widgets.
#pragma once

#include <QWidget>

#include "ui/pages/page_options.h"

namespace gpulab {

class Lab;
class Settings;

inline QStringList pageIds() { return {"time", "scaling", "data", "threads", "code", "roofline"}; }

// `place` is one of Pages::places(), or "editor", or "temperature".
QWidget* makePage(const QString& place, Lab& lab, Settings& settings,
                  const PageOptions& options = {});
QString titleOfPage(const QString& place);

}  // namespace gpulab
