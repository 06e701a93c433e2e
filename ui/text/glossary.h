#pragma once

#include <QString>

// The manual's glossary, which the window shows as hover texts.
namespace gpulab::text {

struct Term {
  QString name, meaning;
};

// In the current language, by its anchor in docs/glossary.md. Empty if there is no such entry.
Term term(const QString& id);

}  // namespace gpulab::text
