#include "gpu/details.h"

namespace gpulab {

Details::Details(std::initializer_list<Entry> entries) {
  for (const Entry& entry : entries) values_.insert(entry.name, entry.stored);
}

Details Details::fromVariantMap(QVariantMap values) {
  Details details;
  details.values_ = std::move(values);
  return details;
}

SourceLine Details::get(key::Line key) const {
  const QVariantMap where = values_.value(key.name).toMap();
  return {where["file"].toString(), where["line"].toInt()};
}

QVariant Details::toVariant(const SourceLine& where) {
  return QVariantMap{{"file", where.file}, {"line", where.line}};
}

}  // namespace gpulab
