#include "gpu/simulator/ptx/body.h"

#include <algorithm>

#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/labels.h"
#include "gpu/simulator/ptx/operands.h"
#include "gpu/simulator/ptx/ranks.h"
#include "gpu/simulator/ptx/registers.h"
#include "gpu/simulator/ptx/returns.h"

namespace gpulab::sim {
namespace {

constexpr std::size_t mostInstructions = 200'000;

Word differs(const Form&, Word a, Word b) { return (a & lowBits(32)) != b; }

class Body {
 public:
  Body(Tokens& tokens, Scope& scope, Function& function, const UserFiles& files,
       VariableTracker* variables)
      : tokens_(tokens), scope_(scope), function_(function), files_(files), variables_(variables) {}

  void read() {
    const std::size_t outside = scope_.depth();
    if (variables_) variables_->begin(function_);
    do {
      if (tokens_.accept("{")) {
        scope_.open();
        labels_.open();
      } else if (tokens_.accept("}")) {
        if (variables_ && scope_.depth() == outside + 1) variables_->end();
        scope_.close();
        labels_.close();
      } else {
        readItem();
      }
      if (function_.code.size() > mostInstructions) throw PtxError(function_.name);
    } while (scope_.depth() > outside);
    function_.code.push_back({.action = Action::Return, .line = line_});
    labels_.resolve(function_.code);
    rankInstructions(function_.code);
    markReturnStatements(function_.code);
    allocateRegisters(function_);
  }

 private:
  using Place = std::array<Word, 3>;

  void readItem() {
    if (tokens_.accept(";")) return;
    if (tokens_.accept(".loc")) {
      readLocation();
    } else if (tokens_.accept(".pragma")) {
      tokens_.skipPast(";");
    } else if (tokens_.peek(1) == ":") {
      readLabel();
    } else {
      readOrMarkUnsupported();
    }
  }

  Place readPlace() { return {tokens_.integer(), tokens_.count(1 << 30), tokens_.integer()}; }

  LineId userLineOf(const Place& place) const {
    const auto file = files_.find(place[0]);
    return file == files_.end() ? 0 : SourceFiles::idOf(file->second, static_cast<int>(place[1]));
  }

  // Code inlined from a header takes the line of the user's call.
  void readLocation() {
    const Place place = readPlace();
    LineId line = userLineOf(place);
    // A function's heading has no column, and comes before its parameters have their values.
    if (variables_ && line != 0 && place[2] != 0)
      function_.code.push_back({.action = Action::StartLine, .line = line});
    if (tokens_.accept(",")) {
      tokens_.skipPast("inlined_at");
      const Place caller = readPlace();
      if (line == 0) line = files_.contains(caller[0]) ? userLineOf(caller) : lines_[caller];
    }
    lines_[place] = line;
    if (line != 0) line_ = line;
  }

  void readLabel() {
    const std::string_view name = tokens_.name();
    tokens_.expect(":");
    if (tokens_.accept(".callprototype")) {
      tokens_.skipPast(";");
    } else if (tokens_.accept(".branchtargets")) {
      do tables_[name].push_back(tokens_.name());
      while (tokens_.accept(","));
    } else {
      labels_.define(name, function_.code.size());
      if (!variables_) return;
      variables_->passLabel(name);
      if (name.starts_with("$L__BB"))
        function_.code.push_back({.action = Action::RepeatLine, .line = line_});
    }
  }

  void readOrMarkUnsupported() {
    const std::size_t start = tokens_.position();
    const std::size_t length = function_.code.size();
    Instruction blank{.line = line_};
    std::string text;
    try {
      if (scope_.atDeclaration(tokens_)) {
        scope_.declare(tokens_);
      } else {
        readInstruction(blank, text);
      }
      tokens_.expect(";");
    } catch (const PtxError& problem) {
      tokens_.seek(start);
      if (!tokens_.skipPast(";")) throw;
      function_.code.resize(length);
      blank.action = Action::Unsupported;
      blank.target = function_.texts.size();
      function_.code.push_back(blank);
      function_.texts.push_back(text.empty() || problem.what()[0] == '%' ? problem.what() : text);
    }
  }

  void readInstruction(Instruction& blank, std::string& text) {
    if (tokens_.accept("@")) {
      blank.guardNegated = tokens_.accept("!");
      const Operand guard = scope_.find(tokens_.name());
      if (!guard.isRegister()) throw PtxError("@");
      blank.guard = guard;
    }
    Statement statement(tokens_.name(), scope_, function_, blank);
    text = statement.opcode();
    while (tokens_.atDirective()) text += statement.modifiers.emplace_back(tokens_.next());
    if (statement.opcode() == "brx") {
      readJumpTable(statement);
      return;
    }
    readOperands(tokens_, labels_, statement);
    constexpr std::array decoders{decodeMove,         decodeComparison, decodeConversion,
                                  decodeFloating,     decodeInteger,    decodeBits,
                                  decodeAsyncBarrier, decodeMemory,     decodeControl,
                                  decodeTexture,      decodeMatrix};
    const std::size_t before = function_.code.size();
    statement.require(
        std::ranges::any_of(decoders, [&](auto decode) { return decode(statement); }));
    statement.require(statement.modifiers.empty());
    if (function_.code.size() == before + 1) function_.code.back().spelling = text;
  }

  // Expands brx.idx into a comparison and a branch for each entry of its table.
  void readJumpTable(const Statement& statement) {
    const Operand index = scope_.find(tokens_.name());
    tokens_.expect(",");
    const std::vector<std::string_view>& table = tables_[tokens_.name()];
    const Operand elsewhere = scope_.newRegister(1);
    for (std::size_t i = 0; i < table.size(); ++i) {
      const Instruction& test =
          statement.compute(lanewise<differs>, {}, elsewhere, {index, Operand::constant(i)});
      statement.require(index.isRegister() && !test.guard);
      Instruction& branch = statement.add(Action::Branch);
      branch.guard = elsewhere;
      branch.guardNegated = true;
      branch.target = labels_.mention(table[i]).index;
    }
    statement.add(Action::Trap);
  }

  Tokens& tokens_;
  Scope& scope_;
  Function& function_;
  const UserFiles& files_;
  VariableTracker* variables_;
  Labels labels_;
  std::map<std::string_view, std::vector<std::string_view>> tables_;
  std::map<Place, LineId> lines_;
  LineId line_ = 0;
};

}  // namespace

void readBody(Tokens& tokens, Scope& scope, Function& function, const UserFiles& files,
              VariableTracker* variables) {
  Body(tokens, scope, function, files, variables).read();
}

}  // namespace gpulab::sim
