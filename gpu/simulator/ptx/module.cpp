#include "gpu/simulator/ptx/module.h"

#include <charconv>
#include <memory>

#include "gpu/simulator/ptx/body.h"
#include "gpu/simulator/ptx/demangle.h"

namespace gpulab::sim {
namespace {

// The compiler writes each byte outside ASCII as an octal escape.
std::string unquoted(std::string_view quoted) {
  std::string text;
  for (std::size_t at = 1; at + 1 < quoted.size(); ++at) {
    unsigned code = static_cast<unsigned char>(quoted[at]);
    if (code == '\\') {
      const std::string_view digits = quoted.substr(++at, 3);
      code = static_cast<unsigned char>(digits[0]);
      if (std::from_chars(digits.begin(), digits.end(), code, 8).ec == std::errc()) at += 2;
    }
    text += static_cast<char>(code);
  }
  return text;
}

// The table of files follows the code that refers to it.
UserFiles userFilesIn(Tokens& tokens, const FileNumbering& numbering) {
  UserFiles files;
  while (tokens.skipPast(".file")) {
    const Word number = tokens.integer();
    if (const auto known = numbering(unquoted(tokens.next()))) files[number] = *known;
  }
  tokens.seek(0);
  return files;
}

std::vector<Operand> readParameters(Tokens& tokens, Scope& scope) {
  std::vector<Operand> parameters;
  if (!tokens.accept("(") || tokens.accept(")")) return parameters;
  do {
    if (tokens.peek() != ".param") throw PtxError(tokens.peek());
    parameters.push_back(scope.declare(tokens));
  } while (tokens.accept(","));
  tokens.expect(")");
  return parameters;
}

void readTuning(Tokens& tokens, Function& function) {
  while (tokens.atDirective()) {
    const std::string_view directive = tokens.next();
    if (directive.find("cluster") != std::string_view::npos) throw PtxError(directive);
    std::int64_t product = 1;
    for (int axis = 0; axis < 3 && tokens.atNumber(); ++axis) {
      product *= tokens.count(1 << 20);
      tokens.accept(",");
    }
    if (directive == ".maxntid") function.mostThreads = product;
  }
}

void readFunction(Tokens& tokens, Scope& scope, Module& module, const UserFiles& files,
                  VariableTracker* variables) {
  Function function{.isKernel = tokens.next() == ".entry"};
  scope.open();
  scope.enter(function);
  function.parameters.results = readParameters(tokens, scope);
  const std::string_view name = tokens.name();
  function.name = name;
  const std::uint32_t index = scope.declareFunction(name);
  function.parameters.arguments = readParameters(tokens, scope);
  readTuning(tokens, function);
  if (tokens.peek() == "{") {
    readBody(tokens, scope, function, files, variables);
    if (function.isKernel) function.declared = scope.declaredParameters(name);
    module.functions[index] = std::move(function);
  } else {
    tokens.expect(";");
  }
  scope.close();
}

void readUnit(const PtxUnit& unit, const FileNumbering& numbering, Module& module,
              Exports& exports) {
  const dwarf::Unit described(unit.debugPtx);
  Scope scope(module, debugInfoIn(described), exports);
  std::optional<VariableTracker> variables;
  if (unit.withVariables) variables.emplace(described, scope);
  // The debug information's local offsets hold only for -G code, since the optimiser lays local
  // memory out differently.
  if (unit.ptx == unit.debugPtx) scope.trustLocalShapes();
  Tokens tokens(unit.ptx);
  const UserFiles files = userFilesIn(tokens, numbering);

  while (!tokens.atEnd()) {
    scope.setLinkage(tokens.accept(".extern") ? Linkage::Imported
                     : tokens.accept(".visible") || tokens.accept(".weak") ||
                             tokens.accept(".common")
                         ? Linkage::Exported
                         : Linkage::Internal);
    const std::string_view word = tokens.peek();
    if (word == ".entry" || word == ".func") {
      readFunction(tokens, scope, module, files, variables ? &*variables : nullptr);
    } else if (scope.atDeclaration(tokens)) {
      scope.declare(tokens);
      tokens.expect(";");
    } else if (word == ".section") {
      tokens.skipPast("}");
    } else if (word == ".version" || word == ".target" || word == ".address_size" ||
               word == ".file" || word == ".pragma") {
      do module.isDebug |= tokens.next() == "debug";
      while (!tokens.atEnd() && !tokens.atDirective());
    } else {
      throw PtxError(word);
    }
  }
}

}  // namespace

std::string plainName(const std::string& symbol) {
  const std::string full = demangle(symbol);
  const std::string& name = full.empty() ? symbol : full;
  return name.substr(name.rfind(':') + 1);
}

void nameSharedArrays(Module& module, std::string_view withoutShared) {
  const Shapes shapes = debugInfoIn(dwarf::Unit(withoutShared)).shapes;
  for (Variable& variable : module.variables) {
    if (variable.space != Space::Shared || variable.described) continue;
    variable.shape.name = plainName(variable.shape.name);
    if (!variable.shape.extents.empty() && variable.alignment >= 4)
      variable.shape = {variable.shape.name, {variable.bytes / 4}};
    for (const auto& [symbol, locals] : shapes) {
      for (const auto& [offset, shape] : locals) {
        if (shape.name == variable.shape.name && shape.bytes() == variable.bytes)
          variable.shape = shape;
      }
    }
  }
}

Module parsePtx(std::span<const PtxUnit> units, const FileNumbering& files) {
  Module module;
  Exports exports;
  for (const PtxUnit& unit : units) readUnit(unit, files, module, exports);
  return module;
}

}  // namespace gpulab::sim
