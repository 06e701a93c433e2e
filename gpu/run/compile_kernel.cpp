#include "gpu/run/compile_kernel.h"

#include <QRegularExpression>

#include "gpu/compiler/compiler.h"
#include "gpu/exercises/starters.h"

namespace gpulab {

namespace {

using compiler::Signature;

// A kernel template generates code only when instantiated. Returns the instantiations to try: the
// one that the host code launches, the default arguments, and the one deduced from the wanted
// types.
QStringList instancesIn(const QString& text, const Signature& wanted) {
  constexpr int mostTries = 6;
  QStringList types;
  for (Signature::Parameter each : wanted.parameters) {
    each.name.clear();
    types << each.text();
  }
  QStringList instances;
  for (const Signature& each : Signature::allIn(text)) {
    if (!each.isKernel || !each.isTemplate || each.parameters.size() != wanted.parameters.size())
      continue;
    QStringList instantiations{
        each.name + "<>",
        QString("static_cast<void (*)(%1)>(%2)").arg(types.join(", "), each.name)};
    const auto launch =
        QRegularExpression("\\b(" + each.name + R"(\s*<[^<>;]*>)\s*<<<)").match(text);
    if (launch.hasMatch()) instantiations.prepend(launch.captured(1));
    instances = each.name == wanted.name ? instantiations + instances : instances + instantiations;
  }
  return instances.mid(0, mostTries);
}

CompiledKernel compileText(const QString& text, const Signature& wanted, const Stop& stop,
                           int capability) {
  const compiler::Compiled compiled = compiler::compile(
      text, stop,
      capability > 0 ? QStringList{compiler::machineCodeOption + QString::number(capability)}
                     : QStringList());
  CompiledKernel result{{compiler::sourceName, {}, {}, compiled.ptx, compiled.machineCode},
                        compiled.errors,
                        compiled.firstHostLine};
  if (!result.errors.isEmpty()) return result;

  const auto chosen = chooseSolution(Signature::entriesIn(compiled.ptx.optimised, text), wanted);
  if (const auto* finding = std::get_if<Finding>(&chosen)) {
    result.errors << *finding;
    return result;
  }
  result.signature = std::get<Signature>(chosen);
  result.kernel.entry = result.signature.symbol;
  for (int index = 0;
       const Signature::Parameter& each : std::as_const(result.signature.parameters)) {
    if (!each.pointer && compiler::ValueType::named(each.type).bytes == 8)
      result.kernel.wideArguments << index;
    ++index;
  }
  return result;
}

}  // namespace

Finding wrongSignature(const Signature& found, const Signature& wanted) {
  Finding finding{.cause = Cause::WrongSignature,
                  .details = {{key::text, wanted.text()}},
                  .hostLine = found.line};
  if (!wanted.isKernel) finding.details.set(key::isFunction, true);
  const std::optional<int> misfit =
      found.name.isEmpty() ? std::nullopt : found.firstMismatchWith(wanted);
  if (!misfit) return finding;
  if (found.parameters.size() != wanted.parameters.size()) {
    finding.details.insert({{key::parameters, found.parameters.size()},
                            {key::wantedParameters, wanted.parameters.size()}});
  } else {
    finding.details.insert({{key::parameterNumber, *misfit + 1},
                            {key::found, found.parameters[*misfit].text()},
                            {key::expected, wanted.parameters[*misfit].text()}});
  }
  return finding;
}

std::variant<Signature, Finding> chooseSolution(const QList<Signature>& candidates,
                                                const Signature& wanted) {
  const bool hasItsName = std::ranges::count(candidates, wanted.name, &Signature::name) > 0;
  QList<Signature> considered = candidates;
  considered.removeIf(
      [&](const Signature& each) { return hasItsName && each.name != wanted.name; });
  QList<Signature> fitting = considered;
  fitting.removeIf(
      [&](const Signature& each) { return each.firstMismatchWith(wanted).has_value(); });
  if (fitting.size() == 1 || (hasItsName && !fitting.isEmpty())) return fitting.first();

  if (fitting.size() > 1) {
    Finding finding = wrongSignature(fitting.first(), wanted);
    finding.details.insert(
        {{key::first, fitting[0].name}, {key::second, fitting[1].name}, {key::name, wanted.name}});
    return finding;
  }
  const auto nearest = std::ranges::min_element(considered, {}, [&](const Signature& each) {
    return std::abs(each.parameters.size() - wanted.parameters.size());
  });
  return wrongSignature(nearest == considered.end() ? Signature() : *nearest, wanted);
}

CompiledKernel compileKernel(const KernelFile& file, const Signature& wanted, const Stop& stop,
                             int capability) {
  // Drop extern "C", because we read the parameter types from the kernel's mangled name.
  static const QRegularExpression plainName(R"(extern[ \t]*"C"(?=\s*__global__))");
  const QString text = QString(file.text).remove(plainName);
  CompiledKernel compiled = compileText(text, wanted, stop, capability);
  const bool isUnfit =
      !compiled.errors.isEmpty() && compiled.errors.first().cause == Cause::WrongSignature;
  // An uninstantiated template of the wanted name is not in the PTX, so another kernel may have
  // been chosen in its place.
  const bool mayBeTemplate =
      isUnfit || (compiled.errors.isEmpty() && compiled.signature.name != wanted.name &&
                  Signature::of(text, wanted.name).isTemplate);
  for (const QString& instance : mayBeTemplate ? instancesIn(text, wanted) : QStringList()) {
    CompiledKernel other = compileText(
        text + "\n\n__device__ void* gpulabInstance() { return (void*)" + instance + "; }\n",
        wanted, stop, capability);
    if (other.errors.isEmpty()) return other;
  }
  if (!isUnfit) return compiled;

  Finding& finding = compiled.errors.first();
  if (finding.hostLine == 0) finding.hostLine = Signature::of(text).line;
  // The kernel may be right, and the first line wrong.
  if (!file.exercise && Signature::of(text, wanted.name).line == 0) {
    const Parameters other = suggestedFirstLine(file.text);
    if (other["experiment"] != file.experimentId())
      finding.details.set(key::firstLine, "// " + settingsText(other));
  }
  return compiled;
}

}  // namespace gpulab
