#include "ui/text/profiles.h"

#include <set>

#include "gpu/programs/profile/time_shares.h"
#include "gpu/required.h"
#include "ui/text/numbers.h"
#include "ui/text/steps.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

using programs::ProgramLog;
using programs::WorkRecord;

QString inMicroseconds(double microseconds) { return duration(microseconds / 1000); }

QString rateOf(double byteCount, double microseconds) {
  return microseconds > 0 ? Tr::tr("%1 GB/s").arg(figure(byteCount / microseconds / 1000))
                          : noValue;
}

// Each share of the run's time with its phrase, the largest first.
std::vector<std::pair<double, QString>> partsOfTime(const programs::TimeShares& shares) {
  std::vector<std::pair<double, QString>> parts{{shares.kernels, Tr::tr("%1 is kernels")},
                                                {shares.copying, Tr::tr("%1 is copying")},
                                                {shares.host, Tr::tr("%1 is the host's own code")},
                                                {shares.calls, Tr::tr("%1 is other CUDA calls")}};
  std::ranges::sort(parts, std::greater());
  for (auto& [time, sentence] : parts)
    sentence = sentence.arg(percent(time / std::max(shares.withoutStartUp(), 1e-3)));
  return parts;
}

QString overlapOf(const ProgramLog& log, const programs::TimeShares& shares) {
  if (shares.overlap > 0)
    return Tr::tr("Streams overlap for %1.").arg(inMicroseconds(shares.overlap));
  std::set<int> streams;
  for (const WorkRecord& work : log.work) streams.insert(work.stream);
  return streams.size() > 1 ? Tr::tr("The streams never overlap.") : QString();
}

QString pageableCopyIn(const ProgramLog& log) {
  for (const WorkRecord& work : log.work) {
    if (work.isPageable && work.name.endsWith("Async") && log.whereOf(work).line > 0)
      return Tr::tr(
                 "%1 on line %2 uses pageable memory, which can make the host wait. Allocate it "
                 "with cudaMallocHost.")
          .arg(work.name, QString::number(log.whereOf(work).line));
  }
  return {};
}

// The call's own work cannot be told apart from the start-up, and may be large: pinning, for one.
QString startUpOf(const ProgramLog& log, const programs::TimeShares& shares) {
  QStringList calls;
  for (const programs::CallRecord& call : log.calls) {
    if (call.startsCuda && !calls.contains(call.name)) calls << call.name;
  }
  return calls.isEmpty() ? QString()
                         : Tr::tr("Starting CUDA took another %1, in %2.")
                               .arg(inMicroseconds(shares.startUp), calls.join(", "));
}

QString fullNameOf(const WorkRecord& work) {
  return work.isPageable ? Tr::tr("%1, pageable").arg(nameOf(work)) : nameOf(work);
}

}  // namespace

QString whereTimeWent(const ProgramLog& log) {
  const programs::TimeShares shares = sharesOf(log);
  return Tr::tr("Of %1, %2")
      .arg(inMicroseconds(shares.withoutStartUp()), partsOfTime(shares).front().second);
}

QString timeInDetail(const ProgramLog& log) {
  const programs::TimeShares shares = sharesOf(log);
  return sentences({log.work.isEmpty() ? QString()
                                       : Tr::tr("The GPU's work spans %1 from first to last.")
                                             .arg(inMicroseconds(gpuSpanOf(log))),
                    Tr::tr("Kernels %1, copying while no kernel runs %2, other CUDA calls %3, the "
                           "host's own code %4.")
                        .arg(inMicroseconds(shares.kernels), inMicroseconds(shares.copying),
                             inMicroseconds(shares.calls), inMicroseconds(shares.host)),
                    overlapOf(log, shares), pageableCopyIn(log), startUpOf(log, shares),
                    log.recordsLeftOut
                        ? Tr::tr("Only the first %1 calls were timed.").arg(count(log.calls.size()))
                        : QString()});
}

QString provenance(const programs::Profile& profile) {
  return Tr::tr("Measured on %1").arg(onMachine(profile.hardware, profile.machine)) + " (" +
         day(profile.date) + ")";
}

