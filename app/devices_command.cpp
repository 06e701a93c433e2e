#include <QJsonArray>

#include "app/commands.h"
#include "gpu/results/json_names.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/table.h"
#include "ui/text/tr.h"

namespace gpulab {

Exit devicesCommand(const Invocation& invocation) {
  const DeviceList list = invocation.hardware.findDevices();
  QJsonArray all;
  text::Table table{{{"ID"}, {Tr::tr("Device")}, {}}};
  for (const DeviceInfo& device : list.devices) {
    QJsonObject object{
        {"id", device.id}, {"kind", json::nameOf(device.kind)}, {"name", device.name}};
    if (!device.machine.isEmpty()) object["machine"] = device.machine;
    QString details;
    if (device.kind == DeviceKind::Cuda) {
      const QString capability = text::computeCapability(device.capability);
      object["compute_capability"] = capability;
      object["memory_bytes"] = device.memoryBytes;
      details =
          Tr::tr("compute capability %1").arg(capability) + ", " + text::bytes(device.memoryBytes);
    } else if (device.kind == DeviceKind::OpenCl) {
      object["device_type"] = device.isCpu ? "cpu" : "gpu";
      object["platform"] = device.platform;
      object["memory_bytes"] = device.memoryBytes;
      object["largest_group"] = device.largestGroup;
      details = device.platform + ", " + text::bytes(device.memoryBytes);
    } else if (device.kind == DeviceKind::Cpu) {
      object["threads"] = device.computeUnits;
      details = Tr::tr("%n thread(s)", nullptr, device.computeUnits);
    }
    all << object;
    table.rows << QStringList{device.id, text::deviceName(device), details};
  }
  invocation.arguments.has("json") ? print(QJsonObject{{"devices", all}})
                                   : print(text::aligned(table));
  if (list.whyNoCuda) say(text::describe(*list.whyNoCuda));
  return Exit::Ok;
}

}  // namespace gpulab
