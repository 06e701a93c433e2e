#include "gpu/simulator/ptx/module.h"

#include <cxxabi.h>

#include <memory>

#include "gpu/simulator/ptx/body.h"

namespace gpulab::sim {
namespace {

// The table of files follows the code that refers to it.
Word numberOfFile(Tokens& tokens, std::string_view name) {
  const std::string ending = std::string(name) + '"';
  Word found = 0;
  while (found == 0 && tokens.skipPast(".file")) {
    const Word number = tokens.integer();
    const std::string_view path = tokens.next();
    if (path == '"' + ending || path.ends_with('/' + ending)) found = number;
  }
  tokens.seek(0);
  return found;
}

std::vector<Operand> readParameters(Tokens& tokens, Scope& scope) {
  std::vector<Operand> parameters;
  if (!tokens.accept("(") || tokens.accept(")")) return parameters;
  do {
    if (tokens.peek() != ".param") throw NotUnderstood(tokens.peek());
    parameters.push_back(scope.declare(tokens));
  } while (tokens.accept(","));
  tokens.expect(")");
  return parameters;
}

void readTuning(Tokens& tokens, Function& function) {
  while (tokens.atDirective()) {
    const std::string_view directive = tokens.next();
    if (directive.find("cluster") != std::string_view::npos) throw NotUnderstood(directive);
    std::int64_t product = 1;
    for (int axis = 0; axis < 3 && tokens.atNumber(); ++axis) {
      product *= tokens.count(1 << 20);
      tokens.accept(",");
    }
    if (directive == ".maxntid") function.mostThreads = product;
  }
}

void readFunction(Tokens& tokens, Scope& scope, Module& module, Word userFile) {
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
    readBody(tokens, scope, function, userFile);
    module.functions[index] = std::move(function);
  } else {
    tokens.expect(";");
  }
  scope.close();
}

// "tile" for "matmul(float const*, ...)::tile".
std::string plainName(const std::string& symbol) {
  int status = 0;
  const std::unique_ptr<char, void (*)(void*)> full(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, &status), std::free);
  const std::string name = full && symbol.starts_with("_Z") ? full.get() : symbol;
  return name.substr(name.rfind(':') + 1);
}

}  // namespace

void nameSharedArrays(Module& module, std::string_view withoutShared) {
  const Shapes shapes = shapesIn(withoutShared);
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

Module parsePtx(std::string_view ptx, std::string_view debugPtx, std::string_view sourceName) {
  Module module;
  Scope scope(module, shapesIn(debugPtx));
  // The optimiser lays local memory out differently.
  if (ptx == debugPtx) scope.trustLocalShapes();
  Tokens tokens(ptx);
  const Word userFile = numberOfFile(tokens, sourceName);

  while (!tokens.atEnd()) {
    const std::string_view word = tokens.peek();
    if (word == ".entry" || word == ".func") {
      readFunction(tokens, scope, module, userFile);
    } else if (scope.atDeclaration(tokens)) {
      scope.declare(tokens);
      tokens.expect(";");
    } else if (word == ".section") {
      tokens.skipPast("}");
    } else if (word == ".version" || word == ".target" || word == ".address_size" ||
               word == ".file" || word == ".pragma") {
      do module.isDebug |= tokens.next() == "debug";
      while (!tokens.atEnd() && !tokens.atDirective());
    } else if (!tokens.accept(".visible") && !tokens.accept(".weak") && !tokens.accept(".extern")) {
      throw NotUnderstood(word);
    }
  }
  return module;
}

}  // namespace gpulab::sim
