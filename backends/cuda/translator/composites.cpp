// Vectors, arrays and structs as values.
#include "backends/cuda/translator/function_writer.hpp"

namespace urchin::translator {

Member FunctionWriter::memberAt(const Type &type, const Operands &indices) const {
  Member found{&type, 0};
  for (const uint32_t index : indices) {
    const Member inner = memberOf(types_, *found.type, index);
    found = {inner.type, found.offset + inner.offset};
  }
  return found;
}

void FunctionWriter::construct() {
  const Type &type = resultType();
  const Operands &operands = current_.operands;
  if (type.is(spv::OpTypeVector)) {
    std::vector<Code> parts;
    for (const Id operand : operands)
      for (uint32_t index = 0; index < widthOf(typeOf(operand)); ++index)
        parts.push_back(part(operand, index, As::Bits));
    return assign(fill("{{$0}}", {joined(parts)}));
  }
  assign("{}");
  const std::vector<Id> constituents = constituentsOf(unit_, current_, type);
  for (size_t index = 0; index < constituents.size(); ++index) {
    const Member member = memberOf(types_, type, index);
    if (member.type->size != 0)
      line("store<$0, $1>(addressOf($2) + $3, $4);",
           {name(*member.type), usefulAlignment(type.alignment, member.offset | member.type->size), result(),
            member.offset, value(constituents[index])});
  }
}

void FunctionWriter::shuffleVectors() {
  const Operands &operands = current_.operands;
  const uint32_t firstWidth = widthOf(typeOf(operands[0])), total = firstWidth + widthOf(typeOf(operands[1]));
  assignParts([&](uint32_t index) {
    // An index past both vectors leaves the component undefined.
    const uint32_t chosen = operands[2 + index] < total ? operands[2 + index] : 0;
    return chosen < firstWidth ? part(operands[0], chosen, As::Bits)
                               : part(operands[1], chosen - firstWidth, As::Bits);
  });
}

bool FunctionWriter::composite() {
  const Operands &operands = current_.operands;
  switch (current_.op) {
  case spv::OpUndef:
  case spv::OpConstantNull: assign("{}"); break;
  case spv::OpConstantComposite:
  case spv::OpSpecConstantComposite:
  case spv::OpCompositeConstruct: construct(); break;
  case spv::OpVectorShuffle: shuffleVectors(); break;
  case spv::OpCompositeExtract: {
    const Type &whole = typeOf(operands[0]);
    const Member member = memberAt(whole, operands.from(1));
    if (whole.is(spv::OpTypeVector))
      assign(part(operands[0], operands[1], As::Bits));
    else if (member.type->size == 0)
      assign("{}");
    else
      assign(fill("load<$0, $1>(addressOf($2) + $3)",
                  {name(*member.type), usefulAlignment(whole.alignment, member.offset | member.type->size),
                   argument(0), member.offset}));
    break;
  }
  case spv::OpCompositeInsert: {
    const Member member = memberAt(resultType(), operands.from(2));
    assign(argument(1));
    if (resultType().is(spv::OpTypeVector))
      line("$0.e[$1] = $2;", {result(), operands[2], argument(0)});
    else if (member.type->size != 0)
      line("store<$0, $1>(addressOf($2) + $3, $4);",
           {name(*member.type), usefulAlignment(resultType().alignment, member.offset | member.type->size),
            result(), member.offset, argument(0)});
    break;
  }
  case spv::OpVectorExtractDynamic: assign(fill("component($0, $1)", {argument(0), argument(1)})); break;
  case spv::OpVectorInsertDynamic:
    assignParts([&](uint32_t index) {
      return fill("$0 == $1 ? $2 : $3",
                  {argument(2), index, argument(1), part(operands[0], index, As::Bits)});
    });
    break;
  default: return false;
  }
  return true;
}

} // namespace urchin::translator
