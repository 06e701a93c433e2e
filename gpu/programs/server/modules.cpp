#include "gpu/programs/server/modules.h"

#include <QtEndian>

#include "gpu/simulator/ptx/demangle.h"

namespace gpulab::programs {
namespace {

QByteArray bytesAt(const Client& client, Word address, Word count) {
  constexpr Word most = 1 << 29;
  QByteArray bytes(static_cast<qsizetype>(count <= most ? count : 0), 0);
  return client.read(address, std::as_writable_bytes(std::span(bytes))) ? bytes : QByteArray();
}

template <typename Number>
Number numberIn(const QByteArray& bytes, Word at) {
  return at + sizeof(Number) <= static_cast<Word>(bytes.size())
             ? qFromUnaligned<Number>(bytes.constData() + at)
             : 0;
}

}  // namespace

QString kernelNameOf(std::string symbol) {
  // With -rdc, a static kernel has the name of its file in front.
  if (const std::size_t mangledAt = symbol.find("__Z");
      symbol.starts_with("__nv_static_") && mangledAt != std::string::npos)
    symbol.erase(0, mangledAt + 1);
  QString name = QString::fromStdString(sim::demangle(symbol));
  if (name.isEmpty()) return QString::fromStdString(symbol);
  for (int depth = 0; !name.isEmpty();) {
    depth += name.endsWith(')') ? 1 : name.endsWith('(') ? -1 : 0;
    name.chop(1);
    if (depth == 0) break;
  }
  return (name.startsWith("void ") ? name.mid(5) : name).remove("(anonymous namespace)::");
}

// The wrapper points at a header, which entries follow: each a kind, two sizes and a payload.
QByteArray ptxInFatBinary(const Client& client, Word wrapper) {
  constexpr Word headerBytes = 16, magic = 0xBA55ED50, ptxKind = 1;
  const auto start = numberIn<Word>(bytesAt(client, wrapper, headerBytes), 8);
  const QByteArray header = bytesAt(client, start, headerBytes);
  if (numberIn<quint32>(header, 0) != magic) return {};
  for (QByteArray rest = bytesAt(client, start + headerBytes, numberIn<Word>(header, 8));
       !rest.isEmpty();) {
    const qsizetype skipped = numberIn<quint32>(rest, 4);
    const qsizetype size = numberIn<quint32>(rest, 8);
    if (skipped == 0) break;
    const QByteArray payload = rest.mid(skipped, size);
    if (numberIn<quint16>(rest, 0) == ptxKind && payload.contains("\n.address_size 64\n"))
      return payload;
    rest = rest.mid(skipped + size);
  }
  return {};
}

Word Modules::addUnit(sim::ImageUnit code, bool linked) {
  units_.push_back({std::move(code), linked});
  return units_.size();
}

const std::shared_ptr<sim::Image>& Modules::imageOf(Word unit) {
  Unit& asked = units_[unit - 1];
  if (asked.image) return asked.image;
  std::vector<Unit*> members;
  std::vector<sim::ImageUnit> code;
  for (Unit& each : units_) {
    const bool joins = asked.linked && each.linked && !each.image;
    if (&each != &asked && !joins) continue;
    members.push_back(&each);
    code.push_back(each.code);
  }
  // Capture `files_` by value: the debugger may load another build after this object is destroyed.
  const sim::FileNumbering numbering =
      [files = files_, &numbers = context_.files()](const std::string& path) -> std::optional<int> {
    const std::optional<QString> name = files.nameOf(QFile::decodeName(path.c_str()));
    if (!name) return {};
    return numbers.numberOf(*name);
  };
  images_.push_back(
      std::make_shared<sim::Image>(std::move(code), numbering, context_.memory(), mostBytes_));
  for (Unit* member : members) member->image = images_.back();
  return asked.image;
}

void Modules::addKernel(Word address, Word unit, const std::string& symbol) {
  kernels_.try_emplace(address, Kernel{unit, symbol, kernelNameOf(symbol)});
}

Modules::Kernel* Modules::kernelAt(Word address) {
  const auto found = kernels_.find(address);
  return found == kernels_.end() ? nullptr : &found->second;
}

sim::Array& Modules::arrayOf(Variable& variable) {
  if (!variable.array) variable.array = imageOf(variable.unit)->variable(variable.symbol);
  if (!variable.array)
    throw sim::Halt{
        {Cause::UnknownInstruction, {{key::text, QString::fromStdString(variable.symbol)}}}};
  return *variable.array;
}

void Modules::reload() {
  for (Unit& unit : units_) unit.image = nullptr;
  for (auto& [address, variable] : variables_) variable.array = nullptr;
}

}  // namespace gpulab::programs
