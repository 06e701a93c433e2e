#include "gpu/programs/build/stand_ins.h"

#include <QRegularExpression>
#include <QResource>

namespace gpulab::programs {
namespace {

struct StandIn {
  const char* old;
  const char* now;                   // What to write today, if anything.
  const char* definition = nullptr;  // If null, the old name is #defined as the new one.
};

constexpr auto oldProperties = "#include <gpulab_properties.h>";
constexpr auto oldLocations = "#include <gpulab_locations.h>";
constexpr auto windowsCalls = "#include <gpulab_windows.h>";

constexpr auto names = std::to_array<StandIn>(
    {{"cudaThreadSynchronize", "cudaDeviceSynchronize"},
     {"cudaThreadExit", "cudaDeviceReset"},
     {"cudaThreadSetLimit", "cudaDeviceSetLimit"},
     {"cudaThreadGetLimit", "cudaDeviceGetLimit"},
     {"cudaThreadSetCacheConfig", "cudaDeviceSetCacheConfig"},
     {"cudaThreadGetCacheConfig", "cudaDeviceGetCacheConfig"},
     {"clockRate", "cudaDeviceGetAttribute(&value, cudaDevAttrClockRate, device)", oldProperties},
     {"memoryClockRate", "cudaDeviceGetAttribute(&value, cudaDevAttrMemoryClockRate, device)",
      oldProperties},
     {"computeMode", "cudaDeviceGetAttribute(&value, cudaDevAttrComputeMode, device)",
      oldProperties},
     {"kernelExecTimeoutEnabled",
      "cudaDeviceGetAttribute(&value, cudaDevAttrKernelExecTimeout, device)", oldProperties},
     {"deviceOverlap", "asyncEngineCount", oldProperties},
     {"cudaMemPrefetchAsync",
      "cudaMemPrefetchAsync(p, bytes, cudaMemLocation{cudaMemLocationTypeDevice, device}, 0)",
      oldLocations},
     {"cudaMemAdvise",
      "cudaMemAdvise(p, bytes, advice, cudaMemLocation{cudaMemLocationTypeDevice, device})",
      oldLocations},
     {"__shfl", "__shfl_sync", "#define __shfl(...) __shfl_sync(__activemask(), __VA_ARGS__)"},
     {"__shfl_up", "__shfl_up_sync",
      "#define __shfl_up(...) __shfl_up_sync(__activemask(), __VA_ARGS__)"},
     {"__shfl_down", "__shfl_down_sync",
      "#define __shfl_down(...) __shfl_down_sync(__activemask(), __VA_ARGS__)"},
     {"__shfl_xor", "__shfl_xor_sync",
      "#define __shfl_xor(...) __shfl_xor_sync(__activemask(), __VA_ARGS__)"},
     {"__any", "__any_sync", "#define __any(vote) __any_sync(__activemask(), vote)"},
     {"__all", "__all_sync", "#define __all(vote) __all_sync(__activemask(), vote)"},
     {"__ballot", "__ballot_sync", "#define __ballot(vote) __ballot_sync(__activemask(), vote)"},
     {"__int8", "char"},
     {"__int16", "short"},
     {"__int32", "int"},
     {"__int64", "long long"},
     {"_tmain", "main"},
     {"_TCHAR", "char"},
     {"printf_s", "printf"},
     {"scanf_s", "scanf"},
     {"fscanf_s", "fscanf"},
     {"sprintf_s", "snprintf", windowsCalls},
     {"fopen_s", "fopen", windowsCalls}});

constexpr auto errorChecks = "if (call != cudaSuccess) …, cudaEventRecord";
constexpr auto headers = std::to_array<StandIn>({{"cutil.h", errorChecks},
                                                 {"cutil_inline.h", errorChecks},
                                                 {"helper_cuda.h", errorChecks},
                                                 {"helper_functions.h", "<chrono>"},
                                                 {"helper_timer.h", "<chrono>"},
                                                 {"windows.h", "<chrono>, <thread>"},
                                                 {"Windows.h", "<chrono>, <thread>"},
                                                 {"conio.h", "getchar()"},
                                                 {"stdafx.h", nullptr},
                                                 {"tchar.h", nullptr}});

Finding noteOn(const StandIn& standIn, const SourceLine& where) {
  Finding note{Cause::StandIn, {{key::old, standIn.old}}};
  if (standIn.now) note.details.set(key::now, standIn.now);
  return note.placeAt(where);
}

SourceLine lineThatIncludes(const QString& header, const QStringList& dependencies,
                            const UserFiles& files) {
  const QRegularExpression directive(R"(#\s*include\s*[<"])" + QRegularExpression::escape(header));
  for (const QString& path : dependencies) {
    QFile file(path);
    const std::optional<QString> name = files.nameOf(path);
    if (!name || !file.open(QIODevice::ReadOnly)) continue;
    const QString text = QTextStream(&file).readAll();
    if (const qsizetype at = text.indexOf(directive); at >= 0)
      return {*name, 1 + static_cast<int>(text.left(at).count('\n'))};
  }
  return {};
}

}  // namespace

QString installStandInHeaders(const BuildDirectory& buildDirectory) {
  const QString folder = QString(UserFiles::standInFolder).mid(1);
  for (const QFileInfo& header : QDir(":/programs/stand_ins").entryInfoList())
    buildDirectory.write(folder + header.fileName().chopped(3),
                         QResource(header.filePath()).uncompressedData());
  // Windows.h is generated, because a case-insensitive checkout could not hold it beside windows.h.
  buildDirectory.write(folder + "Windows.h", "#include <windows.h>\n");
  return buildDirectory.path(folder);
}

// A header that only another stand-in includes gets no note, since the user never named it.
QList<Finding> notesOnHeaders(const QStringList& dependencies, const UserFiles& files) {
  QList<Finding> notes;
  for (const StandIn& header : headers) {
    const QString ending = QString(UserFiles::standInFolder) + header.old;
    if (std::ranges::none_of(dependencies,
                             [&](const QString& path) { return path.endsWith(ending); }))
      continue;
    if (const SourceLine where = lineThatIncludes(header.old, dependencies, files); where.line > 0)
      notes << noteOn(header, where);
  }
  return notes;
}

bool Prelude::learnFrom(const QList<Diagnostic>& diagnostics) {
  const qsizetype known = notes_.size();
  for (const StandIn& name : names) {
    const QRegularExpression word(QString(R"(\b%1\b)").arg(name.old));
    const auto error = std::ranges::find_if(diagnostics, [&](const Diagnostic& each) {
      return each.isError && each.context.contains(word);
    });
    const auto isNoted = [&](const Finding& note) {
      return note.details.get(key::old) == name.old;
    };
    if (error == diagnostics.end() || std::ranges::any_of(notes_, isNoted)) continue;
    text_ += (name.definition ? QByteArray(name.definition)
                              : QByteArray("#define ") + name.old + ' ' + name.now) +
             '\n';
    notes_ << noteOn(name, error->where);
  }
  return notes_.size() > known;
}

}  // namespace gpulab::programs
