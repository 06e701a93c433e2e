// Looks up terms in the manual's glossary, which the window shows as tool tips.
#pragma once

#include <QString>

namespace gpulab::text {

struct Term {
  QString name, meaning;
};

// The entry with that anchor in docs/glossary.md, in the current language. Empty if there is none.
Term term(const QString& id);

}  // namespace gpulab::text
