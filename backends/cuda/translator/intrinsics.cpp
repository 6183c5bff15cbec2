#include "backends/cuda/translator/intrinsics.hpp"

#include "backends/cuda/translator/function_writer.hpp"

namespace urchin::translator {
namespace {

constexpr std::string_view assertFunction = "__devicelib_assert_fail";

// The rest of a name gives the type.
constexpr std::pair<std::string_view, Intrinsic> intrinsicPrefixes[] = {
    {"spirv.llvm_fshl_", Intrinsic::FunnelLeft},
    {"spirv.llvm_fshr_", Intrinsic::FunnelRight},
    {"spirv.llvm_umul_with_overflow_", Intrinsic::ProductWithOverflow},
};

} // namespace

std::optional<Intrinsic> calledIntrinsic(const spirv::Module &module, const Instruction &call) {
  const auto linkage = module.linkage(call.operands[0]);
  if (!linkage)
    return std::nullopt;
  if (linkage->name == assertFunction)
    return Intrinsic::Assert;
  for (const auto &[prefix, intrinsic] : intrinsicPrefixes)
    if (linkage->name.starts_with(prefix))
      return intrinsic;
  return std::nullopt;
}

bool isIntrinsic(std::string_view name) {
  return name == assertFunction || name.starts_with("llvm.") || name.starts_with("__builtin_") ||
         name.find("__spirv_") != std::string_view::npos;
}

bool isStandIn(std::string_view name) {
  return name.starts_with("spirv.llvm_") || name.starts_with("llvm_sadd_with_overflow_") ||
         name.starts_with("llvm_bitreverse_");
}

void FunctionWriter::callIntrinsic(Intrinsic intrinsic) {
  const Operands operands = current_.operands.from(1);
  const auto funnel = [&](const char *function) {
    assignParts([&](uint32_t index) {
      return fill("integer::$0<$1>($2, $3, $4)",
                  {function, scalarOf(resultType()).bits, part(operands[0], index), part(operands[1], index),
                   part(operands[2], index)});
    });
  };
  switch (intrinsic) {
  case Intrinsic::Assert:
    return line("__assertfail($0, $1, $2, $3, 1);", {argument(1), argument(2), argument(3), argument(4)});
  case Intrinsic::FunnelLeft: return funnel("funnelLeft");
  case Intrinsic::FunnelRight: return funnel("funnelRight");
  case Intrinsic::ProductWithOverflow:
    return wideArithmetic("1u * $0 * $1", "integer::mul_hi($0, $1) != 0", operands, As::Unsigned);
  }
}

} // namespace urchin::translator
