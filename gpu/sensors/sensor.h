// The interface to a GPU's sensors, and the readings and timelines that come from them.
#pragma once

#include <QList>
#include <QString>
#include <optional>

namespace gpulab {

// Why the card runs below its full clock.
enum class Throttle { Unknown, None, Power, Heat };

// A card may lack any of the fields.
struct Reading {
  double seconds = 0;
  std::optional<double> celsius{}, watts{}, megahertz{};
  Throttle throttle = Throttle::Unknown;

  bool operator==(const Reading&) const = default;
};

// When a variant was running.
struct Span {
  QString variant;
  double from = 0, to = 0;
  // In a heat test, how many runs finished in this span; `joules` is the whole card's energy.
  qint64 runs = 0;
  std::optional<double> joules{};

  std::optional<double> joulesPerRun() const {
    return joules && runs > 0 ? std::optional(*joules / runs) : std::nullopt;
  }

  bool operator==(const Span&) const = default;
};

struct Timeline {
  QList<Reading> readings;
  QList<Span> spans;
  std::optional<double> slowdownCelsius;

  bool operator==(const Timeline&) const = default;
};

constexpr double secondsBetweenReadings = 0.25;

// Reads only: nothing here can change a setting of the card.
class Sensor {
 public:
  virtual ~Sensor() = default;

  // Stamped with steadySeconds().
  virtual Reading read() = 0;
  virtual std::optional<double> slowdownCelsius() = 0;
  // The energy used since an arbitrary moment, if the card has such a counter.
  virtual std::optional<double> joules() { return {}; }
};

}  // namespace gpulab
