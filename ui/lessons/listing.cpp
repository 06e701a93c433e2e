#include "ui/lessons/listing.h"

#include "ui/pages/code/line_diff.h"
#include "ui/text/comments.h"

namespace gpulab {
namespace {

Listing wholeListingOf(const LiveBlock& live) {
  if (live.kernel) return {text::withLocalComments(live.kernel->text).trimmed().split('\n')};
  if (live.diagram && live.diagram->demonstration)
    return {live.diagram->demonstration(live.moments.first())
                .sourceLines()
                .replaceInStrings(R"(extern "C" )", "")};
  if (!live.runsExperiment()) return {};

  const Experiment& experiment = experimentNamed(live.experiment);
  const Variant& variant = experiment.variant(live.variants.last());
  Listing listing{text::localSourceLines(variant.source)};
  if (live.page != "changes" || variant.previous.isEmpty()) return listing;
  int line = 0;
  for (const DiffLine& each : diffLines(
           text::localSourceLines(experiment.variant(variant.previous).source), listing.lines)) {
    line += each.change != Change::Removed;
    if (each.change == Change::Added) listing.newLines << line;
  }
  return listing;
}

}  // namespace

Listing Listing::of(const LiveBlock& live) {
  Listing listing = wholeListingOf(live);
  if (!live.lines) return listing;
  const auto [first, last] = *live.lines;
  return {listing.lines.mid(first - 1, last - first + 1), first, listing.newLines};
}

SlideDocument::Content Listing::content(const QList<Finding>& findings) const {
  SlideDocument::Content content{.stressesFaults = !findings.isEmpty()};
  if (lines.isEmpty()) return content;
  // No line can close the fence, since each starts with its number.
  content.markdown = "```cuda\n";
  for (int number = firstLine; const QString& line : lines)
    content.markdown += QString("%1  ").arg(number++, 2) + QString(line).replace('\t', "  ") + '\n';
  content.markdown += "```";
  for (const Finding& finding : findings) {
    content.stressedLines << finding.line() - firstLine;
    if (finding.other) content.stressedLines << finding.other->line - firstLine;
  }
  for (const int line : findings.isEmpty() ? newLines : QList<int>())
    content.stressedLines << line - firstLine;
  return content;
}

}  // namespace gpulab
