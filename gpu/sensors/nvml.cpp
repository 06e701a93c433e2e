#include "gpu/sensors/nvml.h"

#include <QLibrary>

#include "gpu/clock.h"

namespace gpulab {
namespace {

// A toolkit may lack nvml.h, so the few values that are used stand here.
constexpr int coreSensor = 0, multiprocessorClock = 1;
constexpr int slowdownThreshold = 1, highestWorkingThreshold = 3, targetThreshold = 5;
constexpr unsigned long long powerReasons = 0x04 | 0x80, heatReasons = 0x20 | 0x40;

struct Temperature {
  unsigned version = sizeof(Temperature) | 1U << 24;
  int sensor = coreSensor;
  int celsius = 0;
};

class NvmlSensor final : public Sensor {
 public:
  explicit NvmlSensor(const QString& pciAddress) : started_(call("nvmlInit_v2")) {
    if (started_) call("nvmlDeviceGetHandleByPciBusId_v2", qPrintable(pciAddress), &card_);
  }
  ~NvmlSensor() override {
    if (started_) call("nvmlShutdown");
  }
  NvmlSensor(const NvmlSensor&) = delete;
  NvmlSensor& operator=(const NvmlSensor&) = delete;

  bool found() const { return card_ != nullptr; }

  Reading read() override {
    Reading reading{.seconds = steadySeconds(),
                    .celsius = celsius(),
                    .megahertz = field("nvmlDeviceGetClockInfo", multiprocessorClock),
                    .throttle = throttle()};
    if (const auto milliwatts = field("nvmlDeviceGetPowerUsage"))
      reading.watts = *milliwatts / 1000;
    return reading;
  }

  // What NVML calls the slowdown is the hardware's emergency brake. The driver lowers the clocks
  // before that: at the highest working temperature or, on a GeForce, at its target.
  std::optional<double> slowdownCelsius() override {
    std::optional<double> lowest;
    for (const int threshold : {slowdownThreshold, highestWorkingThreshold, targetThreshold}) {
      const double celsius = field("nvmlDeviceGetTemperatureThreshold", threshold).value_or(0);
      if (celsius > 0) lowest = std::min(celsius, lowest.value_or(celsius));
    }
    return lowest;
  }

  std::optional<double> joules() override {
    unsigned long long millijoules = 0;
    if (!call("nvmlDeviceGetTotalEnergyConsumption", card_, &millijoules)) return {};
    return static_cast<double>(millijoules) / 1000;
  }

 private:
  template <typename... Arguments>
  bool call(const char* name, Arguments... arguments) {
    const auto function = reinterpret_cast<int (*)(Arguments...)>(library_.resolve(name));
    return function && function(arguments...) == 0;
  }

  template <typename... Selectors>
  std::optional<double> field(const char* name, Selectors... selectors) {
    unsigned value = 0;
    if (!call(name, card_, selectors..., &value)) return {};
    return value;
  }

  // Try the new function and then the old one, here and in throttle(): new drivers deprecate the
  // only names that old drivers have.
  std::optional<double> celsius() {
    Temperature temperature;
    if (call("nvmlDeviceGetTemperatureV", card_, &temperature)) return temperature.celsius;
    return field("nvmlDeviceGetTemperature", coreSensor);
  }

  Throttle throttle() {
    unsigned long long reasons = 0;
    if (!call("nvmlDeviceGetCurrentClocksEventReasons", card_, &reasons) &&
        !call("nvmlDeviceGetCurrentClocksThrottleReasons", card_, &reasons)) {
      return Throttle::Unknown;
    }
    if (reasons & heatReasons) return Throttle::Heat;
    return reasons & powerReasons ? Throttle::Power : Throttle::None;
  }

  QLibrary library_{"nvidia-ml", 1};  // The unversioned name can be a stub.
  bool started_;
  void* card_ = nullptr;
};

}  // namespace

std::unique_ptr<Sensor> openNvmlSensor(const QString& pciAddress) {
  auto sensor = std::make_unique<NvmlSensor>(pciAddress);
  if (!sensor->found()) return nullptr;
  return sensor;
}

}  // namespace gpulab
