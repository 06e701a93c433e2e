// Formats the values in the Details of a Problem or a Finding, ready to go into a sentence.
#pragma once

#include "gpu/details.h"
#include "ui/text/numbers.h"

namespace gpulab::text {

class DetailText {
 public:
  explicit DetailText(const Details& details) : details_(details) {}

  template <typename Value>
  bool has(DetailKey<Value> key) const {
    return details_.has(key);
  }
  QString text(key::Text key, int longest = 200) const {
    const QString whole = details_.get(key);
    return whole.size() > longest ? whole.left(longest) + "…" : whole;
  }
  // Bare digits, as a line number or an exit status is written. Empty if the value is missing.
  QString text(key::Number key) const {
    return has(key) ? QString::number(details_.get(key)) : QString();
  }
  QString number(key::Number key) const { return count(details_.get(key)); }
  QString size(key::Number key) const { return bytes(details_.get(key)); }
  QString capability(key::Number key) const {
    return computeCapability(static_cast<int>(details_.get(key)));
  }
  QString choices() const { return details_.get(key::choices).join(", "); }

 private:
  const Details& details_;
};

}  // namespace gpulab::text
