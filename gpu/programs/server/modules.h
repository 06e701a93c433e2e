// The kernels and device variables that a program has registered, looked up by the host addresses
// that stand for them.
#pragma once

#include <list>

#include "gpu/programs/server/client.h"
#include "gpu/programs/user_files.h"
#include "gpu/simulator/context.h"

namespace gpulab::programs {

class Modules {
 public:
  struct Kernel {
    Word unit = 0;
    std::string symbol;
    QString name;  // As the source has it.
    std::optional<int> mostDynamicShared{};
    int carveout = -1;
  };
  struct Variable {
    Word unit = 0;
    std::string symbol;
    Word bytes = 0;
    bool managed = false;
    sim::Array* array = nullptr;  // Null until arrayOf() is called.
  };

  Modules(sim::Context& context, const UserFiles& files, std::int64_t mostBytes)
      : context_(context), files_(files), mostBytes_(mostBytes) {}

  // Returns the unit's handle. Those that are `linked` were compiled with -rdc, and share an image.
  Word addUnit(sim::ImageUnit code, bool linked);
  bool hasUnit(Word unit) const { return unit >= 1 && unit <= units_.size(); }
  const sim::ImageUnit& codeOf(Word unit) const { return units_[unit - 1].code; }
  const std::shared_ptr<sim::Image>& imageOf(Word unit);

  void addKernel(Word address, Word unit, const std::string& symbol);
  // Null if there is none.
  Kernel* kernelAt(Word address);
  // Keyed by the address of the host's shadow variable or, for a __managed__ variable, of the
  // host's pointer to it.
  std::map<Word, Variable>& variables() { return variables_; }
  // Throws Halt.
  sim::Array& arrayOf(Variable& variable);

  // Variables start afresh, as after cudaDeviceReset.
  void reload();

 private:
  struct Unit {
    sim::ImageUnit code;
    bool linked = false;
    std::shared_ptr<sim::Image> image{};
  };

  sim::Context& context_;
  const UserFiles& files_;
  std::int64_t mostBytes_;  // For the variables of one image.
  std::vector<Unit> units_;
  // Images from before a reload are kept, since records of undefined values may refer to them.
  std::vector<std::shared_ptr<sim::Image>> images_;
  std::map<Word, Kernel> kernels_;
  std::map<Word, Variable> variables_;
};

// "reduce<float>" for the symbol of "void reduce<float>(float const*, int)".
QString kernelNameOf(std::string symbol);

// The PTX text in one of nvcc's fat binaries, or nothing if it has none or a compressed one.
QByteArray ptxInFatBinary(const Client& client, Word wrapper);

}  // namespace gpulab::programs
