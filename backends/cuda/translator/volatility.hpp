// Which accesses of a kernel are volatile: those that say so, and those that may reach memory which is
// declared so.
#pragma once

#include "backends/cuda/translator/linker.hpp"

namespace urchin::translator {

// A copy may have a second set of memory operands, for its source.
Operands sourceAccess(const Operands &access);

class Volatility {
public:
  // `functions` are the kernel and then all that it calls.
  Volatility(const Linked &linked, std::span<const Symbol> functions);

  // `access` holds the instruction's memory operands.
  bool covers(Symbol pointer, const Operands &access) const;

private:
  void scan(Symbol function);
  bool isDeclared(Symbol object) const;

  const Linked &linked_;
  // What the calls pass for each parameter.
  std::multimap<Symbol, Symbol> arguments_;
  bool hasObject_ = false, hasMember_ = false;
};

} // namespace urchin::translator
