// OpenCL's printf, in terms of CUDA's, which has no vectors and no `hh`, and takes at most 32 arguments.
#include "backends/cuda/translator/function_writer.hpp"

#include <algorithm>

namespace urchin::translator {
namespace {

constexpr size_t mostPrintArguments = 32;

struct Conversion {
  std::string layout; // the percent sign, flags, width and precision
  uint32_t width = 1; // of a vector
  uint32_t bits = 32; // of an integer
  char letter = 0;
};

std::string_view take(std::string_view &text, std::string_view letters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(letters));
  text.remove_prefix(taken.size());
  return taken;
}

// Reads what follows a percent sign.
Conversion takeConversion(std::string_view &format) {
  Conversion conversion{concat('%', take(format, "-+ #.0123456789"))};
  if (!take(format, "v").empty())
    conversion.width = std::atoi(std::string(take(format, "0123456789").substr(0, 2)).c_str());
  const std::string_view length = take(format, "hlzjt");
  conversion.bits = length == "hh" ? 8 : length == "h" ? 16 : length.empty() || length == "hl" ? 32 : 64;
  if (format.empty() || std::string_view("diouxXfFeEgGaAcsp").find(format[0]) == std::string_view::npos)
    unsupported(concat("the conversion ", conversion.layout, format.substr(0, 1), " of printf"));
  conversion.letter = format[0];
  format.remove_prefix(1);
  return conversion;
}

// Gives the conversion for CUDA, and casts the argument to what that takes.
std::string lower(const Conversion &conversion, Code &argument) {
  const char letter = conversion.letter;
  if (letter == 's' || letter == 'p' || letter == 'c') {
    argument = fill(letter == 'c' ? "i32($0)" : "Pointer($0)", {argument});
    return conversion.layout + letter;
  }
  if (std::string_view("diouxX").find(letter) == std::string_view::npos) {
    argument = fill("f64($0)", {argument});
    return conversion.layout + (letter == 'F' ? 'f' : letter);
  }
  argument =
      fill(letter == 'd' || letter == 'i' ? "i64(i$0($1))" : "u64(u$0($1))", {conversion.bits, argument});
  return conversion.layout + "ll" + letter;
}

} // namespace

std::optional<std::string> FunctionWriter::constantString(Id pointer) const {
  for (unsigned depth = 0; depth < deepestConstant; ++depth) {
    const Instruction &instruction = module_.definition(pointer);
    const bool computed = instruction.op == spv::OpSpecConstantOp;
    const Operands operands = instruction.operands.from(computed);
    switch (computed ? instruction.operands[0] : instruction.op) {
    case spv::OpVariable: {
      if (operands[0] != spv::StorageClassUniformConstant &&
          !module_.decoration(pointer, spv::DecorationConstant))
        return std::nullopt;
      const std::vector<uint8_t> &bytes = kernel_.data[kernel_.linked.resolve({symbol_.unit, pointer})].bytes;
      return std::string(bytes.begin(), std::find(bytes.begin(), bytes.end(), 0));
    }
    case spv::OpAccessChain:
    case spv::OpInBoundsAccessChain:
    case spv::OpPtrAccessChain:
    case spv::OpInBoundsPtrAccessChain:
    case spv::OpBitcast:
    case spv::OpPtrCastToGeneric:
      for (const Id index : operands.from(1))
        if (types_.scalar(index) != 0)
          return std::nullopt;
      pointer = operands[0];
      break;
    default: return std::nullopt;
    }
  }
  return std::nullopt;
}

void FunctionWriter::print(const Operands &operands) {
  const std::optional<std::string> text = constantString(operands[0]);
  if (!text)
    unsupported("printf with a format that is not a literal");
  assign("0");
  std::string lowered;
  std::vector<Code> arguments;
  const auto flush = [&] {
    arguments.insert(arguments.begin(), spellString(lowered));
    line("if (printf($0) < 0) $1 = -1;", {joined(arguments), result()});
    lowered.clear();
    arguments.clear();
  };

  size_t next = 1;
  for (std::string_view format = *text; !format.empty();) {
    const size_t length = format.starts_with("%%") ? 2 : 1;
    if (format[0] != '%' || length == 2) {
      lowered += format.substr(0, length);
      format.remove_prefix(length);
      continue;
    }
    format.remove_prefix(1);
    const Conversion conversion = takeConversion(format);
    if (next == operands.size() || conversion.width != widthOf(typeOf(operands[next])))
      unsupported("printf with arguments that do not match its format");
    for (uint32_t index = 0; index < conversion.width; ++index) {
      if (arguments.size() == mostPrintArguments)
        flush();
      arguments.push_back(part(operands[next], index));
      lowered += (index ? "," : "") + lower(conversion, arguments.back());
    }
    ++next;
  }
  flush();
}

} // namespace urchin::translator
