#include "gpu/device/device_info.h"

#include <QRegularExpression>

namespace gpulab {

const DeviceInfo& DeviceList::get(const QString& id) const {
  QStringList choices;
  for (const DeviceInfo& device : devices) {
    if (id.isEmpty() || device.id == id) return device;
    choices << device.id;
  }
  const QVariantMap details{{"id", id}, {"choices", choices}};
  if (!id.contains(QRegularExpression("^cuda:[0-9]+$"))) throw Error(Code::UnknownDevice, details);
  throw Error(whyNoCuda.value_or(Problem{Code::NoDevice, details}));
}

}  // namespace gpulab
