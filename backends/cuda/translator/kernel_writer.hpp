// Writes one kernel: its variables, the functions that it reaches, and its two entry points.
#pragma once

#include "backends/cuda/translator/fences.hpp"
#include "backends/cuda/translator/spelling.hpp"
#include "backends/cuda/translator/translate.hpp"

#include <functional>
#include <set>

namespace urchin::translator {

class KernelWriter {
public:
  KernelWriter(const Linked &linked, const StaticData &data, const LinkedKernel &kernel,
               const Settings &settings)
      : linked(linked), data(data), settings(settings), kernel_(kernel) {}

  std::string write();

  static Code functionName(Symbol function) { return fill("f$0_$1", {function.unit, function.id}); }
  // Declares a variable of a module on its first use.
  Code addressOf(Symbol variable);
  bool isVolatile(Symbol pointer, const Operands &access) const {
    return volatility_->covers(pointer, access);
  }
  bool waitsAtWideFence(const Unit &unit, const Instruction &instruction) const {
    return !spinsNearFence_ && mayBeWideSyclBarrier(unit, instruction);
  }
  // Whether a function, or one that it calls, must know which lanes of the warp are with it.
  bool needsLanes(Symbol function) const { return needLanes_.contains(function); }
  // The same of one instruction of it, and whether that waits for other work-items at all.
  bool needsLanes(Symbol function, const Instruction &instruction) const;
  bool involvesOthers(Symbol function, const Instruction &instruction) const;
  // Whether a function's lanes may wait for each other at every fence. If not, the user gets a warning.
  bool askToGather() {
    skipsWait_ |= spinsNearFence_;
    return !spinsNearFence_;
  }
  // Whether a product and a sum may be fused, when their instructions do not say.
  bool contracts() const;
  // Whether the kernel compares pointers or makes numbers of them.
  bool observesAddresses() const { return observesAddresses_; }
  void requireDimensions() { needsDimensions_ = true; }

  const Linked &linked;
  const StaticData &data;
  const Settings &settings;

private:
  void checkModes() const;
  void findFunctions();
  // The functions that have such an instruction, or call one that does.
  std::set<Symbol> reaching(const std::function<bool(Symbol, const Instruction &)> &matches);
  bool calls(Symbol caller, const Instruction &instruction, const std::set<Symbol> &callees) const;
  // Whether an instruction involves just those lanes of the warp that reach it together.
  bool usesLanes(const Unit &unit, const Instruction &instruction) const;
  bool spins();
  void findWhoWaits();
  Code declareLocal(Symbol variable, const Code &name);
  Code declareStatic(Symbol variable, const Code &name);
  Code entryPoint(bool general) const;

  LinkedKernel kernel_;
  std::vector<Symbol> functions_;
  std::map<Symbol, std::vector<Symbol>> callers_;
  std::optional<Volatility> volatility_;
  std::set<Symbol> needLanes_, haveCollective_;
  std::map<Symbol, Code> addresses_;
  std::string variables_, initialization_;
  bool usesBlock_ = false, needsDimensions_ = false, observesAddresses_ = false;
  bool spinsNearFence_ = false, skipsWait_ = false;
};

} // namespace urchin::translator
