// A module's types, laid out as OpenCL lays them out.
#pragma once

#include "backends/common/spirv/module.hpp"

#include <map>
#include <unordered_map>

namespace urchin::spirv {

// The bits of specialization constants, by SpecId.
using Specialization = std::map<uint32_t, uint64_t>;

struct Type {
  Id id = 0;
  uint32_t op = 0;      // spv::OpTypeInt and so on
  uint32_t bits = 0;    // of an integer or a float
  uint32_t storage = 0; // spv::StorageClass of a pointer
  Id element = 0;       // of a vector, an array or a pointer
  uint64_t count = 1;   // of a vector or an array
  std::vector<Id> members;
  std::vector<uint64_t> offsets;
  uint64_t size = 0;
  uint64_t alignment = 0; // 0 when the type has no layout: void, an image, a vendor's type

  bool is(uint32_t opcode) const { return op == opcode; }
};

class Types {
public:
  // The length of an array may be a specialization constant. Both arguments must outlive this.
  explicit Types(const Module &module, const Specialization *specialization = nullptr);

  const Type &operator[](Id id) const;
  // The bits of a scalar constant, and nothing for any other value.
  std::optional<uint64_t> scalar(Id constant) const;

private:
  void layOutSequence(Type &type, const Operands &operands) const;
  void layOutStruct(Type &type, const Operands &operands) const;

  const Module &module_;
  const Specialization *specialization_;
  std::unordered_map<Id, Type> types_;
};

} // namespace urchin::spirv
