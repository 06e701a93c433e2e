#include "gpu/exercises/whole_program.h"

#include <QRegularExpression>

#include "gpu/compiler/outline.h"
#include "gpu/exercises/starters.h"
#include "gpu/required.h"

namespace gpulab {
namespace {

QString asArguments(const Dim3& size) {
  QStringList parts{QString::number(size.x), QString::number(size.y), QString::number(size.z)};
  while (parts.size() > 1 && parts.last() == "1") parts.removeLast();
  return parts.join(", ");
}

QString gridOver(const LaunchRule& rule, const QStringList& sides) {
  if (!rule.cover) return asArguments(rule.launch.grid);
  QStringList parts;
  for (const QString& side : sides) {
    const int each = parts.isEmpty() ? rule.cover->x : rule.cover->y;
    parts << (each == 1 ? side : QString("(%1 + %2) / %3").arg(side).arg(each - 1).arg(each));
  }
  return parts.join(", ");
}

QString cellsOf(const CustomTask::Array& array) {
  QStringList sides = array.extents;
  if (sides.size() > 1) sides.replaceInStrings(QRegularExpression("^(.*[+-].*)$"), "(\\1)");
  return sides.join(" * ");
}

const CustomTask::Array& arrayBehind(const QString& parameter, const CustomTask& task) {
  if (const CustomTask::Array* input = task.input(parameter)) return *input;
  if (const CustomTask::Array* output = task.output(parameter)) return *output;
  throw Error(Code::BadExercise, {{key::parameter, parameter}});
}

// The main() for a custom task. It leaves the same @placeholders@ for fillIn() as an experiment's
// host/program.cu.in does.
QString mainOf(const Exercise& exercise, const QString& kernel) {
  const CustomTask& task = *exercise.custom();
  QStringList constants, buffers, arguments, releases;
  for (const QString& key : exercise.sizes.first().keys())
    constants << QString("const int %1 = @%1@;").arg(key);
  QString outputType;
  const auto isPlain = [&](const compiler::Signature::Parameter& each) {
    const auto type = compiler::ValueType::named(each.type);
    const CustomTask::Array* input = task.input(each.name);
    return type.isNumber() && type.parts == 1 && (!input || input->range);
  };
  if (!task.signature.isKernel || !task.generator.isEmpty() ||
      !std::ranges::all_of(task.signature.parameters, isPlain) ||
      std::ranges::any_of(task.inputs,
                          [&](const auto& each) { return task.isVariable(each.name); }))
    throw Error(Code::NoProgram);

  for (const auto& [type, name, pointer, constant] : task.signature.parameters) {
    arguments << (pointer ? name + "OnGpu" : name);
    if (task.values.contains(name))
      constants << QString("const %1 %2 = %3;").arg(type, name).arg(task.values[name], 0, 'g', 10);
    if (!pointer) continue;
    const CustomTask::Array* input = task.input(name);
    const CustomTask::Array& array = arrayBehind(name, task);
    buffers << QString("std::vector<%1> %2(%3);").arg(type, name, cellsOf(array));
    if (input) {
      const auto [low, high] = required(input->range);
      buffers << QString("for (%1& cell : %2) cell = %3 + %4 * (rand() / (RAND_MAX + 1.0));")
                     .arg(type, name)
                     .arg(low, 0, 'g', 10)
                     .arg(high - low + (compiler::ValueType::named(type).isWhole() ? 1 : 0), 0, 'g',
                          10);
    }
    const QString bytes = QString("%1.size() * sizeof(%2)").arg(name, type);
    buffers << QString("%1* %2OnGpu;").arg(type, name)
            << QString("CHECK(cudaMalloc(&%1OnGpu, %2));").arg(name, bytes);
    if (input) {
      buffers << QString("CHECK(cudaMemcpy(%1OnGpu, %1.data(), %2, cudaMemcpyHostToDevice));")
                     .arg(name, bytes);
    } else if (array.zeroed) {
      buffers << QString("CHECK(cudaMemset(%1OnGpu, 0, %2));").arg(name, bytes);
    }
    if (name == task.outputs.first().name) outputType = type;
    releases << QString("CHECK(cudaFree(%1OnGpu));").arg(name);
  }

  const QStringList sides(task.covered.extents.rbegin(), task.covered.extents.rend());
  return readKernelText(":/exercises/exercise.cu.in")
      .replace("@constants@", constants.join("\n  "))
      .replace("@buffers@", buffers.join("\n  "))
      .replace("@releases@", releases.join("\n  "))
      .replace("@sides@", sides.join(", "))
      .replace("@kernel@", kernel)
      .replace("@arguments@", arguments.join(", "))
      .replace("@output@", task.outputs.first().name)
      .replace("@type@", outputType);
}

QString fillIn(QString main, const KernelFile& file, const Recipe& recipe) {
  const auto grid = QRegularExpression(R"(@grid\((.*?)\)@)").match(main);
  const int shared = file.launch ? file.launch->launch.sharedBytes : 0;
  main.replace(grid.captured(),
               file.launch ? gridOver(*file.launch, grid.captured(1).split(", ")) : recipe.grid)
      .replace("@block@", file.launch ? asArguments(file.launch->launch.block) : recipe.block)
      .replace("@shared@", shared > 0 ? QString(", %1").arg(shared) : QString())
      .replace("@rounding@", file.variant().reducedPrecision.isEmpty() ? "1e-5" : "1e-2");
  for (const auto& [key, value] : file.parameters.asKeyValueRange())
    main.replace("@" + key + "@", value);
  return main;
}

}  // namespace

QString wholeProgram(const KernelFile& file) {
  const QList<compiler::Declaration> all = compiler::outline(file.text);
  if (std::ranges::count(all, QStringList{"main"}, &compiler::Declaration::names) > 0)
    return file.text;
  const Recipe recipe = file.like.isEmpty() ? Recipe{} : recipeFor(*file.experiment, file.like);
  if (recipe.program.isEmpty()) throw Error(Code::NoProgram);
  // The user's kernel may have a name of its own.
  const QString wanted = file.signature().name;
  const QString kernel = compiler::Signature::of(file.text, wanted).name.isEmpty() &&
                                 !compiler::Signature::of(file.text).name.isEmpty()
                             ? compiler::Signature::of(file.text).name
                             : wanted;
  const QString main =
      file.custom()
          ? mainOf(*file.exercise, kernel)
          : readKernelText(
                QString(":/experiments/%1/host/%2.cu.in").arg(file.experiment->id, recipe.program))
                .replace(wanted + "<<<", kernel + "<<<");

  // The first line stays first, so that the program can be opened and checked again.
  return "// " + settingsText(required(firstLineOf(file.text))) + '\n' +
         readKernelText(":/exercises/preamble.cu.in") + '\n' +
         withoutFirstLine(file.text).trimmed() + "\n\n" +
         readKernelText(":/exercises/check.cu.in") + '\n' + fillIn(main, file, recipe);
}

}  // namespace gpulab
