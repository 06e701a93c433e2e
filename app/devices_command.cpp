#include <QJsonArray>

#include "app/commands.h"
#include "gpu/results/json_names.h"
#include "ui/words/numbers.h"
#include "ui/words/problems.h"
#include "ui/words/summary.h"
#include "ui/words/table.h"
#include "ui/words/words.h"

namespace gpulab {

Exit devicesCommand(const Invocation& invocation) {
  const DeviceList list = invocation.hardware.findDevices();
  QJsonArray all;
  words::Table table{{{"ID"}, {Words::tr("Device")}, {}}};
  for (const DeviceInfo& device : list.devices) {
    QJsonObject object{
        {"id", device.id}, {"kind", json::nameOf(device.kind)}, {"name", device.name}};
    if (!device.machine.isEmpty()) object["machine"] = device.machine;
    QString details;
    if (device.kind == DeviceKind::Cuda) {
      const QString capability = words::computeCapability(device.capability);
      object["compute_capability"] = capability;
      object["memory_bytes"] = device.memoryBytes;
      details = Words::tr("compute capability %1").arg(capability) + ", " +
                words::bytes(device.memoryBytes);
    } else if (device.kind == DeviceKind::OpenCl) {
      object["device_type"] = device.isCpu ? "cpu" : "gpu";
      object["platform"] = device.platform;
      object["memory_bytes"] = device.memoryBytes;
      object["largest_group"] = device.largestGroup;
      details = device.platform + ", " + words::bytes(device.memoryBytes);
    } else if (device.kind == DeviceKind::Cpu) {
      object["threads"] = device.computeUnits;
      details = Words::tr("%n thread(s)", nullptr, device.computeUnits);
    }
    all << object;
    table.rows << QStringList{device.id, words::deviceName(device), details};
  }
  invocation.arguments.has("json") ? print(QJsonObject{{"devices", all}})
                                   : print(words::aligned(table));
  if (list.whyNoCuda) say(words::describe(*list.whyNoCuda));
  return Exit::Ok;
}

}  // namespace gpulab
