#pragma once

#include <QWidget>

#include "ui/pages/page_options.h"

namespace gpulab {

class Lab;
class Settings;

inline QStringList pageIds() { return {"time", "scaling", "data", "threads", "code", "roofline"}; }

// One page by itself, for a tab, a slide or an export: one of Pages::places() "editor" or
// "temperature".
QWidget* makePage(const QString& place, Lab& lab, Settings& settings,
                  const PageOptions& options = {});
QString titleOfPage(const QString& place);

}  // namespace gpulab
