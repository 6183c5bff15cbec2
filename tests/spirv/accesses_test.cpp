// What the translator concludes about addresses, volatile memory and fences.
#include "tests/spirv/assembler.hpp"
#include "tests/spirv/cases.hpp"

#include "backends/cuda/translator/fences.hpp"

#include <gtest/gtest.h>

#include <functional>

namespace urchin::test {
namespace {

using A = Assembler;

bool translationHas(const std::vector<uint8_t> &il, std::string_view text) {
  return translateOnly(il).find(text) != std::string::npos;
}

TEST(Addresses, MayLeaveTheirObjectWhereTheKernelCanTell) {
  const auto wraps = [](uint32_t chain, bool observed) {
    A module;
    module.add(spv::OpConstant, {A::Int, 10, 3}).add(spv::OpConstantNull, {A::GlobalInt, 11});
    module.begin().add(chain, {A::GlobalInt, 12, 11, 10});
    if (observed)
      module.add(spv::OpConvertPtrToU, {A::Int, 13, 12});
    return translationHas(module.end(), "wrapped(");
  };
  EXPECT_TRUE(wraps(spv::OpPtrAccessChain, true));
  EXPECT_FALSE(wraps(spv::OpPtrAccessChain, false));
  EXPECT_FALSE(wraps(spv::OpInBoundsPtrAccessChain, true));
}

// The ids of `withVariables`.
enum : uint32_t { Marked = 10, Plain, Bool, True, Two, Sequential, Reader, ReaderType };

A withVariables(uint32_t decoration = spv::DecorationVolatile) {
  A module;
  module.add(spv::OpDecorate, {Marked, decoration});
  for (const uint32_t variable : {Marked, Plain})
    module.add(spv::OpVariable, {A::GlobalInt, variable, spv::StorageClassCrossWorkgroup});
  module.add(spv::OpTypeBool, {Bool}).add(spv::OpConstantTrue, {Bool, True});
  module.add(spv::OpConstant, {A::Int, Two, 2});
  module.add(spv::OpConstant, {A::Int, Sequential, translator::syclBarrierSemantics});
  module.add(spv::OpTypeFunction, {ReaderType, A::Int, A::GlobalInt});
  return module;
}

// Defines the function Reader, which returns what `op` reads through its parameter.
A &addReader(A &module, uint32_t op) {
  module.add(spv::OpFunction, {A::Int, Reader, 0, ReaderType});
  module.add(spv::OpFunctionParameter, {A::GlobalInt, 30}).add(spv::OpLabel, {31});
  if (op == spv::OpLoad)
    module.add(op, {A::Int, 32, 30});
  else
    module.add(op, {A::Int, 32, 30, Two, A::Zero});
  return module.add(spv::OpReturnValue, {32}).add(spv::OpFunctionEnd, {});
}

TEST(Volatile, FollowsAPointerWhereverItGoes) {
  const auto loads = [](A &module) {
    return translationHas(module.add(spv::OpLoad, {A::Int, 21, 20}).end(), "loadVolatile");
  };
  for (const uint32_t source : {Marked, Plain}) {
    const bool expected = source == Marked;
    EXPECT_EQ(loads(withVariables().begin().add(spv::OpPtrAccessChain, {A::GlobalInt, 20, source, A::Zero})),
              expected);
    EXPECT_EQ(loads(withVariables().begin().add(spv::OpSelect, {A::GlobalInt, 20, True, Plain, source})),
              expected);
    EXPECT_EQ(loads(withVariables()
                        .begin()
                        .add(spv::OpBranch, {22})
                        .add(spv::OpLabel, {22})
                        .add(spv::OpPhi, {A::GlobalInt, 20, source, A::Entry})),
              expected);
    A calling = withVariables();
    addReader(calling, spv::OpLoad).begin().add(spv::OpFunctionCall, {A::Int, 20, Reader, source});
    EXPECT_EQ(translationHas(calling.end(), "loadVolatile"), expected);
  }
  for (const uint32_t decoration : {spv::DecorationVolatile, spv::DecorationAliased})
    EXPECT_EQ(loads(withVariables(decoration).begin().add(spv::OpConvertUToPtr, {A::GlobalInt, 20, Two})),
              decoration == spv::DecorationVolatile);

  A member = withVariables(spv::DecorationAliased);
  member.add(spv::OpTypeStruct, {23, A::Int}).add(spv::OpMemberDecorate, {23, 0, spv::DecorationVolatile});
  EXPECT_TRUE(loads(member.begin().add(spv::OpCopyObject, {A::GlobalInt, 20, Plain})));
}

TEST(Fences, WaitUnlessALoopMaySpin) {
  // Reads `source` in a block that repeats or not, and then reaches a fence.
  const auto kernel = [](uint32_t read, uint32_t source, bool repeats, uint32_t semantics = Sequential) {
    A module = withVariables();
    addReader(module, read).begin().add(spv::OpBranch, {20}).add(spv::OpLabel, {20});
    module.add(spv::OpFunctionCall, {A::Int, 21, Reader, source});
    module.add(spv::OpBranchConditional, {True, repeats ? 20u : 22u, 22}).add(spv::OpLabel, {22});
    const std::vector<uint8_t> il = module.add(spv::OpMemoryBarrier, {Two, semantics}).end();
    return concat(translationHas(il, "__syncwarp") ? "waits" : "",
                  translationHas(il, translator::skippedWaitSymbol) ? "warns" : "");
  };
  EXPECT_EQ(kernel(spv::OpLoad, Plain, true), "waits");
  EXPECT_EQ(kernel(spv::OpAtomicLoad, Plain, false), "waits");
  EXPECT_EQ(kernel(spv::OpAtomicLoad, Plain, true), "warns");
  EXPECT_EQ(kernel(spv::OpLoad, Marked, true), "warns");
  for (const bool repeats : {false, true})
    EXPECT_EQ(kernel(spv::OpAtomicLoad, Plain, repeats, Two), "") << "an acquiring fence is no barrier";
}

TEST(Fences, ALoopSpinsIfAnAtomicSteersItOrItOnlyReadsAndFences) {
  // `body` repeats while its id 21 is zero or, with `fixed`, regardless of that.
  const auto warns = [](bool fixed, const std::function<void(A &)> &body) {
    A module = withVariables(spv::DecorationAliased);
    body(module.begin().add(spv::OpBranch, {20}).add(spv::OpLabel, {20}));
    module.add(spv::OpMemoryBarrier, {Two, Sequential}).add(spv::OpIEqual, {Bool, 23, 21, A::Zero});
    module.add(spv::OpBranchConditional, {fixed ? uint32_t{True} : 23, 20, 22}).add(spv::OpLabel, {22});
    return translationHas(module.end(), translator::skippedWaitSymbol);
  };
  const auto append = [](A &module) {
    module.add(spv::OpAtomicIIncrement, {A::Int, 21, Plain, Two, A::Zero});
    module.add(spv::OpPtrAccessChain, {A::GlobalInt, 24, Plain, 21}).add(spv::OpStore, {24, Two});
  };
  EXPECT_FALSE(warns(true, append));
  EXPECT_TRUE(warns(false, append));
  EXPECT_TRUE(warns(false, [](A &module) { module.add(spv::OpLoad, {A::Int, 21, Plain}); }));
  EXPECT_FALSE(warns(false, [](A &module) {
    module.add(spv::OpLoad, {A::Int, 21, Plain}).add(spv::OpStore, {Marked, 21});
  }));
}

} // namespace
} // namespace urchin::test
