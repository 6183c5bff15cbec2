// Linking, the saved form of a program, and what the translator makes of fast math.
#include "backends/cuda/translator/nvrtc.hpp"
#include "backends/cuda/translator/saved.hpp"
#include "backends/cuda/translator/translate.hpp"
#include "tests/spirv/assembler.hpp"
#include "tests/spirv/cases.hpp"

#include <gtest/gtest.h>

namespace urchin::test {
namespace {

TEST(Linker, NamesEveryMissingAndRepeatedSymbol) {
  for (const char *symbol : {"weigh is used, but no module defines it", "table is used"})
    EXPECT_ERROR(link({"importer"}), UR_RESULT_ERROR_PROGRAM_LINK_FAILURE, symbol);
  EXPECT_ERROR(link({"importer", "exporter", "exporter"}), UR_RESULT_ERROR_PROGRAM_LINK_FAILURE,
               "weigh is defined more than once");
}

TEST(Linker, OnlyTheKernelThatNeedsAFeatureFails) {
  const translator::Linked linked = link({"mixed"});
  const translator::StaticData data(linked);
  const auto translateKernel = [&](const char *name) {
    return translate(linked, data, *linked.kernel(name), {});
  };
  EXPECT_ERROR(translateKernel("paint"), UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
               "paint cannot be translated for CUDA: OpTypeImage");
  EXPECT_ERROR(translateKernel("narrow"), UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "SubgroupSize 16");
  EXPECT_ERROR(translateKernel("enqueuing"), UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpGetDefaultQueue");
  EXPECT_NE(translateKernel("check").find("__assertfail("), std::string::npos);
  EXPECT_EQ(translateKernel("add").find("__assertfail("), std::string::npos)
      << "it has another kernel's code";
}

TEST(Linker, TheDigestFollowsModulesAndConstants) {
  EXPECT_EQ(link({"raw"}, {{1, 2}}).digest(), link({"raw"}, {{1, 2}}).digest());
  EXPECT_NE(link({"raw"}, {{1, 2}}).digest(), link({"raw"}, {{1, 3}}).digest());
  EXPECT_NE(link({"raw"}, {{1, 2}}).digest(), link({"raw"}, {{4, 2}}).digest());
  EXPECT_NE(link({"raw"}).digest(), link({"raw", "exporter"}).digest());
}

// icpx gives such values to the variables of `parallel_for_work_group`.
TEST(LocalMemory, MayStartAsACompositeOfZerosAndUndefinedValues) {
  const auto startingWith = [](uint32_t second) {
    Assembler module;
    module.add(spv::OpUndef, {Assembler::Int, 10}).add(spv::OpConstant, {Assembler::Int, 11, 7});
    module.add(spv::OpTypeStruct, {12, Assembler::Int, Assembler::Int});
    module.add(spv::OpConstantComposite, {12, 13, 10, second});
    module.add(spv::OpTypePointer, {14, spv::StorageClassWorkgroup, 12});
    module.add(spv::OpVariable, {14, 15, spv::StorageClassWorkgroup, 13});
    return translateOnly(module.begin().add(spv::OpCopyObject, {14, 16, 15}).end());
  };
  EXPECT_NE(startingWith(10).find("__shared__"), std::string::npos);
  EXPECT_NE(startingWith(Assembler::Zero).find("clearLocalMemory("), std::string::npos);
  EXPECT_ERROR(startingWith(11), UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "an initial value other than zero");
}

TEST(Saved, AProgramComesBackWholeOrNotAtAll) {
  const translator::Linked linked = link({"importer", "exporter"}, {{7, 8}});
  const std::vector<uint8_t> binary = translator::save(linked.units());
  EXPECT_EQ(translator::Linked(translator::restore(binary), UR_RESULT_ERROR_UNKNOWN).digest(),
            linked.digest());
  for (size_t size = 8; size < binary.size(); size += 97)
    EXPECT_ERROR(translator::restore(std::span(binary).first(size)), UR_RESULT_ERROR_INVALID_BINARY,
                 "cut off");
  EXPECT_TRUE(translator::restore(readModule("exporter")).empty());
}

TEST(Nvrtc, SaysWhatIsMissing) {
  const auto openAbsent = [] {
    setenv("UR_CUDA_NVRTC", "/no/such/libnvrtc.so", 1);
    std::fputs(errorOf([] { translator::Nvrtc{13}; }).c_str(), stderr);
    _exit(0);
  };
  EXPECT_EXIT(openAbsent(), testing::ExitedWithCode(0),
              concat(UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE, ": .*need NVRTC.*UR_CUDA_NVRTC.*/no/such"));
}

// rsqrt(x * factor + addend), where x is not known. The id 20 is x, and 21 is another unknown.
std::string inverseRoot(uint32_t factor, float addend) {
  Assembler module;
  module.add(spv::OpExtInstImport, {10}, "OpenCL.std").add(spv::OpTypeFloat, {11, 32});
  module.add(spv::OpConstant, {11, 12, std::bit_cast<uint32_t>(addend)}).begin();
  module.add(spv::OpUndef, {11, 20}).add(spv::OpUndef, {11, 21}).add(spv::OpFMul, {11, 22, 20, factor});
  const uint32_t rsqrt = 56;
  module.add(spv::OpFAdd, {11, 23, 22, 12}).add(spv::OpExtInst, {11, 24, 10, rsqrt, 23});
  return translateOnly(module.end());
}

TEST(Algebra, RsqrtSkipsItsScalingOnlyWhereNoSubnormalCanReachIt) {
  EXPECT_NE(inverseRoot(20, 0.01f).find("math::native_rsqrt("), std::string::npos);
  for (const std::string &source : {inverseRoot(21, 0.01f), inverseRoot(20, 1e-40f), inverseRoot(20, -1)})
    EXPECT_NE(source.find("math::rsqrt("), std::string::npos) << source;
}

} // namespace
} // namespace urchin::test
