#include "gpu/programs/server/host_symbols.h"

#include <dwarf.h>
#include <elfutils/libdwfl.h>

#include <ranges>
#include <span>
#include <unordered_map>

#include "gpu/simulator/ptx/module.h"

namespace gpulab::programs {
namespace {

using runtime::Word;

std::vector<Dwarf_Die> childrenOf(Dwarf_Die parent) {
  std::vector<Dwarf_Die> children;
  Dwarf_Die child;
  for (int end = dwarf_child(&parent, &child); end == 0; end = dwarf_siblingof(&child, &child))
    children.push_back(child);
  return children;
}

// libdw's own search misses the functions of lambdas and local classes.
std::vector<Dwarf_Die> functionsIn(const Dwarf_Die& unit) {
  std::vector<Dwarf_Die> functions;
  for (std::vector waiting{unit}; !waiting.empty();) {
    Dwarf_Die next = waiting.back();
    waiting.pop_back();
    if (dwarf_tag(&next) == DW_TAG_subprogram &&
        (dwarf_hasattr(&next, DW_AT_low_pc) || dwarf_hasattr(&next, DW_AT_ranges)))
      functions.push_back(next);
    std::ranges::copy(childrenOf(next), std::back_inserter(waiting));
  }
  return functions;
}

// Outermost first: a function, and the blocks and inlined calls that hold the instruction.
std::vector<Dwarf_Die> scopesAt(Dwarf_Addr at, std::vector<Dwarf_Die> candidates) {
  std::vector<Dwarf_Die> scopes;
  for (;;) {
    const auto found = std::ranges::find_if(
        candidates, [&](Dwarf_Die& each) { return dwarf_haspc(&each, at) == 1; });
    if (found == candidates.end()) return scopes;
    candidates = childrenOf(scopes.emplace_back(*found));
  }
}

std::optional<Dwarf_Die> typeOf(Dwarf_Die entry) {
  Dwarf_Attribute attribute;
  Dwarf_Die type;
  if (!dwarf_formref_die(dwarf_attr_integrate(&entry, DW_AT_type, &attribute), &type) ||
      dwarf_peel_type(&type, &type) != 0)
    return {};
  return type;
}

Word numberOf(Dwarf_Die entry, int name) {
  Dwarf_Attribute attribute;
  Dwarf_Word number = 0;
  return dwarf_formudata(dwarf_attr(&entry, name, &attribute), &number) == 0 ? number : 0;
}

Word sizeOf(Dwarf_Die type) {
  Dwarf_Word bytes = 0;
  return dwarf_aggregate_size(&type, &bytes) == 0 ? bytes : 0;
}

std::optional<sim::Shape> pointeeOf(Dwarf_Die type) {
  constexpr Word largestCell = 1 << 24;
  std::optional<Dwarf_Die> cell =
      dwarf_tag(&type) == DW_TAG_pointer_type ? typeOf(type) : std::nullopt;
  if (!cell || sizeOf(*cell) == 0 || sizeOf(*cell) > largestCell) return {};
  const char* name = dwarf_diename(&*cell);
  return sim::Shape{"",
                    {0},
                    static_cast<int>(sizeOf(*cell)),
                    numberOf(*cell, DW_AT_encoding) == DW_ATE_float,
                    name ? name : ""};
}

// The range is relative to the frame base, which for GCC is the caller's stack pointer.
std::optional<HostVariable> localOf(Dwarf_Die entry, Dwarf_Addr at) {
  Dwarf_Attribute attribute;
  Dwarf_Op* operations = nullptr;
  std::size_t count = 0;
  const char* name = dwarf_diename(&entry);
  const std::optional<Dwarf_Die> type = typeOf(entry);
  if (!name || !type ||
      dwarf_getlocation_addr(dwarf_attr(&entry, DW_AT_location, &attribute), at, &operations,
                             &count, 1) != 1 ||
      count != 1 || operations->atom != DW_OP_fbreg)
    return {};
  return HostVariable{name, {operations->number, sizeOf(*type)}, pointeeOf(*type)};
}

bool countsFromCaller(Dwarf_Die function) {
  Dwarf_Attribute attribute;
  Dwarf_Op* operations = nullptr;
  std::size_t count = 0;
  return dwarf_getlocation(dwarf_attr(&function, DW_AT_frame_base, &attribute), &operations,
                           &count) == 0 &&
         count == 1 && operations->atom == DW_OP_call_frame_cfa;
}

// Never look for separate debug files: libdw's usual search may contact a debuginfod server.
int findNoDebugFile(Dwfl_Module*, void**, const char*, Dwarf_Addr, const char*, const char*,
                    GElf_Word, char**) {
  return -1;
}

}  // namespace

class HostSymbols::Reader {
 public:
  struct Instruction {
    SourceLine where{};
    std::vector<HostVariable> locals{};
  };

  Reader(int process, const UserFiles& files) : process_(process), files_(files) {}

  const Instruction& instructionAt(Word address) {
    const auto [entry, isNew] = instructions_.try_emplace(address);
    if (isNew) entry->second = describe(address);
    return entry->second;
  }

