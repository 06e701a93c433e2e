// Tr::tr(), through which the UI's text is translated, and helpers for translated sentences.
#pragma once

#include <QCoreApplication>

#include "gpu/experiments/parameters.h"

namespace gpulab {

// One translation context for the whole program, so that a phrase is translated once.
struct Tr {
  Q_DECLARE_TR_FUNCTIONS(Tr)
};

// Joins the sentences that are not empty with spaces. Japanese puts no space after its full stop.
inline QString sentences(QStringList parts) {
  parts.removeAll({});
  return parts.join(' ').replace("。 ", "。");
}

inline QString translated(Text text) { return QCoreApplication::translate("Experiments", text); }

}  // namespace gpulab
