// How the operands of an instruction are read, and its result is written.
#include "backends/common/spirv/grammar.hpp"
#include "backends/cuda/translator/function_writer.hpp"

#include <utility>

namespace urchin::translator {

const Type &FunctionWriter::typeOf(Id value) const {
  const Instruction &definition = module_.definition(value);
  if (!spirv::coreSyntax(definition.op))
    unsupported(spirv::opcodeName(definition.op));
  return types_[definition.type];
}

const Type &FunctionWriter::scalarOf(const Type &type) const {
  return type.is(spv::OpTypeVector) ? types_[type.element] : type;
}

uint32_t FunctionWriter::widthOf(const Type &type) const {
  if (!type.is(spv::OpTypeVector))
    return 1;
  name(type); // refuses a vector that is too long
  return static_cast<uint32_t>(type.count);
}

Code FunctionWriter::value(Id id) {
  if (const std::optional<uint64_t> bits = types_.scalar(id))
    return spellScalar(unit_, typeOf(id), *bits);
  const Instruction &definition = module_.definition(id);
  const bool ofModule = &definition < module_.functions().front().header;
  if (ofModule && constants_.insert(id).second)
    defineConstant(definition);
  return fill("v$0", {id});
}

// What the module declares is computed at the top of each function that uses it.
void FunctionWriter::defineConstant(const Instruction &instruction) {
  if (++constantDepth_ > deepestConstant)
    spirv::malformed("its constants are nested too deeply");
  const Instruction user = current_;
  std::string suspended = std::exchange(statements_, {});
  if (instruction.op == spv::OpSpecConstantOp)
    translate({instruction.operands[0], instruction.type, instruction.result, instruction.operands.from(1)});
  else
    translate(instruction);
  prologue_ += std::exchange(statements_, std::move(suspended));
  current_ = user;
  --constantDepth_;
}

// A scalar stands for a vector that has it in every component.
Code FunctionWriter::part(Id id, uint32_t index, As as) {
  const Type &type = typeOf(id), &scalar = scalarOf(type);
  Code text = type.is(spv::OpTypeVector) ? fill("$0.e[$1]", {value(id), index}) : value(id);
  if (as != As::Bits && scalar.is(spv::OpTypeFloat) && scalar.bits == 16)
    return fill("f32($0)", {text});
  if (as == As::Signed && scalar.is(spv::OpTypeInt))
    return fill(hasSpareBits(scalar) ? "signExtend<$2>($0)" : "$1($0)",
                {text, spellSigned(scalar), scalar.bits});
  return text;
}

void FunctionWriter::line(std::string_view pattern, std::initializer_list<Code> parts) {
  statements_.append("  ").append(fill(pattern, parts)) += '\n';
}

void FunctionWriter::declareResult() { declarations_ += fill("  $0 $1;\n", {name(resultType()), result()}); }

void FunctionWriter::assign(const Code &expression) {
  declareResult();
  line("$0 = $1;", {result(), expression});
}

void FunctionWriter::assignParts(const Component &component) {
  declareResult();
  const Type &type = resultType(), &scalar = scalarOf(type);
  const Code scalarName = name(scalar);
  for (uint32_t index = 0, width = widthOf(type); index < width; ++index) {
    const Code target = type.is(spv::OpTypeVector) ? fill("$0.e[$1]", {result(), index}) : result();
    const Code mask = hasSpareBits(scalar) ? Code(" & " + spellScalar(unit_, scalar, UINT64_MAX)) : Code();
    line("$0 = ($1)($2)$3;", {target, scalarName, component(index), mask});
  }
}

void FunctionWriter::assignEach(std::string_view pattern, const Operands &operands, As as) {
  assignParts([&](uint32_t index) {
    std::vector<Code> parts;
    for (const Id operand : operands)
      parts.push_back(part(operand, index, as));
    return fill(pattern, parts);
  });
}

void FunctionWriter::translate(const Instruction &instruction) {
  current_ = instruction;
  bool known = false;
  try {
    checkRounding();
    known = memory() || arithmetic() || conversion() || composite() || extended() || atomic() || group() ||
            nonUniform() || (constantDepth_ == 0 && control());
  } catch (const Error &error) {
    if (constantDepth_ > 1)
      throw;
    fail(error.result(), "in ", spirv::opcodeName(instruction.op), ", ", error.what());
  }
  if (!known)
    unsupported(spirv::opcodeName(instruction.op));
}

} // namespace urchin::translator
