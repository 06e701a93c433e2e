// Formats the values in the details map of a Problem or a Finding, ready to go into a sentence.
#pragma once

#include <QVariantMap>

#include "ui/text/numbers.h"

namespace gpulab::text {

class Details {
 public:
  explicit Details(const QVariantMap& details) : details_(details) {}

  bool has(const char* key) const { return details_.contains(key); }
  QString text(const char* key, int longest = 200) const {
    const QString whole = details_[key].toString();
    return whole.size() > longest ? whole.left(longest) + "…" : whole;
  }
  QString number(const char* key) const { return count(details_[key].toLongLong()); }
  QString size(const char* key) const { return bytes(details_[key].toLongLong()); }
  QString capability(const char* key) const { return computeCapability(details_[key].toInt()); }
  QString choices() const { return details_["choices"].toStringList().join(", "); }

 private:
  const QVariantMap& details_;
};

}  // namespace gpulab::text
