#include "backends/cuda/translator/static_data.hpp"

#include "backends/common/spirv/grammar.hpp"

#include <bit>
#include <utility>

namespace urchin::translator {
namespace {

constexpr uint64_t largestConstantInCode = 64 << 10, largestInitializer = 256 << 20;
constexpr uint64_t mostConstituents = 8 << 20;
constexpr uint64_t largestAlignment = 256; // what the driver gives an allocation

// Turns an initializer into bytes and addresses.
class Evaluator {
public:
  Evaluator(const Linked &linked, Symbol symbol, StaticData::Variable &variable)
      : linked_(linked), unitIndex_(symbol.unit), unit_(linked.unit(symbol)), variable_(variable) {}

  void write(Id constant, const Type &type, uint64_t at, unsigned depth) {
    const Instruction &instruction = unit_.module.definition(constant);
    const uint32_t op = instruction.op;
    if (op == spv::OpConstantNull || op == spv::OpUndef || type.size == 0)
      return;
    if (op == spv::OpConstantComposite || op == spv::OpSpecConstantComposite) {
      checkDepth(depth);
      uint64_t index = 0;
      for (const Id constituent : constituentsOf(unit_, instruction, type)) {
        // Constants that share their parts can describe far more than the module holds.
        if (++steps_ > mostConstituents)
          unsupported(concat("an initializer of more than ", mostConstituents, " values"));
        const Member member = memberOf(unit_.types, type, index++);
        write(constituent, *member.type, at + member.offset, depth + 1);
      }
      return;
    }
    // llvm-spirv gives an array of null pointers another type than its place has, and casts it.
    if (op == spv::OpSpecConstantOp && instruction.operands[0] == spv::OpBitcast &&
        unit_.module.definition(instruction.operands[1]).op == spv::OpConstantNull)
      return;
    const Scalar scalar = evaluate(constant, depth);
    if (type.size > sizeof scalar.bits || (scalar.base && type.size != sizeof scalar.bits))
      unsupported(concat("an initializer with a scalar of ", type.size, " bytes"));
    if (!scalar.base && scalar.bits == 0)
      return;
    if (at > largestInitializer)
      unsupported("an initializer of more than 256 MiB");
    variable_.bytes.resize(std::max<uint64_t>(variable_.bytes.size(), at + type.size));
    std::memcpy(&variable_.bytes[at], &scalar.bits, type.size);
    if (scalar.base)
      variable_.addresses.push_back({at, *scalar.base, scalar.bits});
  }

private:
  // A number, or an offset from a variable.
  struct Scalar {
    uint64_t bits;
    std::optional<Symbol> base;
  };

  static void checkDepth(unsigned depth) {
    if (depth > deepestConstant)
      spirv::malformed("its constants are nested too deeply");
  }

  Scalar evaluate(Id constant, unsigned depth) const {
    checkDepth(depth);
    if (const std::optional<uint64_t> bits = unit_.types.scalar(constant))
      return {*bits};
    const Instruction &instruction = unit_.module.definition(constant);
    if (instruction.op == spv::OpConstantNull)
      return {0};
    if (instruction.op == spv::OpVariable)
      return {0, linked_.resolve({unitIndex_, constant})};
    const bool computed = instruction.op == spv::OpSpecConstantOp;
    const uint32_t op = computed ? instruction.operands[0] : instruction.op;
    switch (computed ? op : 0) {
    case spv::OpBitcast:
    case spv::OpPtrCastToGeneric:
    case spv::OpGenericCastToPtr:
    case spv::OpConvertPtrToU:
    case spv::OpConvertUToPtr: return evaluate(instruction.operands[1], depth + 1);
    case spv::OpAccessChain:
    case spv::OpInBoundsAccessChain: return accessChain(instruction.operands.from(1), false, depth);
    case spv::OpPtrAccessChain:
    case spv::OpInBoundsPtrAccessChain: return accessChain(instruction.operands.from(1), true, depth);
    default: unsupported(spirv::opcodeName(op) + " in an initializer");
    }
  }

