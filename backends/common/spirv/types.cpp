#include "backends/common/spirv/types.hpp"

#include "backends/common/spirv/grammar.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace urchin::spirv {
namespace {

// Beyond any device, and small enough that sums of sizes cannot overflow.
constexpr uint64_t largestType = uint64_t{1} << 47;

uint64_t alignedUp(uint64_t value, uint64_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

} // namespace

Types::Types(const Module &module, const Specialization *specialization)
    : module_(module), specialization_(specialization) {
  Id previous = 0;
  for (const Instruction &instruction : module.declarations()) {
    const Operands &operands = instruction.operands;
    const Syntax *syntax = coreSyntax(instruction.op);
    if (syntax ? std::strncmp(syntax->name, "OpType", 6) != 0 : operands.size() == 0)
      continue;
    Type type{instruction.result, instruction.op};
    switch (instruction.op) {
    case spv::OpTypeBool: type.size = type.alignment = 1; break;
    case spv::OpTypeEvent: type.size = type.alignment = module.pointerSize(); break;
    case spv::OpTypeInt:
    case spv::OpTypeFloat:
      type.bits = operands[0];
      type.size = type.alignment = std::bit_ceil((uint64_t{type.bits} + 7) / 8);
      break;
    case spv::OpTypeVector:
    case spv::OpTypeArray: layOutSequence(type, operands); break;
    case spv::OpTypeStruct: layOutStruct(type, operands); break;
    case spv::OpTypeStructContinuedINTEL:
      // The struct before it has more members than were laid out.
      if (const auto before = types_.find(previous); before != types_.end())
        before->second.alignment = 0;
      break;
    case spv::OpTypeForwardPointer:
      if (module.definition(operands[0]).op != spv::OpTypePointer)
        malformed("the id ", operands[0], " is announced as a pointer type, but is none");
      type = {operands[0], spv::OpTypePointer, 0, operands[1]};
      type.size = type.alignment = module.pointerSize();
      break;
    case spv::OpTypePointer:
      type.storage = operands[0];
      type.element = operands[1];
      type.size = type.alignment = module.pointerSize();
      break;
    }
    previous = type.id;
    if (type.id)
      types_[previous] = std::move(type);
    else if (!syntax) // It may be a vendor's type, whose result comes first.
      types_.try_emplace(operands[0], Type{operands[0], instruction.op});
  }
}

void Types::layOutSequence(Type &type, const Operands &operands) const {
  const Type &element = (*this)[operands[0]];
  const bool vector = type.is(spv::OpTypeVector);
  const std::optional<uint64_t> count = vector ? operands[1] : scalar(operands[1]);
  type.element = element.id;
  type.count = count.value_or(0);
  if (!count || !element.alignment)
    return;
  const uint64_t slots = vector ? std::bit_ceil(*count) : *count;
  if (element.size && slots > largestType / element.size)
    malformed("the type ", type.id, " is too large");
  type.size = element.size * slots;
  type.alignment = vector ? type.size : element.alignment;
}

void Types::layOutStruct(Type &type, const Operands &operands) const {
  const bool packed = module_.decoration(type.id, spv::DecorationCPacked);
  type.members.assign(operands.begin(), operands.end());
  uint64_t size = 0, alignment = 1;
  for (const Id id : type.members) {
    const Type &member = (*this)[id];
    if (!member.alignment)
      return;
    const uint64_t memberAlignment = packed ? 1 : member.alignment;
    type.offsets.push_back(alignedUp(size, memberAlignment));
    size = type.offsets.back() + member.size;
    alignment = std::max(alignment, memberAlignment);
    if (size > largestType)
      malformed("the type ", type.id, " is too large");
  }
  type.size = alignedUp(size, alignment);
  type.alignment = alignment;
}

const Type &Types::operator[](Id id) const {
  const auto found = types_.find(id);
  if (found == types_.end())
    malformed("the id ", id, " is not a type");
  return found->second;
}

std::optional<uint64_t> Types::scalar(Id constant) const {
  const Instruction &instruction = module_.definition(constant);
  const Operands &operands = instruction.operands;
  if (instruction.op >= spv::OpSpecConstantTrue && instruction.op <= spv::OpSpecConstant && specialization_)
    if (const Operands *specId = module_.decoration(constant, spv::DecorationSpecId))
      if (const auto given = specialization_->find((*specId)[0]); given != specialization_->end())
        return instruction.op == spv::OpSpecConstant ? given->second : given->second != 0;
  switch (instruction.op) {
  case spv::OpConstantTrue:
  case spv::OpSpecConstantTrue: return 1;
  case spv::OpConstantFalse:
  case spv::OpSpecConstantFalse: return 0;
  case spv::OpConstant:
  case spv::OpSpecConstant: return operands[0] | (operands.size() > 1 ? uint64_t{operands[1]} << 32 : 0);
  case spv::OpConstantNull:
    if (const Type &type = (*this)[instruction.type]; type.bits || type.is(spv::OpTypeBool))
      return 0;
  }
  return std::nullopt;
}

} // namespace urchin::spirv
