// Modules that are cut off, garbled or hostile.
#include "tests/spirv/assembler.hpp"
#include "tests/spirv/cases.hpp"
#include "tests/spirv/exercise.hpp"

#include <gtest/gtest.h>

#include <random>

namespace urchin::test {
namespace {

using A = Assembler;
constexpr ur_result_t invalid = UR_RESULT_ERROR_INVALID_BINARY;

TEST(Malformed, EveryPrefixOfAModuleIsRefused) {
  const std::vector<uint8_t> il = readModule("work_items");
  EXPECT_EQ(exercise(il), 1u);
  // What comes before the entry point is a valid library, with nothing in it.
  const translator::Unit unit(il);
  size_t emptyLibrary = 0;
  for (const spirv::Instruction &instruction : unit.module.declarations())
    if (instruction.op == spv::OpEntryPoint)
      emptyLibrary = 4 * (instruction.operands.words.data() - 1 - unit.module.words().data());
  for (size_t size = 0; size < il.size(); size += size < 32 ? 1 : 4)
    if (size != emptyLibrary)
      EXPECT_ERROR(exercise(std::span(il).first(size)), invalid, "malformed SPIR-V");
}

TEST(Malformed, ChangedWordsAreRefusedOrTranslated) {
  std::mt19937 random(4);
  size_t refused = 0, translated = 0;
  for (const char *name : {"control", "mixed", "printing"}) {
    const std::vector<uint8_t> original = readModule(name);
    for (int round = 0; round < 60; ++round) {
      std::vector<uint8_t> il = original;
      il[random() % (il.size() / 4) * 4] = static_cast<uint8_t>(random());
      refused += errorOf([&] { translated += exercise(il); }) != "no error";
    }
  }
  EXPECT_GT(refused, 0u);
  EXPECT_GT(translated, 0u);
}

TEST(Malformed, TheOtherByteOrderGivesTheSameTranslation) {
  std::vector<uint8_t> swapped = readModule("control");
  for (auto word = swapped.begin(); word != swapped.end(); word += 4)
    std::reverse(word, word + 4);
  EXPECT_EQ(translateOnly(swapped), translateOnly(readModule("control")));
}

TEST(Malformed, TheReaderNamesTheFault) {
  EXPECT_ERROR(exercise(A().add(spv::OpTypeBool, {A::Int}).begin().end()), invalid, "defined twice");
  EXPECT_ERROR(exercise(A().add(spv::OpTypeBool, {1000}).begin().end()), invalid, "outside the bound");
  EXPECT_ERROR(exercise(A().begin().add(spv::OpNot, {A::Int, 10, 11}).end()), invalid,
               "11 is used but not defined");
  EXPECT_ERROR(exercise(A().begin().add(spv::OpNot, {A::Int, 10}).end()), invalid, "too few operands");
  EXPECT_ERROR(exercise(A().add(spv::OpName, {A::Int, 0x41414141}).begin().end()), invalid, "has no end");
  EXPECT_ERROR(exercise(A().begin().add(spv::OpLabel, {10}).end()), invalid, "out of place");
  EXPECT_ERROR(exercise(A().add(spv::OpTypeForwardPointer, {A::Int, 5}).begin().end()), invalid,
               "but is none");
  EXPECT_ERROR(exercise(A().add(spv::OpTypeStruct, {10, 10}).begin().end()), invalid, "10 is not a type");
}

TEST(Malformed, ATypeThatOverflowsIsRefused) {
  A module;
  module.add(spv::OpConstant, {A::Int, 10, UINT32_MAX}).add(spv::OpTypeArray, {11, A::Int, 10});
  EXPECT_ERROR(exercise(module.add(spv::OpTypeArray, {12, 11, 10}).begin().end()), invalid, "too large");
}

TEST(Malformed, ConstantsCannotExhaustTheStack) {
  A chain;
  for (uint32_t id = 10; id < 900; ++id)
    chain.add(spv::OpSpecConstantOp, {A::Int, id, spv::OpNot, id == 10 ? A::Zero : id - 1});
  EXPECT_ERROR(translateOnly(chain.begin().add(spv::OpNot, {A::Int, 900, 899}).end()), invalid, "too deeply");

  A cycle;
  cycle.add(spv::OpSpecConstantOp, {A::Int, 10, spv::OpBitcast, 10});
  cycle.add(spv::OpVariable, {A::GlobalInt, 11, spv::StorageClassCrossWorkgroup, 10});
  EXPECT_NE(errorOf([&] {
              translateOnly(cycle.begin().add(spv::OpLoad, {A::Int, 12, 11}).end());
            }).find("too deeply"),
            std::string::npos);
}

TEST(Malformed, SharedConstantsCannotTakeForever) {
  A module;
  module.add(spv::OpConstant, {A::Int, 10, 64});
  uint32_t type = A::Int, constant = A::Zero;
  for (uint32_t id = 11; id < 25; id += 2) {
    std::vector<uint32_t> operands = {id, id + 1};
    operands.resize(2 + 64, constant);
    module.add(spv::OpTypeArray, {id, type, 10}).add(spv::OpConstantComposite, operands);
    type = id;
    constant = id + 1;
  }
  module.add(spv::OpTypePointer, {30, spv::StorageClassCrossWorkgroup, type});
  module.add(spv::OpVariable, {30, 31, spv::StorageClassCrossWorkgroup, constant});
  EXPECT_ERROR(translateOnly(module.begin().add(spv::OpCopyObject, {30, 32, 31}).end()),
               UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "an initializer of more than");
}

TEST(Malformed, AConstantIsNeverLeftShort) {
  const auto table = [](bool continued) {
    A module;
    module.add(spv::OpConstant, {A::Int, 10, 2}).add(spv::OpConstant, {A::Int, 11, 77});
    module.add(spv::OpTypeArray, {12, A::Int, 10}).add(spv::OpConstantComposite, {12, 13, 10});
    if (continued)
      module.add(spv::OpConstantCompositeContinuedINTEL, {11});
    module.add(spv::OpTypePointer, {14, spv::StorageClassUniformConstant, 12});
    module.add(spv::OpVariable, {14, 15, spv::StorageClassUniformConstant, 13});
    return translateOnly(module.begin().add(spv::OpCopyObject, {14, 16, 15}).end());
  };
  EXPECT_NE(table(true).find("{{2u, 77u}}"), std::string::npos);
  EXPECT_ERROR(table(false), UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "of 2 members that is given 1");
}

TEST(Malformed, TheTranslatorNamesTheFault) {
  EXPECT_ERROR(translateOnly(A().begin().add(spv::OpBranch, {A::Zero}).add(spv::OpLabel, {10}).end()),
               invalid, "no block");
  EXPECT_ERROR(translateOnly(A().begin().add(spv::OpFunctionCall, {A::Void, 10, A::Kernel, A::Zero}).end()),
               invalid, "another number of arguments");
  EXPECT_ERROR(translateOnly(A().begin().add(spv::OpCompositeExtract, {A::Int, 10, A::Zero, 3}).end()),
               invalid, "has no member 3");
}

TEST(Hostile, NamesStayOutOfTheSource) {
  const std::string name = "k(){}\n#include \"/etc/passwd\"\n*/ \\ $1";
  A module(name);
  module.add(spv::OpName, {10}, name)
      .add(spv::OpVariable, {A::GlobalInt, 10, spv::StorageClassCrossWorkgroup});
  const std::string source = translateOnly(module.begin().add(spv::OpStore, {10, A::Zero}).end());
  EXPECT_NE(source.find("plain_k______include___etc_passwd________1()"), std::string::npos) << source;
  EXPECT_EQ(source.find_first_of("#/\\$"), std::string::npos) << source;
}

TEST(Unsupported, ARoundingModeIsNeverIgnored) {
  const auto rounding = [](uint32_t mode, uint32_t op, std::vector<uint32_t> operands) {
    A module;
    module.add(spv::OpExtInstImport, {10}, "OpenCL.std").add(spv::OpTypeFloat, {11, 32});
    module.add(spv::OpDecorate, {13, spv::DecorationFPRoundingMode, mode});
    module.add(spv::OpConstant, {11, 12, 1});
    operands.insert(operands.begin(), {11, 13});
    return translateOnly(module.begin().add(op, operands).end());
  };
  constexpr uint32_t fma = 26, sqrt = 61, up = spv::FPRoundingModeRTP;
  constexpr ur_result_t unsupported = UR_RESULT_ERROR_UNSUPPORTED_FEATURE;
  EXPECT_ERROR(rounding(up, spv::OpFAdd, {12, 12}), unsupported, "OpFAdd, a rounding mode");
  EXPECT_ERROR(rounding(up, spv::OpExtInst, {10, fma, 12, 12, 12}), unsupported, "a rounding mode");
  EXPECT_ERROR(rounding(up, spv::OpExtInst, {10, sqrt, 12}), unsupported, "a rounding mode");
  EXPECT_NE(rounding(up, spv::OpConvertUToF, {A::Zero}).find("roundTo<f32, 2>"), std::string::npos);
  EXPECT_NE(rounding(spv::FPRoundingModeRTE, spv::OpExtInst, {10, sqrt, 12}).find("math::sqrt("),
            std::string::npos);
}

TEST(Unsupported, EachCauseIsNamed) {
  constexpr ur_result_t unsupported = UR_RESULT_ERROR_UNSUPPORTED_FEATURE;
  A computedSize;
  computedSize.add(spv::OpExecutionModeId, {A::Kernel, spv::ExecutionModeLocalSizeId, 10, 10, 10});
  computedSize.add(spv::OpSpecConstantOp, {A::Int, 10, spv::OpNot, A::Zero});
  EXPECT_ERROR(translateOnly(computedSize.begin().end()), unsupported, "a computed work-group size");
  EXPECT_ERROR(translateOnly(A("k", spv::AddressingModelPhysical32).begin().end()), unsupported,
               "Physical32");
  EXPECT_ERROR(
      translateOnly(
          A().add(spv::OpDecorate, {A::Kernel, spv::DecorationVectorComputeFunctionINTEL}).begin().end()),
      unsupported, "ESIMD");
  EXPECT_ERROR(
      translateOnly(
          A().add(spv::OpExecutionMode, {A::Kernel, spv::ExecutionModeRoundingModeRTZ, 32}).begin().end()),
      unsupported, "RoundingModeRTZ");
  EXPECT_ERROR(translateOnly(A().begin().add(spv::OpControlBarrier, {A::Zero, A::Zero, A::Zero}).end()),
               unsupported, "OpControlBarrier, a scope wider than a work-group");
  EXPECT_ERROR(
      translateOnly(
          A().add(spv::OpTypeInt, {10, 128, 0}).begin().add(spv::OpUConvert, {10, 11, A::Zero}).end()),
      unsupported, "128 bits");
  EXPECT_ERROR(
      translateOnly(A().add(spv::OpTypeFloat, {10, 16, 0}).begin().add(spv::OpUndef, {10, 11}).end()),
      unsupported, "not IEEE's");
  EXPECT_ERROR(translateOnly(A("odd").begin().add(60000, {A::Int, 10}).end()), unsupported,
               "the kernel odd cannot be translated for CUDA: opcode 60000");
}

} // namespace
} // namespace urchin::test