  Scalar accessChain(const Operands &operands, bool startsWithElement, unsigned depth) const {
    Scalar address = evaluate(operands[0], depth + 1);
    const Type *type = &unit_.types[unit_.types[unit_.module.definition(operands[0]).type].element];
    for (size_t step = 1; step < operands.size(); ++step) {
      const std::optional<int64_t> index = signedConstant(unit_, operands[step]);
      if (!index)
        unsupported("a computed index in an initializer");
      if (type->is(spv::OpTypeStruct) && !(startsWithElement && step == 1)) {
        const Member member = memberOf(unit_.types, *type, *index);
        address.bits += member.offset;
        type = member.type;
        continue;
      }
      if (!(startsWithElement && step == 1))
        type = &unit_.types[type->element];
      address.bits += static_cast<uint64_t>(*index) * type->size;
    }
    return address;
  }

  const Linked &linked_;
  uint32_t unitIndex_;
  const Unit &unit_;
  StaticData::Variable &variable_;
  uint64_t steps_ = 0;
};

bool isConstant(const Unit &unit, const Instruction &variable) {
  return variable.operands[0] == spv::StorageClassUniformConstant ||
         (unit.module.decoration(variable.result, spv::DecorationConstant) &&
          spirv::hostName(unit.module, variable.result).empty());
}

bool isStatic(const Unit &unit, const Instruction &variable) {
  const auto linkage = unit.module.linkage(variable.result);
  const uint32_t storage = variable.operands[0];
  return !(linkage && linkage->type == spv::LinkageTypeImport) && storage != spv::StorageClassWorkgroup &&
         (storage == spv::StorageClassCrossWorkgroup || isConstant(unit, variable));
}

StaticData::Variable describe(const Linked &linked, Symbol symbol) {
  const Unit &unit = linked.unit(symbol);
  const Instruction &instruction = linked.definition(symbol);
  StaticData::Variable variable;
  try {
    const Type &type = unit.types[unit.types[instruction.type].element];
    variable.size = type.size;
    variable.alignment = variableAlignment(unit, instruction);
    if (instruction.operands.size() > 1)
      Evaluator(linked, symbol, variable).write(instruction.operands[1], type, 0, 0);
  } catch (const Error &error) {
    return {.fault = error.what()};
  }
  return variable;
}

} // namespace

StaticData::StaticData(const Linked &linked) {
  for (uint32_t index = 0; index < linked.units().size(); ++index) {
    const Unit &unit = *linked.units()[index];
    for (const Instruction &instruction : unit.module.declarations()) {
      const Symbol symbol{index, instruction.result};
      if (instruction.op != spv::OpVariable || !isStatic(unit, instruction) ||
          linked.resolve(symbol) != symbol)
        continue;
      Variable &variable = variables_[symbol] = describe(linked, symbol);
      if (!isConstant(unit, instruction) || !variable.addresses.empty() ||
          variable.size > largestConstantInCode)
        place(variable);
    }
  }
  spreadFaults();
  for (const auto &[symbol, variable] : variables_)
    for (const Address &address : variable.addresses)
      place(variables_.at(address.target));
}

void StaticData::place(Variable &variable) {
  if (variable.offset)
    return;
  variable.offset = (blockSize_ + variable.alignment - 1) / variable.alignment * variable.alignment;
  blockSize_ = *variable.offset + std::max<uint64_t>(variable.size, 1);
}

// A variable that holds the address of an unusable one is unusable too.
void StaticData::spreadFaults() {
  const auto faultOf = [&](const Address &address) -> std::string {
    const auto target = variables_.find(address.target);
    return target == variables_.end() ? "an initializer holds an address outside global memory"
                                      : target->second.fault;
  };
  for (bool spreading = true; std::exchange(spreading, false);)
    for (auto &[symbol, variable] : variables_) {
      for (const Address &address : variable.addresses)
        if (variable.fault.empty())
          variable.fault = faultOf(address);
      if (!variable.fault.empty() && !variable.addresses.empty()) {
        variable.addresses.clear();
        spreading = true;
      }
    }
}

const StaticData::Variable &StaticData::operator[](Symbol symbol) const {
  const auto found = variables_.find(symbol);
  if (found == variables_.end())
    unsupported("a variable of the module that is neither constant nor in global or local memory");
  if (!found->second.fault.empty())
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, found->second.fault);
  return found->second;
}

