// The extended instructions of OpenCL.std. The built-ins have the names that its grammar gives them.
#include "backends/common/spirv/grammar.hpp"
#include "backends/cuda/translator/function_writer.hpp"

#include <algorithm>
#include <limits>

namespace urchin::translator {
namespace {

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

std::string placeholders(size_t count) {
  if (count == 0 || count > 3)
    spirv::malformed("a function of OpenCL.std has ", count, " operands");
  return std::string("$0, $1, $2").substr(0, 4 * count - 2);
}

} // namespace

void FunctionWriter::integerFunction(std::string_view function, const Operands &operands) {
  const As as = function.starts_with("s_") ? As::Signed : As::Unsigned;
  if (function[1] == '_')
    function.remove_prefix(2);
  if (const Type &type = scalarOf(typeOf(operands[0]));
      hasSpareBits(type) && !isAmong(function, {"min", "max", "clamp", "abs", "popcount"}))
    unsupported(concat(function, " of an integer of ", type.bits, " bits"));
  assignEach(concat("integer::", function, '(', placeholders(operands.size()), ')'), operands, as);
}

void FunctionWriter::mathFunction(std::string_view function, const Operands &operands) {
  const Type &scalar = scalarOf(resultType());
  if (function.starts_with("half_"))
    function.remove_prefix(5);
  if (function != "sqrt")
    checkAccuracy();
  else if (mayApproximate())
    function = "native_sqrt";
  // The two differ only for subnormal operands, which the exact one first scales.
  if (function == "rsqrt" && resultType().bits == 32 &&
      lowerBound(operands[0]) >= std::numeric_limits<float>::min())
    function = "native_rsqrt";
  if (isAmong(function, {"copysign", "fabs"}) && scalar.bits == 16)
    return assignEach(concat("math::half::", function, '(', placeholders(operands.size()), ')'), operands,
                      As::Bits);
  const bool halfOnly = scalar.bits == 16 && isAmong(function, {"fma", "fract", "nextafter"});
  const std::string callee = concat(halfOnly ? "math::half::" : "math::", function);
  if (!isAmong(function, {"fract", "frexp", "lgamma_r", "modf", "remquo", "sincos"}))
    return assignEach(concat(callee, '(', placeholders(operands.size()), ')'), operands, As::Signed);

  // The last operand points to a second result.
  const Id pointer = operands[operands.size() - 1];
  const Type &second = scalarOf(pointeeOf(pointer));
  const Code held = second.is(spv::OpTypeInt) ? "i32" : second.bits == 64 ? "f64" : "f32";
  declarations_ += fill("  $0 second$1[$2];\n", {held, current_.result, widthOf(resultType())});
  assignParts([&](uint32_t index) {
    std::vector<Code> arguments;
    for (size_t operand = 0; operand + 1 < operands.size(); ++operand)
      arguments.push_back(part(operands[operand], index));
    return fill("$0($1, second$2 + $3)", {callee, joined(arguments), current_.result, index});
  });
  for (uint32_t index = 0; index < widthOf(resultType()); ++index)
    line("store<$0, $1>($2 + $3 * $1, $0(second$4[$3]));",
         {name(second), second.size, value(pointer), index, current_.result});
}

void FunctionWriter::geometricFunction(std::string_view function, const Operands &operands) {
  const Code point = scalarOf(resultType()).bits == 64 ? "math::Point<f64>" : "math::Point<f32>";
  std::vector<Code> points;
  for (const Id operand : operands) {
    if (widthOf(typeOf(operand)) > 4)
      spirv::malformed("a point has more than four coordinates");
    std::vector<Code> coordinates;
    for (uint32_t index = 0; index < widthOf(typeOf(operand)); ++index)
      coordinates.push_back(part(operand, index));
    points.push_back(fill("$0{{$1}}", {point, joined(coordinates)}));
  }
  const Code invocation = fill("math::$0($1)", {std::string(function), joined(points)});
  if (function != "cross" && !function.ends_with("normalize"))
    return assignParts([&](uint32_t) { return invocation; });
  declarations_ += fill("  $0 point$1;\n", {point, current_.result});
  line("point$0 = $1;", {current_.result, invocation});
  assignParts([&](uint32_t index) { return fill("point$0.e[$1]", {current_.result, index}); });
}

// vloadn, vstore_half_r and their kin.
void FunctionWriter::vectorAccess(std::string_view function, const Operands &operands) {
  const bool storing = function.starts_with("vstore"),
             ofHalves = function.find("_half") != std::string_view::npos;
  const Type &type = storing ? typeOf(operands[0]) : resultType();
  const uint32_t width = widthOf(type);
  const uint32_t stride = width == 3 && function.find("a_half") != std::string_view::npos ? 4 : width;
  const Code stored = ofHalves ? "f16" : name(scalarOf(type));
  const uint64_t size = ofHalves ? 2 : scalarOf(type).size;
  const auto access = [&](uint32_t index) {
    return fill(
        "<$0, $1>(element<$2>($3, $4) + $5",
        {stored, size, size * stride, value(operands[storing + 1]), value(operands[storing]), index * size});
  };
  if (!storing)
    return assignParts([&](uint32_t index) { return fill("load$0)", {access(index)}); });
  const uint32_t mode = function.ends_with("_r") ? operands[3] : 0;
  for (uint32_t index = 0; index < width; ++index)
    line(ofHalves ? "store$0, roundTo<f16, $2>($1));" : "store$0, $1);",
         {access(index), part(operands[0], index, ofHalves ? As::Unsigned : As::Bits), mode});
}

bool FunctionWriter::extended() {
  if (current_.op != spv::OpExtInst)
    return false;
  const std::string set = module_.definition(current_.operands[0]).operands.string(0);
  if (set.starts_with("NonSemantic.") || isAmong(set, {"OpenCL.DebugInfo.100", "DebugInfo", "SPIRV.debug"}))
    return true;
  const spirv::Syntax *syntax = set == "OpenCL.std" ? spirv::openclSyntax(current_.operands[1]) : nullptr;
  if (!syntax)
    unsupported(concat("instruction ", current_.operands[1], " of ", set));

  const std::string_view function = syntax->name;
  const Operands operands = current_.operands.from(2);
  if (function == "prefetch")
    return true;
  if (function == "printf")
    print(operands);
  else if (function.starts_with("vload") || function.starts_with("vstore"))
    vectorAccess(function, operands);
  else if (function == "bitselect")
    assignEach("selectBits($0, $1, $2)", operands, As::Bits);
  else if (function == "select")
    assignEach(widthOf(resultType()) > 1 ? "asSigned($2) < 0 ? $1 : $0" : "$2 ? $1 : $0", operands, As::Bits);
  else if (function.starts_with("shuffle"))
    assignParts([&](uint32_t index) {
      return fill("choose($3 & $2, component($1, $3 % $2), component($0, $3 % $2))",
                  {value(operands[0]), value(operands[operands.size() - 2]), widthOf(typeOf(operands[0])),
                   part(operands[operands.size() - 1], index)});
    });
  else if (function[1] == '_' || isAmong(function, {"clz", "ctz", "popcount", "rotate"}))
    integerFunction(function, operands);
  else if (function.starts_with("fast_") || isAmong(function, {"cross", "distance", "length", "normalize"}))
    geometricFunction(function, operands);
  else
    mathFunction(function, operands);
  return true;
}

} // namespace urchin::translator
