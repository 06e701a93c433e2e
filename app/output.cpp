#include "app/output.h"

#include <QFileInfo>
#include <QWidget>

#include "gpu/results/report_file.h"
#include "gpu/results/sweep_file.h"
#include "ui/export/exports.h"
#include "ui/state/matrix_files.h"
#include "ui/text/findings.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

QString suffixOfOut(const Arguments& arguments) {
  return QFileInfo(arguments.value("out")).suffix().toLower();
}

}  // namespace

bool Output::isExport(const Arguments& arguments) {
  return QStringList{"png", "svg", "pdf", "csv"}.contains(suffixOfOut(arguments));
}

Output::Output(const Invocation& invocation, const QString& device)
    : arguments_(invocation.arguments),
      suffix_(suffixOfOut(arguments_)),
      page_(arguments_.choice(
          "page", {"time", "scaling", "data", "threads", "code", "roofline", "temperature"})) {
  if (!arguments_.has("out") && page_.isEmpty()) return;
  path_ = arguments_.required("out");
  refuseToReplace(path_, arguments_.has("input") ? arguments_.value("input")
                         : isExport(arguments_)  ? invocation.operand
                                                 : QString());
  if (!page_.isEmpty() &&
      (!isExport(arguments_) || (suffix_ == "csv" && page_ != "time" && page_ != "scaling")))
    throw wrongExtension(path_, {"png", "svg", "pdf"});
  const QStringList ofMatrix = matrixExtensions(isPictureFile(arguments_.value("input")));
  wantsMatrix_ = arguments_.has("input") && !arguments_.has("sweep") && page_.isEmpty() &&
                 ofMatrix.contains(suffix_);
  if (wantsMatrix_ || !isExport(arguments_)) return;
  applyTheme(suffix_ == "pdf" && page_.isEmpty() ? Shade::Light
                                                 : arguments_.shade().value_or(Shade::Light));
  offscreen_ = std::make_unique<OffscreenLab>(invocation.hardware, device);
}

Output::~Output() = default;

void Output::requirePageOf(bool sweep) const {
  if (!page_.isEmpty() && page_ != "temperature" && (page_ == "scaling") != sweep)
    throw UsageError(
        Tr::tr("A sweep is drawn on the Scaling page, and a single run on the others."));
}

void Output::write(const std::variant<Report, Sweep>& results, Origin origin) {
  const auto* sweep = std::get_if<Sweep>(&results);
  const auto* report = std::get_if<Report>(&results);
  if (path_.isEmpty()) return;
  if (!offscreen_)
    return sweep ? saveSweep(*sweep, path_, text::explain)
                 : saveReport(*report, path_, text::explain);

  requirePageOf(sweep != nullptr);
  Lab& lab = offscreen_->lab();
  const Report shown = sweep ? Report{sweep->experiment, sweep->points.value(0).parameters}
                       : arguments_.has("pinned") && suffix_ == "csv" ? report->withPinnedCopies()
                                                                      : *report;
  if (!shown.parameters.isEmpty()) lab.history.open(shown, origin == Origin::File);
  if (sweep) lab.history.open(*sweep);
  QStringList variants;
  for (const Variant& variant : lab.selection.experiment().variants) variants << variant.id;
  lab.selection.chooseVariants(variants);
  if (arguments_.has("variant")) lab.selection.setFocus(arguments_.value("variant"));

  if (suffix_ == "csv") return exportTable(lab, sweep != nullptr, path_);
  if (suffix_ == "pdf" && page_.isEmpty())
    return exportReport(lab, offscreen_->settings(), sweep != nullptr, {}, path_);
  const QString place = !page_.isEmpty() ? page_ : sweep ? "scaling" : "time";
  const std::unique_ptr<QWidget> page = makeOffscreenPage(
      place, lab, offscreen_->settings(), {.pinnedCopies = arguments_.has("pinned")});
  exportChart(*page, path_);
}

void applyTheme(Shade shade) {
  QWidget anyWindow;
  Theme::apply(shade, anyWindow);
}

}  // namespace gpulab
