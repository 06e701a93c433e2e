#include "ui/lessons/live_views.h"

#include <QFile>

#include "gpu/programs/program_file.h"
#include "ui/lessons/listing.h"

namespace gpulab {
namespace {

constexpr int mostMoments = 100;

void refuseBeside(const BlockEntries& entries, const QString& view, const QStringList& allowed) {
  for (const auto& [key, line] : entries.asKeyValueRange()) {
    if (key != view && !allowed.contains(key))
      throw lessonError(line.number, "beside", {{key::valueText, key}, {key::other, view}});
  }
}

QList<DiagramParameter> dialsOf(const LiveBlock& live) {
  if (live.diagram) return live.diagram->dials;
  return {{"line", 1, 100'000, 1},
          {"step", 0, static_cast<int>(debugger::Recording::mostSteps), 0}};
}

// One moment for "a=1 b=2", and one for each number of a range such as "a=1..4".
QList<DiagramSettings> momentsIn(const QString& typed, const LiveBlock& live,
                                 const DiagramSettings& before) {
  const QList<DiagramParameter> dials = dialsOf(live);
  const Parameters settings =
      settingsTyped(typed, live.diagram ? "steps: step=0..3; step=6" : "steps: line=3; step=4..9");
  QList<DiagramSettings> moments{live.diagram ? before : DiagramSettings()};
  for (const auto& [key, value] : settings.asKeyValueRange()) {
    const auto dial = std::ranges::find(dials, key, &DiagramParameter::key);
    if (dial == dials.end()) {
      QStringList keys;
      for (const DiagramParameter& each : dials) keys << each.key;
      throw lessonError(0, "not-in-block", {{key::valueText, key}, {key::choices, keys}});
    }
    const auto from =
        static_cast<int>(parseWholeNumber(key, value.section("..", 0, 0), dial->least, dial->most));
    const auto to =
        static_cast<int>(parseWholeNumber(key, value.section("..", -1), from, dial->most));
    while (moments.size() <= std::min(to - from, mostMoments)) moments << moments.last();
    for (int index = 0; index < moments.size(); ++index)
      moments[index][key] = std::min(from + index, to);
  }
  return moments;
}

}  // namespace

LiveBlock readDiagram(const BlockEntries& entries) {
  refuseBeside(entries, "diagram", {"set", "steps", "ask"});
  LiveBlock live{.page = "diagram"};
  withEntry(entries, "diagram", [&](const QString& id) {
    live.diagram = diagramKindNamed(id);
    if (live.diagram) return;
    QStringList ids;
    for (const DiagramKind& kind : diagramKinds()) ids << kind.id;
    throw Error(Code::BadChoice,
                {{key::field, "diagram"}, {key::valueText, id}, {key::choices, ids}});
  });
  live.moments = {live.diagram->initialSettings()};
  withEntry(entries, "set", [&](const QString& typed) {
    live.moments = {momentsIn(typed, live, live.moments.first()).first()};
  });
  return live;
}

LiveBlock readTimeline(const BlockEntries& entries, const QString& folder) {
  refuseBeside(entries, "timeline", {"ask"});
  LiveBlock live{.page = "timeline"};
  withEntry(entries, "timeline", [&](const QString& name) {
    const QString path =
        name == "three-streams" ? ":/timelines/three-streams.json" : fileIn(folder, name);
    if (path.isEmpty()) throw lessonError(0, "timeline", {{key::valueText, name}});
    live.timeline = std::make_shared<const programs::ProgramLog>(programs::openRun(path));
    if (!live.timeline->profile) throw lessonError(0, "timeline", {{key::valueText, name}});
  });
  return live;
}

void readLinesAndSteps(const BlockEntries& entries, LiveBlock& live) {
  withEntry(entries, "lines", [&](const QString& typed) {
    const qsizetype count = Listing::of(live).lines.size();
    const QStringList ends = typed.split(QRegularExpression(R"([-–~〜]|\.\.)"));
    if (count == 0 || ends.size() > 2)
      throw lessonError(0, "form", {{key::example, "lines: 4-12"}});
    const qint64 first = parseWholeNumber("lines", ends.first(), 1, count);
    live.lines = {first, parseWholeNumber("lines", ends.last(), first, count)};
  });
  withEntry(entries, "steps", [&](const QString& typed) {
    if (!live.diagram && live.page != "threads")
      throw lessonError(0, "beside",
                        {{key::valueText, "steps"}, {key::other, "page: " + live.page}});
    const DiagramSettings opening = std::exchange(live.moments, {}).value(0);
    for (const QString& each : typed.split(';', Qt::SkipEmptyParts)) {
      live.moments += momentsIn(each, live, live.moments.isEmpty() ? opening : live.moments.last());
      if (live.moments.size() > mostMoments)
        throw lessonError(0, "steps", {{key::most, mostMoments}});
    }
    if (live.moments.isEmpty()) throw lessonError(0, "form", {{key::example, "steps: step=0..3"}});
  });
}

}  // namespace gpulab
