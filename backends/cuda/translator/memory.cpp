// Variables, addresses, loads and stores.
#include "backends/cuda/translator/function_writer.hpp"

#include <bit>

namespace urchin::translator {
namespace {

constexpr std::pair<uint32_t, const char *> builtInValues[] = {
    {spv::BuiltInGlobalInvocationId, "globalId(range)"},
    {spv::BuiltInGlobalSize, "globalSize(range)"},
    {spv::BuiltInGlobalOffset, "range.offset()"},
    {spv::BuiltInGlobalLinearId, "globalLinearId(range)"},
    {spv::BuiltInWorkDim, "range.dimensions()"},
    {spv::BuiltInWorkgroupId, "range.group()"},
    {spv::BuiltInNumWorkgroups, "range.groups()"},
    {spv::BuiltInWorkgroupSize, "groupSize()"},
    {spv::BuiltInEnqueuedWorkgroupSize, "groupSize()"},
    {spv::BuiltInLocalInvocationId, "localId()"},
    {spv::BuiltInLocalInvocationIndex, "localLinearId()"},
    {spv::BuiltInSubgroupSize, "subGroupSize()"},
    {spv::BuiltInSubgroupMaxSize, "warp"},
    {spv::BuiltInNumSubgroups, "subGroupCount()"},
    {spv::BuiltInNumEnqueuedSubgroups, "subGroupCount()"},
    {spv::BuiltInSubgroupId, "subGroupId()"},
    {spv::BuiltInSubgroupLocalInvocationId, "ptx::lane()"},
    {spv::BuiltInSubgroupEqMask, "maskOf(1u << ptx::lane())"},
    {spv::BuiltInSubgroupGeMask, "maskOf(subGroupLanes() & ~lanesBelow())"},
    {spv::BuiltInSubgroupGtMask, "maskOf(subGroupLanes() & ~lanesUpToOwn())"},
    {spv::BuiltInSubgroupLeMask, "maskOf(lanesUpToOwn())"},
    {spv::BuiltInSubgroupLtMask, "maskOf(lanesBelow())"},
};

// Copies up to this size become one load and one store, which the optimiser can take apart.
constexpr uint64_t largestWholeCopy = 1024;

uint64_t alignmentOf(const Operands &access, uint64_t natural) {
  return access.size() > 0 && (access[0] & spv::MemoryAccessAlignedMask) ? access[1] : natural;
}

} // namespace

void FunctionWriter::builtIn(uint32_t which, const Type &type) {
  if (which == spv::BuiltInWorkDim)
    kernel_.requireDimensions();
  for (const auto &[number, expression] : builtInValues) {
    if (number != which)
      continue;
    std::vector<Code> parts;
    const bool isVector = type.is(spv::OpTypeVector);
    for (uint32_t index = 0; index < widthOf(type); ++index)
      parts.push_back(fill(isVector ? "$0($1.e[$2])" : "$0($1)", {name(scalarOf(type)), expression, index}));
    declarations_ += fill("  $0 m$1;\n", {name(type), current_.result});
    line(isVector ? "m$0 = {{$1}};" : "m$0 = $1;", {current_.result, joined(parts)});
    return assign(fill("addressOf(m$0)", {current_.result}));
  }
  unsupported(concat("the built-in variable ", which));
}

void FunctionWriter::variable() {
  const Type &type = types_[resultType().element];
  if (const Operands *which = decoration(spv::DecorationBuiltIn))
    return builtIn((*which)[0], type);
  if (constantDepth_ > 0)
    return assign(kernel_.addressOf({symbol_.unit, current_.result}));
  const Code typeName = name(type);
  declarations_ +=
      fill("  alignas($0) $1 m$2;\n", {variableAlignment(unit_, current_), typeName, current_.result});
  if (current_.operands.size() > 1)
    line("m$0 = $1;", {current_.result, argument(1)});
  assign(fill("addressOf(m$0)", {current_.result}));
}

void FunctionWriter::accessChain(bool startsWithElement) {
  const Operands &operands = current_.operands;
  if (!resultType().is(spv::OpTypePointer))
    unsupported("a vector of pointers");
  // C++ takes every address to stay within its object. Integer arithmetic does not, but hides from NVRTC
  // which memory is meant, so it is only for kernels that could tell the difference.
  const bool wraps = kernel_.observesAddresses() &&
                     (current_.op == spv::OpAccessChain || current_.op == spv::OpPtrAccessChain);
  Code address = argument(0);
  const Type *type = &pointeeOf(operands[0]);
  uint64_t offset = 0;
  for (size_t step = 1; step < operands.size(); ++step) {
    const std::optional<int64_t> index = signedConstant(unit_, operands[step]);
    if (step > 1 || !startsWithElement) {
      if (type->is(spv::OpTypeStruct)) {
        const Member member = memberOf(types_, *type, index.value_or(-1));
        offset += member.offset;
        type = member.type;
        continue;
      }
      type = &types_[type->element];
    }
    if (!type->alignment && index != 0)
      unsupported("an array of an opaque type");
    if (index)
      offset += static_cast<uint64_t>(*index) * type->size;
    else if (type->size != 0)
      address = fill(wraps ? "wrapped($1, $0u * u64($2))" : "element<$0>($1, $2)",
                     {type->size, address, part(operands[step], 0, As::Signed)});
  }
  assign(offset ? fill(wraps ? "wrapped($0, $1u)" : "$0 + i64($1u)", {address, offset}) : address);
}

void FunctionWriter::transfer(bool storing, Id pointer, const Type &type, const Code &object,
                              const Operands &access) {
  const bool keepsEach = kernel_.isVolatile({symbol_.unit, pointer}, access);
  const auto move = [&](const Code &typeName, uint64_t size, uint64_t offset, const Code &what) {
    line(storing ? "store$0<$1, $2>($3 + $4, $5);" : "$5 = load$0<$1, $2>($3 + $4);",
         {keepsEach ? "Volatile" : "", typeName,
          usefulAlignment(alignmentOf(access, type.alignment),
                          keepsEach || !std::has_single_bit(size) ? size | offset : offset),
          value(pointer), offset, what});
  };
  const Type &scalar = scalarOf(type);
  const uint64_t bytes = (scalar.bits + 7) / 8;
  if (type.is(spv::OpTypeVector) && (hasSpareBits(scalar) || scalar.is(spv::OpTypeBool)))
    unsupported("a vector whose components are not whole bytes");
  // What holds an integer of 24 bits or a vector of three is larger than it is in memory.
  if (hasSpareBits(type) && storing) {
    move(spellBytes(bytes, 1), bytes, 0, fill("bitCast<$0>($1)", {spellBytes(bytes, 1), object}));
  } else if (hasSpareBits(type)) {
    declarations_ += fill("  $0 $1bytes;\n", {spellBytes(bytes, 1), object});
    move(spellBytes(bytes, 1), bytes, 0, object + "bytes");
    line("$0 = bitCast<$1>($0bytes) & $2;", {object, name(type), spellScalar(unit_, type, UINT64_MAX)});
  } else if (!std::has_single_bit(widthOf(type))) {
    for (uint32_t index = 0; index < widthOf(type); ++index)
      move(name(scalar), scalar.size, index * scalar.size, fill("$0.e[$1]", {object, index}));
  } else if (const Code typeName = name(type); type.size != 0) {
    move(typeName, type.size, 0, object);
  }
}

void FunctionWriter::copyMemory(std::optional<Id> sizeId, const Operands &access) {
  const Type &type = pointeeOf(current_.operands[0]);
  if (!sizeId)
    name(type); // refuses an opaque type
  const std::optional<uint64_t> size = sizeId ? types_.scalar(*sizeId) : type.size;
  if (size == 0)
    return;
  const Operands source = sourceAccess(access);
  const uint64_t natural = sizeId ? 1 : type.alignment;
  const uint64_t alignment =
      usefulAlignment(std::min(alignmentOf(access, natural), alignmentOf(source, natural)), size.value_or(0));
  const Code count = size ? Code(*size) : value(*sizeId);
  if (kernel_.isVolatile({symbol_.unit, current_.operands[0]}, access) ||
      kernel_.isVolatile({symbol_.unit, current_.operands[1]}, source))
    line("copyVolatile($0, $1, $2);", {argument(0), argument(1), count});
  else if (size && *size <= largestWholeCopy)
    line("store<$0, $1>($2, load<$0, $1>($3));",
         {spellBytes(*size, alignment), alignment, argument(0), argument(1)});
  else
    line("copyBytes<$0>($1, $2, $3);", {alignment, argument(0), argument(1), count});
}

bool FunctionWriter::memory() {
  const Operands &operands = current_.operands;
  switch (current_.op) {
  case spv::OpVariable: variable(); break;
  case spv::OpLoad:
    declareResult();
    transfer(false, operands[0], resultType(), result(), operands.from(1));
    break;
  case spv::OpStore: transfer(true, operands[0], typeOf(operands[1]), argument(1), operands.from(2)); break;
  case spv::OpCopyMemory: copyMemory(std::nullopt, operands.from(2)); break;
  case spv::OpCopyMemorySized: copyMemory(operands[2], operands.from(3)); break;
  case spv::OpAccessChain:
  case spv::OpInBoundsAccessChain: accessChain(false); break;
  case spv::OpPtrAccessChain:
  case spv::OpInBoundsPtrAccessChain: accessChain(true); break;
  case spv::OpPtrDiff:
    assignEach("($0 - $1) / " + std::to_string(std::max<uint64_t>(pointeeOf(operands[0]).size, 1)), operands);
    break;
  default: return false;
  }
  return true;
}

} // namespace urchin::translator
