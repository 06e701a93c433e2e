#include "gpu/run/program_on_gpu.h"

#include "gpu/link/remote_program.h"
#include "gpu/link/remotes.h"

namespace gpulab {

programs::RealGpu realGpuOf(const DeviceInfo& device) {
  return {device.id.section(':', 1).toInt(), device.capability, device.name};
}

programs::ProgramLog runProgramOn(const Hardware& hardware, const DeviceInfo& device,
                                  programs::ProgramRequest request, const Stop& stop,
                                  programs::ProgramListener listener) {
  if (device.kind != DeviceKind::Cuda) throw Error(Code::NeedsCuda);
  if (!device.via.isEmpty())
    return link::runProgram(*hardware.remotes().reconnect(device.via), device, request, stop,
                            listener);

  request.gpu = realGpuOf(device);
  request.gpu->isProfiled = true;
  const std::unique_ptr<Sensor> sensor = hardware.sensorOf(device);
  if (sensor) listener.readSensor = [&sensor] { return sensor->read(); };
  return programs::runProgram(request, stop, listener);
}

}  // namespace gpulab