std::vector<StaticData::Piece> StaticData::contents(uint64_t base) const {
  std::vector<Piece> pieces;
  for (const auto &[symbol, variable] : variables_) {
    if (!variable.offset || variable.bytes.empty())
      continue;
    Piece &piece = pieces.emplace_back(Piece{*variable.offset, variable.bytes});
    for (const Address &address : variable.addresses) {
      const uint64_t value = base + *variables_.at(address.target).offset + address.offset;
      std::memcpy(&piece.bytes[address.at], &value, sizeof value);
    }
  }
  return pieces;
}

uint64_t variableAlignment(const Unit &unit, const Instruction &variable) {
  const Type &type = unit.types[unit.types[variable.type].element];
  if (!type.alignment)
    unsupported("a variable with an opaque type (" + spirv::opcodeName(type.op) + ")");
  const Operands *asked = unit.module.decoration(variable.result, spv::DecorationAlignment);
  const uint64_t alignment = std::max<uint64_t>(type.alignment, asked ? (*asked)[0] : 1);
  if (!std::has_single_bit(alignment) || alignment > largestAlignment)
    unsupported(concat("a variable that is aligned to ", alignment, " bytes"));
  return alignment;
}

bool startsAsZeros(const Linked &linked, Symbol variable) {
  const StaticData::Variable described = describe(linked, variable);
  return described.fault.empty() && described.bytes.empty();
}

Member memberOf(const spirv::Types &types, const Type &composite, uint64_t index) {
  if (!composite.alignment)
    unsupported("a composite of opaque types");
  if (composite.is(spv::OpTypeStruct) && index < composite.members.size())
    return {&types[composite.members[index]], composite.offsets[index]};
  if ((composite.is(spv::OpTypeArray) || composite.is(spv::OpTypeVector)) && index < composite.count)
    return {&types[composite.element], index * types[composite.element].size};
  spirv::malformed("the type ", composite.id, " has no member ", index);
}

std::vector<Id> constituentsOf(const Unit &unit, const Instruction &composite, const Type &type) {
  std::vector<Id> ids(composite.operands.begin(), composite.operands.end());
  const uint64_t count = type.is(spv::OpTypeStruct) ? type.members.size() : type.count;
  const std::span<const Instruction> declarations = unit.module.declarations();
  const Instruction *end = declarations.data() + declarations.size();
  if (ids.size() < count && composite.result)
    for (const Instruction *next = &unit.module.definition(composite.result) + 1;
         next < end && (next->op == spv::OpConstantCompositeContinuedINTEL ||
                        next->op == spv::OpSpecConstantCompositeContinuedINTEL);
         ++next)
      ids.insert(ids.end(), next->operands.begin(), next->operands.end());
  if (ids.size() != count)
    unsupported(concat("a composite of ", count, " members that is given ", ids.size()));
  return ids;
}

std::optional<int64_t> signedConstant(const Unit &unit, Id id) {
  const std::optional<uint64_t> bits = unit.types.scalar(id);
  if (!bits)
    return std::nullopt;
  const uint32_t width = unit.types[unit.module.definition(id).type].bits;
  const uint32_t spare = width > 0 && width < 64 ? 64 - width : 0;
  return static_cast<int64_t>(*bits << spare) >> spare;
}

} // namespace urchin::translator
