// A SPIR-V module, split into instructions and checked for its structure.
#pragma once

#include "backends/common/error.hpp"

#include <spirv/unified1/spirv.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace urchin::spirv {

using Id = uint32_t;
using Words = std::span<const uint32_t>;

template <typename... Parts>
[[noreturn]] void malformed(const Parts &...parts) {
  fail(UR_RESULT_ERROR_INVALID_BINARY, "malformed SPIR-V: ", parts...);
}

// Words whose every access is checked, so that no reader of a module can run past an instruction.
struct Operands {
  Words words;

  size_t size() const { return words.size(); }
  auto begin() const { return words.begin(); }
  auto end() const { return words.end(); }
  uint32_t operator[](size_t index) const;
  Operands from(size_t index) const;
  std::string string(size_t index) const;
  // What follows the string that starts at `index`.
  Operands afterString(size_t index) const;
};

struct Instruction {
  uint32_t op;
  Id type;           // 0 without one, and for an opcode that the grammar lacks
  Id result;         // likewise
  Operands operands; // those after the type and the result
};

struct Decoration {
  Id target;
  uint32_t kind;
  Operands operands;
};

struct Function {
  const Instruction *header;
  std::span<const Instruction> body; // parameters and blocks
  std::vector<const Instruction *> parameters;
  bool defined = false; // it has blocks
};

struct EntryPoint {
  std::string name;
  Id function;
};

struct Linkage {
  std::string name;
  uint32_t type; // spv::LinkageType
};

class Module {
public:
  // Copies the bytes. Throws INVALID_BINARY for a truncated or garbled module. It is no full validation:
  // instructions of unknown extensions pass.
  Module(const void *bytes, size_t size);
  Module(Module &&) = default;
  Module &operator=(Module &&) = default;

  Words words() const { return words_; }
  Id bound() const { return static_cast<Id>(definitions_.size()); }
  uint32_t pointerSize() const { return pointerSize_; }

  // Everything before the first function.
  std::span<const Instruction> declarations() const { return {instructions_.data(), declarationCount_}; }
  const std::vector<Function> &functions() const { return functions_; }
  const std::vector<EntryPoint> &entryPoints() const { return entryPoints_; }

  // For the result of an unknown instruction, that instruction.
  const Instruction &definition(Id id) const;
  const Function &function(Id id) const;
  std::span<const Decoration> decorations(Id id) const;
  const Operands *decoration(Id id, uint32_t kind) const;
  std::optional<Linkage> linkage(Id id) const;
  // The operands of an execution mode of an entry point.
  std::optional<Operands> mode(Id function, uint32_t kind) const;

private:
  void readHeader();
  void split();
  void define(Id id, bool certain);
  void checkReferences(const Instruction &instruction) const;
  void readDeclaration(const Instruction &instruction);
  void readFunctions();

  std::vector<uint32_t> words_;
  std::vector<Instruction> instructions_;
  std::vector<uint32_t> definitions_;           // by id, one more than the instruction's index
  std::vector<Decoration> decorations_, modes_; // sorted by target
  std::vector<Function> functions_;
  std::vector<EntryPoint> entryPoints_;
  size_t declarationCount_ = 0;
  uint32_t pointerSize_ = 0;
};

} // namespace urchin::spirv