QString comparison(const ProgramLog& log, const ProgramLog& other, const QString& otherName) {
  const programs::TimeShares thisRun = sharesOf(log);
  const programs::TimeShares theirs = sharesOf(other);
  return sentences(
      {Tr::tr("Beside it, %1 takes %2 against this run's %3. Its kernels take %4 against %5, and "
              "its copying %6 against %7.")
           .arg(otherName, inMicroseconds(theirs.withoutStartUp()),
                inMicroseconds(thisRun.withoutStartUp()), inMicroseconds(theirs.kernels),
                inMicroseconds(thisRun.kernels), inMicroseconds(theirs.copying),
                inMicroseconds(thisRun.copying)),
       Tr::tr("Its work on the GPU spans %1 against %2.")
           .arg(inMicroseconds(gpuSpanOf(other)), inMicroseconds(gpuSpanOf(log)))});
}

QString nameOf(const WorkRecord& work) {
  switch (work.kind) {
    case WorkRecord::Kind::CopyToGpu:
      return Tr::tr("host → GPU");
    case WorkRecord::Kind::CopyToHost:
      return Tr::tr("GPU → host");
    case WorkRecord::Kind::Copy:
      return Tr::tr("copy");
    default:
      return work.name;
  }
}

QString describe(const ProgramLog& log, const WorkRecord& work) {
  QStringList parts{fullNameOf(work)};
  const programs::LaunchRecord* launch = work.launch >= 0 ? &log.launches[work.launch] : nullptr;
  if (launch) parts << shapeOf(launch->launch);
  if (work.bytes > 0) parts << bytes(work.bytes);
  if (work.time) parts << inMicroseconds(work.time->length());
  if (work.time && work.bytes > 0)
    parts << rateOf(static_cast<double>(work.bytes), work.time->length());
  if (launch && launch->resources) {
    parts << Tr::tr("%Ln register(s)", nullptr, launch->resources->registers)
          << Tr::tr("occupancy %1").arg(percent(launch->resources->occupancy));
  }
  return parts.join(" · ");
}

Table workTable(const ProgramLog& log) {
  struct Sum {
    const WorkRecord* first = nullptr;
    int times = 0;
    double microseconds = 0;
  };
  const auto sizeOfWork = [&](const WorkRecord& work) {
    return work.launch >= 0 ? shapeOf(log.launches[work.launch].launch) : bytes(work.bytes);
  };
  std::map<std::tuple<QString, QString, qint64>, Sum> byKey;
  for (const WorkRecord& work : log.work) {
    Sum& sum = byKey.try_emplace({fullNameOf(work), sizeOfWork(work), work.bytes}, Sum{&work})
                   .first->second;
    ++sum.times;
    sum.microseconds += required(work.time).length();
  }
  std::vector<Sum> sums;
  sums.reserve(byKey.size());
  for (const auto& [key, sum] : byKey) sums.push_back(sum);
  std::ranges::sort(sums, std::greater(), &Sum::microseconds);

  Table table{{{Tr::tr("Work")},
               {translated("Size"), true},
               {Tr::tr("Count"), true},
               {Tr::tr("Each"), true},
               {Tr::tr("In all"), true},
               {Tr::tr("Rate"), true},
               {Tr::tr("Registers"), true, "register"},
               {Tr::tr("Occupancy"), true, "occupancy"}}};
  const std::optional<Resources> none;
  for (const auto& [work, times, microseconds] : sums) {
    const auto& known = work->launch >= 0 ? log.launches[work->launch].resources : none;
    const Resources* resources = known ? &*known : nullptr;
    table.rows << QStringList{
        fullNameOf(*work),
        sizeOfWork(*work),
        count(times),
        inMicroseconds(microseconds / times),
        inMicroseconds(microseconds),
        work->bytes > 0 ? rateOf(static_cast<double>(work->bytes), microseconds / times) : noValue,
        resources ? count(resources->registers) : noValue,
        resources ? percent(resources->occupancy) : noValue};
  }
  return table;
}

}  // namespace gpulab::text
