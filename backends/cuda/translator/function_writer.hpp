// Writes one function. Each result is a variable that is declared at the top, each block has a label, and a
// vector is worked on component by component. One file defines the members for each family of instructions.
#pragma once

#include "backends/cuda/translator/flow.hpp"
#include "backends/cuda/translator/intrinsics.hpp"
#include "backends/cuda/translator/kernel_writer.hpp"

namespace urchin::translator {

// Whether an instruction involves just those work-items of a sub-group that reach it together.
bool isNonUniform(uint32_t op);
// Whether it waits for a whole sub-group or work-group.
bool isCollective(uint32_t op);

class FunctionWriter {
public:
  FunctionWriter(KernelWriter &kernel, Symbol symbol);

  Code signature() const;
  Code body();

private:
  // How integers are read. `Bits` also leaves a half as it is, where the others widen it to a float.
  enum class As { Unsigned, Signed, Bits };
  // Gives the expression for one component of a result.
  using Component = std::function<Code(uint32_t)>;

  // values.cpp
  const Type &typeOf(Id value) const;
  const Type &resultType() const { return types_[current_.type]; }
  const Type &scalarOf(const Type &type) const;
  const Type &pointeeOf(Id pointer) const { return types_[typeOf(pointer).element]; }
  uint32_t widthOf(const Type &type) const;
  Code name(const Type &type) const { return spell(unit_, type); }
  Code result() const { return fill("v$0", {current_.result}); }
  const Operands *decoration(uint32_t kind) const { return module_.decoration(current_.result, kind); }
  Code value(Id id);
  Code part(Id id, uint32_t index, As as = As::Unsigned);
  Code argument(size_t operand) { return value(current_.operands[operand]); }
  void line(std::string_view pattern, std::initializer_list<Code> parts);
  void declareResult();
  void assign(const Code &expression);
  void assignParts(const Component &component);
  // `pattern` is filled with a component of each operand.
  void assignEach(std::string_view pattern, const Operands &operands, As as = As::Unsigned);
  void defineConstant(const Instruction &instruction);
  void translate(const Instruction &instruction);

  // Each of these returns whether the current instruction is of its family.
  bool control();
  bool arithmetic();
  bool conversion();
  bool composite();
  bool memory();
  bool atomic();
  bool group();
  bool nonUniform();
  bool extended();

  // control.cpp
  Code jump(Id target);
  Code condition(const Code &expression);
  void branchByCases();
  void call();

  // intrinsics.cpp
  void callIntrinsic(Intrinsic intrinsic);

  // arithmetic.cpp
  bool allows(uint32_t fastMathFlag) const;
  bool mayApproximate() const;
  void checkAccuracy() const;
  void checkRounding() const;
  void wideArithmetic(std::string_view low, std::string_view high, const Operands &operands, As as);

  // algebra.cpp
  float lowerBound(Id value, unsigned depth = 0) const;
  bool mayReassociate(Id sum) const;
  bool collectProducts(Id value, std::vector<Id> &products, unsigned depth);
  bool fuseSumOfProducts();

  // conversions.cpp
  void convert(As from, bool toSigned, bool saturating);
  void reinterpret();

  // composites.cpp
  Member memberAt(const Type &type, const Operands &indices) const;
  void construct();
  void shuffleVectors();

  // memory.cpp
  void variable();
  void builtIn(uint32_t which, const Type &type);
  void accessChain(bool startsWithElement);
  void transfer(bool storing, Id pointer, const Type &type, const Code &object, const Operands &access);
  void copyMemory(std::optional<Id> size, const Operands &access);

  // groups.cpp
  void combine(const char *operation, As as, bool uniform);

  // opencl_std.cpp
  void integerFunction(std::string_view function, const Operands &operands);
  void mathFunction(std::string_view function, const Operands &operands);
  void geometricFunction(std::string_view function, const Operands &operands);
  void vectorAccess(std::string_view function, const Operands &operands);

  // printing.cpp
  std::optional<std::string> constantString(Id pointer) const;
  void print(const Operands &operands);

  KernelWriter &kernel_;
  Symbol symbol_;
  const Unit &unit_;
  const spirv::Module &module_;
  const spirv::Types &types_;
  const spirv::Function &function_;
  Flow flow_;

  const Block *block_ = nullptr;
  Instruction current_{};
  std::set<Id> constants_;
  std::unordered_map<Id, uint32_t> uses_;
  unsigned constantDepth_ = 0;
  std::string declarations_, prologue_, statements_;
};

} // namespace urchin::translator
