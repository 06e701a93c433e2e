#include <QMap>
#include <algorithm>

#include "gpu/device/opencl/api.h"
#include "gpu/device/opencl/opencl.h"

namespace gpulab::opencl {
namespace {

constexpr cl_uint intel = 0x8086;

bool isCpu(const cl::Device& device) {
  return (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) != 0;
}

bool isUsable(const cl::Device& device) {
  return device.getInfo<CL_DEVICE_AVAILABLE>() && device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() &&
         device.getInfo<CL_DEVICE_VERSION>() >= "OpenCL 1.2";
}

template <typename Value>
std::optional<Value> extensionInfo(const cl::Device& device, cl_device_info name) {
  Value value{};
  if (clGetDeviceInfo(device(), name, sizeof value, &value, nullptr) != CL_SUCCESS) return {};
  return value;
}

QString pciAddressOf(const cl::Device& device) {
  constexpr auto format = "%04x:%02x:%02x.%x";
  if (const auto at = extensionInfo<cl_device_pci_bus_info_khr>(device, CL_DEVICE_PCI_BUS_INFO_KHR))
    return QString::asprintf(format, at->pci_domain, at->pci_bus, at->pci_device, at->pci_function);
  // AMD's older extension: 24 bytes that end with the bus, the device and the function.
  if (const auto at = extensionInfo<std::array<cl_uchar, 24>>(device, CL_DEVICE_TOPOLOGY_AMD))
    return QString::asprintf(format, 0, (*at)[21], (*at)[22], (*at)[23]);
  return {};
}

DeviceInfo describe(const cl::Device& device, qsizetype index) {
  const auto text = [](const std::string& value) { return QString(value.c_str()).simplified(); };
  const cl::Platform platform(device.getInfo<CL_DEVICE_PLATFORM>());
  // Intel counts each of the 8 or 16 small units of one graphics core.
  const bool smallUnits = !isCpu(device) && device.getInfo<CL_DEVICE_VENDOR_ID>() == intel;
  const int units = static_cast<int>(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>());
  return {.id = QString("opencl:%1").arg(index),
          .kind = DeviceKind::OpenCl,
          .name = text(device.getInfo<CL_DEVICE_NAME>()),
          .computeUnits = std::max(1, smallUnits ? units / 16 : units),
          .memoryBytes = static_cast<qint64>(device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>()),
          .pciAddress = isCpu(device) ? QString() : pciAddressOf(device),
          .largestGroup = static_cast<int>(device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>()),
          .platform = text(platform.getInfo<CL_PLATFORM_NAME>()),
          .isCpu = isCpu(device)};
}

}  // namespace

Error errorOf(const cl::Error& error) {
  const QMap<int, QString> names{
      {CL_MEM_OBJECT_ALLOCATION_FAILURE, "CL_MEM_OBJECT_ALLOCATION_FAILURE"},
      {CL_OUT_OF_RESOURCES, "CL_OUT_OF_RESOURCES"},
      {CL_OUT_OF_HOST_MEMORY, "CL_OUT_OF_HOST_MEMORY"},
      {CL_INVALID_BUFFER_SIZE, "CL_INVALID_BUFFER_SIZE"},
      {CL_INVALID_WORK_GROUP_SIZE, "CL_INVALID_WORK_GROUP_SIZE"},
      {CL_INVALID_WORK_ITEM_SIZE, "CL_INVALID_WORK_ITEM_SIZE"}};
  return Error(Code::OpenClError,
               {{key::call, error.what()},
                {key::error, names.value(error.err(), QString::number(error.err()))}});
}

// A platform that cannot answer hides only its own devices.
std::vector<cl::Device> usableDevices() {
  cl_uint count = 0;
  if (clGetPlatformIDs(0, nullptr, &count) != CL_SUCCESS || count == 0) return {};
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  std::vector<cl::Device> usable;
  for (const cl::Platform& platform : platforms) {
    try {
      std::vector<cl::Device> devices;
      platform.getDevices(CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CPU, &devices);
      std::ranges::copy_if(devices, std::back_inserter(usable), isUsable);
    } catch (const cl::Error&) {
      continue;
    }
  }
  std::vector<cl::Device> gpusFirst;
  std::ranges::remove_copy_if(usable, std::back_inserter(gpusFirst), isCpu);
  std::ranges::copy_if(usable, std::back_inserter(gpusFirst), isCpu);
  return gpusFirst;
}

QList<DeviceInfo> findDevices() {
  QList<DeviceInfo> found;
  try {
    for (const cl::Device& device : usableDevices()) found << describe(device, found.size());
  } catch (const cl::Error&) {
    return found;
  }
  return found;
}

}  // namespace gpulab::opencl