  std::optional<HostVariable> globalAt(Word address) {
    Dwfl_Module* module = dwfl_addrmodule(session_.get(), address);
    GElf_Off offset = 0;
    GElf_Sym symbol{};
    const char* name =
        module ? dwfl_module_addrinfo(module, address, &offset, &symbol, nullptr, nullptr, nullptr)
               : nullptr;
    if (!name || GELF_ST_TYPE(symbol.st_info) != STT_OBJECT || offset >= symbol.st_size) return {};
    return HostVariable{QString::fromStdString(sim::plainName(name)),
                        {address - offset, symbol.st_size}};
  }

 private:
  // A library may have been loaded since the last look.
  Dwfl_Module* moduleAt(Word address) {
    if (Dwfl_Module* known = dwfl_addrmodule(session_.get(), address)) return known;
    functions_.clear();
    dwfl_report_begin(session_.get());
    dwfl_linux_proc_report(session_.get(), process_);
    dwfl_report_end(session_.get(), nullptr, nullptr);
    return dwfl_addrmodule(session_.get(), address);
  }

  SourceLine userLine(Dwarf_Die unit, const char* file, Word line) const {
    if (!file) return {};
    Dwarf_Attribute attribute;
    const QDir folder(
        QFile::decodeName(dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &attribute))));
    const std::optional<QString> name = files_.nameOf(folder.filePath(QFile::decodeName(file)));
    return name ? SourceLine{*name, static_cast<int>(line)} : SourceLine{};
  }

  Instruction describe(Word address) {
    Dwfl_Module* module = moduleAt(address);
    Dwarf_Addr bias = 0;
    Dwarf_Die* unit = module ? dwfl_module_addrdie(module, address, &bias) : nullptr;
    const Dwarf_Addr at = address - bias;
    // For code without debug information, such as our runtime, libdw returns the preceding unit, so
    // check that the unit really holds the address.
    if (!unit || dwarf_haspc(unit, at) != 1) return {};
    Instruction found;
    int number = 0;
    if (Dwarf_Line* line = dwarf_getsrc_die(unit, at); line && dwarf_lineno(line, &number) == 0)
      found.where = userLine(*unit, dwarf_linesrc(line, nullptr, nullptr), number);

    if (!functions_.contains(unit->addr)) functions_[unit->addr] = functionsIn(*unit);
    const std::vector<Dwarf_Die> scopes = scopesAt(at, functions_[unit->addr]);
    Dwarf_Files* files = nullptr;
    dwarf_getsrcfiles(unit, &files, nullptr);
    for (Dwarf_Die scope : std::views::reverse(scopes)) {
      if (found.where.line == 0 && dwarf_tag(&scope) == DW_TAG_inlined_subroutine) {
        found.where = userLine(
            *unit, dwarf_filesrc(files, numberOf(scope, DW_AT_call_file), nullptr, nullptr),
            numberOf(scope, DW_AT_call_line));
      }
      if (!countsFromCaller(scopes.front())) continue;
      for (const Dwarf_Die& entry : childrenOf(scope)) {
        if (const auto local = localOf(entry, at)) found.locals.push_back(*local);
      }
    }
    return found;
  }

  static constexpr Dwfl_Callbacks callbacks{dwfl_linux_proc_find_elf, findNoDebugFile, nullptr,
                                            nullptr};

  int process_;
  const UserFiles& files_;
  std::unique_ptr<Dwfl, void (*)(Dwfl*)> session_{dwfl_begin(&callbacks), dwfl_end};
  std::unordered_map<const void*, std::vector<Dwarf_Die>> functions_;  // By unit.
  std::unordered_map<Word, Instruction> instructions_;
};

HostSymbols::HostSymbols(int process, const UserFiles& files)
    : reader_(std::make_unique<Reader>(process, files)) {}
HostSymbols::~HostSymbols() = default;

SourceLine HostSymbols::lineOf(const runtime::Backtrace& backtrace) {
  for (const auto& frame : std::span(backtrace.frames).first(backtrace.depth)) {
    if (frame.instruction + 1 <= 1) break;  // Past the outermost function.
    if (const SourceLine& where = reader_->instructionAt(frame.instruction).where; where.line > 0)
      return where;
  }
  return {};
}

std::optional<HostVariable> HostSymbols::variableAt(Word address,
                                                    const runtime::Backtrace& backtrace) {
  for (std::size_t i = 0; i + 1 < backtrace.depth; ++i) {
    const Word base = backtrace.frames[i + 1].stack;
    if (address < backtrace.frames[i].stack || address >= base) continue;
    // Variables with disjoint lifetimes may share a stack slot. Choose the one that extends
    // furthest, so that no overrun is reported falsely.
    std::optional<HostVariable> best;
    for (HostVariable local : reader_->instructionAt(backtrace.frames[i].instruction).locals) {
      local.range.start += base;
      if (local.range.contains({address, 1}) && (!best || local.range.end() > best->range.end()))
        best = local;
    }
    if (best) return best;
  }
  return reader_->globalAt(address);
}

}  // namespace gpulab::programs
