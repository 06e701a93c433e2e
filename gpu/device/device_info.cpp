#include "gpu/device/device_info.h"

#include <QRegularExpression>

namespace gpulab {

const DeviceInfo& DeviceList::get(const QString& id) const {
  if (const auto exact = std::ranges::find(devices, id, &DeviceInfo::key); exact != devices.end())
    return *exact;
  QStringList choices;
  for (const DeviceInfo& device : devices) {
    if (id.isEmpty() || device.id == id) return device;
    choices << device.id;
  }

  choices.removeDuplicates();
  const Details details{{key::id, id}, {key::choices, choices}};
  if (!id.contains(QRegularExpression("^(cuda|opencl):[0-9]+$")))
    throw Error(Code::UnknownDevice, details);
  if (whyNoCuda && id.startsWith("cuda")) throw Error(*whyNoCuda);
  throw Error(Code::NoDevice, details);
}

}  // namespace gpulab
