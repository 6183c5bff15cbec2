// A program's variables in global and constant memory.
//
// Each kernel is compiled alone, so what kernels share cannot be in their code. It is in one block of device
// memory, which the host fills. Small constants without addresses stay in the code, where they can be folded.
#pragma once

#include "backends/cuda/translator/linker.hpp"

namespace urchin::translator {

// Deeper than any compiler nests constants, and shallow enough for the stack.
constexpr unsigned deepestConstant = 128;

class StaticData {
public:
  struct Address {
    uint64_t at;
    Symbol target;
    uint64_t offset;
  };

  struct Variable {
    uint64_t size = 0, alignment = 1;
    std::vector<uint8_t> bytes; // its initial value, without the zeros at the end
    std::vector<Address> addresses;
    std::optional<uint64_t> offset; // in the block
    std::string fault;              // why it cannot be used; empty if it can
  };

  struct Piece {
    uint64_t offset;
    std::vector<uint8_t> bytes;
  };

  explicit StaticData(const Linked &linked);

  // Throws UNSUPPORTED_FEATURE for a variable with a fault, and for any other symbol.
  const Variable &operator[](Symbol symbol) const;

  uint64_t blockSize() const { return blockSize_; }
  // What to copy over a block of zeros that is at `base`.
  std::vector<Piece> contents(uint64_t base) const;

private:
  void place(Variable &variable);
  void spreadFaults();

  std::map<Symbol, Variable> variables_;
  uint64_t blockSize_ = 0;
};

// Of a variable in any storage class.
uint64_t variableAlignment(const Unit &unit, const Instruction &variable);

// Whether each part of a variable's initial value is zero or undefined.
bool startsAsZeros(const Linked &linked, Symbol variable);

// Where a member or an element is within its composite.
struct Member {
  const Type *type;
  uint64_t offset;
};
Member memberOf(const spirv::Types &types, const Type &composite, uint64_t index);

// Of an array or a struct, with those of the instructions that continue a long constant.
std::vector<Id> constituentsOf(const Unit &unit, const Instruction &composite, const Type &type);

// The bits of an integer constant, with its sign extended.
std::optional<int64_t> signedConstant(const Unit &unit, Id id);

} // namespace urchin::translator
