#include "ui/pages/threads/variable_model.h"

#include <ranges>

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/text/steps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

const debugger::Location& locationOfCaller(const Scene& scene, int caller) {
  const debugger::Recording& recording = *scene.recording;
  const qsizetype depth = recording.locationOf(scene.step).calls.size() - caller;
  for (const int step : std::views::reverse(recording.warps[scene.now().warp].steps)) {
    if (caller > 0 && step <= scene.step && recording.locationOf(step).calls.size() == depth)
      return recording.locationOf(step);
  }
  return recording.locationOf(scene.step);
}

QFont codeFont(bool isBold) {
  QFont font(Theme::fixedFamilies());
  font.setPointSizeF(9.5);
  font.setBold(isBold);
  return font;
}

}  // namespace

// threadIdx.x, and each other axis of threadIdx and blockIdx that varies in the recording.
std::vector<VariableModel::Row> VariableModel::indexRowsOf(const debugger::Recording& recording) {
  std::vector<Row> rows;
  for (const bool isOfBlock : {false, true}) {
    const Dim3& size = isOfBlock ? recording.launch.grid : recording.launch.block;
    for (const auto& [letter, axis] :
         {std::pair('x', &Dim3::x), {'y', &Dim3::y}, {'z', &Dim3::z}}) {
      const bool varies = size.*axis > 1 && (!isOfBlock || recording.blocks > 1);
      if (varies || (!isOfBlock && letter == 'x'))
        rows.push_back(
            {QString(isOfBlock ? "blockIdx." : "threadIdx.") + letter, -1, isOfBlock, axis});
    }
  }
  return rows;
}

// Parameters come last, since they seldom change, and those that are pointers last of all.
std::vector<VariableModel::Row> VariableModel::rowsOf(const Scene& scene, int caller) {
  if (!scene.recording) return {};
  const debugger::Recording& recording = *scene.recording;
  std::vector<Row> rows = indexRowsOf(recording);
  for (int rank = 0; rank < 3; ++rank) {
    for (const int index : locationOfCaller(scene, caller).variables) {
      const debugger::Variable& variable = recording.variables[index];
      const bool isPointer = variable.type->kind == sim::SourceType::Kind::Pointer;
      if (rank == (!variable.isParameter ? 0 : isPointer ? 2 : 1))
        rows.push_back({variable.name, index});
    }
  }
  return rows;
}

void VariableModel::setScene(const Scene& scene, int caller) {
  std::vector<Row> rows = rowsOf(scene, caller);
  const bool isReshaped = rows != rows_ || scene.recording != scene_.recording;
  if (isReshaped) beginResetModel();
  scene_ = scene;
  rows_ = std::move(rows);
  sharedTexts_.clear();
  for (const Row& row : rows_) sharedTexts_ << textInAllThreads(row);
  if (isReshaped) return endResetModel();
  if (rows_.empty()) return;
  Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
  Q_EMIT headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
}

// Empty unless the variable is a pointer with the same value in every thread that has one.
QString VariableModel::textInAllThreads(const Row& row) const {
  const debugger::Recording& recording = *scene_.recording;
  if (row.variable < 0 ||
      recording.variables[row.variable].type->kind != sim::SourceType::Kind::Pointer)
    return {};
  std::optional<sim::Word> agreed;
  for (int thread = 0; thread < recording.threads(); ++thread) {
    const auto value = recording.valueOf(row.variable, thread, scene_.step);
    if (!value) continue;
    if (!value->bits || (agreed && agreed != value->bits)) return {};
    agreed = value->bits;
  }
  return agreed ? recording.textOf(recording.variables[row.variable], *agreed) : QString();
}

int VariableModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int VariableModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() || !scene_.recording ? 0 : scene_.recording->threads();
}

// Values that a thread has before its first line, such as parameters, do not count as changes.
bool VariableModel::hasChanged(const Row& row, int thread) const {
  const debugger::Recording& recording = *scene_.recording;
  return row.variable >= 0 && scene_.isActive(thread) &&
         recording.valueOf(row.variable, thread, scene_.step) !=
             recording.valueOf(row.variable, thread, scene_.step - 1);
}

int VariableModel::firstChangedRow() const {
  for (int row = 0; row < std::ssize(rows_); ++row) {
    for (sim::Mask lanes = scene_.now().lanes; lanes != 0; lanes &= lanes - 1) {
      if (hasChanged(rows_[row],
                     scene_.recording->threadOf(scene_.now().warp, sim::firstLane(lanes))))
        return row;
    }
  }
  return -1;
}

std::optional<QString> VariableModel::textOf(const Row& row, int thread) const {
  const debugger::Recording& recording = *scene_.recording;
  if (row.variable < 0) {
    const Site site = recording.siteOf(thread, scene_.step);
    return QString::number((row.isOfBlock ? site.block : site.thread).*row.axis);
  }
  const auto value = recording.valueOf(row.variable, thread, scene_.step);
  if (!value || scene_.activities[thread] == debugger::Activity::NotStarted) return QString();
  return value->bits
             ? std::optional(recording.textOf(recording.variables[row.variable], *value->bits))
             : std::nullopt;
}

QVariant VariableModel::data(const QModelIndex& index, int role) const {
  const Theme& theme = Theme::current();
  const Row& row = rows_[index.row()];
  const int thread = index.column();
  const bool isOnLine = scene_.isActive(thread);
  switch (role) {
    case Qt::DisplayRole:
      return sharedTextOf(index.row()).isEmpty() ? textOf(row, thread).value_or("?") : QString();
    case Qt::AccessibleTextRole:
      return textOf(row, thread).value_or(Tr::tr("undefined"));
    case Qt::ToolTipRole:
      return asToolTip(row.name + ": " + textOf(row, thread).value_or(Tr::tr("undefined")) + '\n' +
                       text::nameOf(scene_.activities[thread]));
    case Qt::TextAlignmentRole:
      return Qt::Alignment(Qt::AlignCenter).toInt();
    case Qt::FontRole:
      return codeFont(hasChanged(row, thread));
    case Qt::ForegroundRole:
      return scene_.isAtFault(thread) && row.variable >= 0 ? theme.bad
             : hasChanged(row, thread)                     ? theme.accent
             : isOnLine                                    ? theme.text
                                                           : theme.muted;
    case Qt::BackgroundRole:
      return scene_.isAtFault(thread)  ? theme.badWash
             : hasChanged(row, thread) ? theme.accentWash
             : isOnLine                ? theme.card
                                       : theme.window;
    default:
      return {};
  }
}

QVariant VariableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Vertical || section >= std::ssize(rows_)) return {};
  if (role == Qt::FontRole) return codeFont(rows_[section].variable >= 0);
  return role == Qt::DisplayRole ? rows_[section].name : QVariant();
}

}  // namespace gpulab
