#include "gpu/programs/profile/probe_records.h"

#include <driver_types.h>

#include <QRegularExpression>

#include "gpu/programs/server/modules.h"
#include "gpu/required.h"

namespace gpulab::programs {
namespace {

struct Multiprocessor {
  int generation = 0, warps = 0, blocks = 0, registers = 0, sharedBytes = 0;
};

// Follows NVIDIA's occupancy rules: a warp's registers are allocated in units of 256 from one of
// four register files, and from Ampere on the driver reserves 1 KB of shared memory per block.
double occupancyOf(const Multiprocessor& unit, const Launch& launch, const Resources& resources) {
  constexpr int registerLot = 256, files = 4, ampere = 8;
  const auto roundedUp = [](int value, int lot) { return blocksToCover(value, lot) * lot; };
  const int warps = blocksToCover(static_cast<int>(launch.block.volume()), sim::warpSize);
  if (unit.warps <= 0 || warps <= 0) return 0;
  const int perWarp = roundedUp(std::max(1, resources.registers) * sim::warpSize, registerLot);
  const int shared = unit.generation >= ampere ? roundedUp(resources.sharedBytes + 1024, 128)
                                               : roundedUp(resources.sharedBytes, 256);
  const int blocks =
      std::min({unit.blocks, unit.warps / warps, unit.registers / files / perWarp * files / warps,
                unit.sharedBytes / std::max(1, shared)});
  return 1.0 * blocks * warps / unit.warps;
}

class RecordReader {
 public:
  ProbeRecords read(const QByteArray& text) {
    for (const QByteArray& line : text.left(text.lastIndexOf('\n') + 1).split('\n')) {
      fields_ = line.split(' ');
      readLine(fields_.first());
    }
    finish();
    return all_;
  }

 private:
  qint64 number(int index) const { return fields_.value(index).toLongLong(); }
  int small(int index) const { return fields_.value(index).toInt(); }
  double moment(int index) const {
    return std::max(0.0, static_cast<double>(number(index) - origin_) / 1000);
  }

  void readLine(const QByteArray& kind) {
    using Kind = WorkRecord::Kind;
    static const QMap<QByteArray, Kind> kindsOfWork{{"kernel", Kind::Kernel},
                                                    {"in", Kind::CopyToGpu},
                                                    {"out", Kind::CopyToHost},
                                                    {"copy", Kind::Copy},
                                                    {"memset", Kind::Memset}};
    const int call = callsById_.value(number(1), -1);
    if (kind == "begin") {
      all_.began = true;
      origin_ = number(1);
    } else if (kind == "waking" && !waking_) {
      waking_ = moment(1);
    } else if (kind == "call") {
      addCall();
    } else if (kind == "return" && call >= 0) {
      required(all_.calls[call].time).to = moment(2);
      open_.erase(call);
      if (all_.failedCall < 0 && small(3) != cudaSuccess && small(3) != cudaErrorNotReady)
        std::tie(all_.failedCall, all_.error) = std::pair(call, small(3));
    } else if (kind == "context" && call >= 0) {
      all_.calls[call].startsCuda = true;
    } else if (kindsOfWork.contains(kind) && number(2) > 0 && number(3) >= number(2)) {
      addWork(kindsOfWork[kind], call);
    } else if (kind == "default") {
      defaultStreams_.insert(small(1));
    } else if (kind == "device") {
      unit_ = {small(1), small(2), small(3), small(4), small(5)};
    } else if (kind == "alive") {
      all_.microseconds = std::max(all_.microseconds, moment(1));
    } else if (kind == "refused") {
      all_.refusal = fields_.value(1);
    }
    all_.isFull |= kind == "full";
  }

  void addCall() {
    static const QRegularExpression variant("(_ptsz|_ptds)?(_v\\d+)?$");
    const auto index = static_cast<int>(all_.calls.size());
    callsById_[number(1)] = index;
    open_.insert(index);
    const double from = index == 0 ? waking_.value_or(moment(2)) : moment(2);
    all_.calls << CallRecord{
        QString(fields_.value(3)).remove(variant), {}, Interval{from, moment(2)}, index == 0};
    QList<quint64>& frames = all_.backtraces.emplace_back();
    for (const QByteArray& word : fields_.mid(4)) frames << word.toULongLong();
  }

  void addWork(WorkRecord::Kind kind, int call) {
    // One call can launch a graph of any size.
    all_.isFull |= all_.work.size() == Profile::mostCalls;
    if (all_.work.size() == Profile::mostCalls) return;
    WorkRecord work{
        .kind = kind, .stream = small(4), .call = call, .time = Interval{moment(2), moment(3)}};
    if (kind == WorkRecord::Kind::Kernel) {
      work.name = kernelNameOf(fields_.value(14).toStdString());
      work.launch = static_cast<int>(all_.launches.size());
      all_.launches << LaunchRecord{
          .kernel = work.name,
          .launch = {{small(5), small(6), small(7)}, {small(8), small(9), small(10)}, small(11)},
          .resources = Resources{small(13), small(11) + small(12)}};
    } else {
      work.name = call >= 0 ? all_.calls[call].name : QString();
      work.bytes = number(5);
      work.isPageable = fields_.value(6) == "pageable";
    }
    all_.work << work;
  }

  void finish() {
    std::set<int> streams;
    for (const WorkRecord& work : std::as_const(all_.work)) {
      if (!defaultStreams_.contains(work.stream)) streams.insert(work.stream);
      all_.microseconds = std::max(all_.microseconds, required(work.time).to);
    }
    for (const CallRecord& call : std::as_const(all_.calls))
      all_.microseconds = std::max(all_.microseconds, required(call.time).to);
    // A call that never returned lasted to the end.
    for (const int call : open_) required(all_.calls[call].time).to = all_.microseconds;

    std::ranges::sort(all_.work, {}, [](const WorkRecord& each) { return each.time->from; });
    const QList<LaunchRecord> launches = std::exchange(all_.launches, {});
    for (WorkRecord& work : all_.work) {
      const auto place = streams.find(work.stream);
      work.stream =
          place == streams.end() ? 0 : 1 + static_cast<int>(std::distance(streams.begin(), place));
      if (work.launch < 0) continue;
      LaunchRecord& launch = all_.launches.emplace_back(launches[work.launch]);
      Resources& resources = required(launch.resources);
      resources.occupancy = occupancyOf(unit_, launch.launch, resources);
      work.launch = static_cast<int>(all_.launches.size()) - 1;
    }
  }

  ProbeRecords all_;
  QByteArrayList fields_;
  qint64 origin_ = 0;
  std::optional<double> waking_;
  QHash<qint64, int> callsById_;
  std::set<int> open_, defaultStreams_;
  Multiprocessor unit_;
};

}  // namespace

ProbeRecords readProbeRecords(const QByteArray& text) { return RecordReader().read(text); }

}  // namespace gpulab::programs
