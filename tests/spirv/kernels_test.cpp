// Runs each test kernel as translated, and compares its results with those of Intel's OpenCL driver.
//
// A machine with a GPU may lack that driver. `spirv_test FOLDER` therefore saves the driver's results in
// FOLDER where it finds the driver, and reads them from there where it does not.
#include "backends/common/spirv/grammar.hpp"
#include "backends/cuda/translator/nvrtc.hpp"
#include "backends/cuda/translator/translate.hpp"
#include "tests/spirv/engines.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <set>

namespace urchin::test {
namespace {

std::string savedResults;

Outcome reference(const Case &test) {
  static const std::optional<Device> intel = Device::find("Intel");
  const std::string path = savedResults + '/' + test.name;
  Outcome outcome =
      intel ? intel->run(test, true) : Outcome{std::vector<Record>(test.workItems() * RecordsPerItem)};
  char *bytes = reinterpret_cast<char *>(outcome.records.data());
  const auto size = static_cast<std::streamsize>(outcome.records.size() * sizeof(Record));
  if (intel && !savedResults.empty()) {
    std::ofstream(path).write(bytes, size) << outcome.printed;
  } else if (!intel) {
    std::ifstream file(path);
    if (savedResults.empty() || !file.read(bytes, size))
      throw std::runtime_error("there is neither Intel's OpenCL driver nor a folder with its results");
    outcome.printed.assign(std::istreambuf_iterator<char>(file), {});
  }
  EXPECT_NE(outcome.records[(test.workItems() - 1) * RecordsPerItem].line, 0)
      << "the reference recorded nothing";
  return outcome;
}

const Fibres &fibres() {
  static const Fibres compiled;
  return compiled;
}

struct Kernel : testing::TestWithParam<size_t> {
  const Case &test = cases()[GetParam()];
};

TEST_P(Kernel, AgreesOnFibres) {
  const Outcome expected = reference(test);
  EXPECT_EQ(differences(expected, fibres().run(test)), "");
  if (test.range.dimensions > 1) {
    EXPECT_EQ(differences(expected, fibres().run(test, true)), "") << "in a grid of another shape";
  }
}

TEST_P(Kernel, AgreesOnGpu) {
  static const std::optional<Device> gpu = Device::find("NVIDIA CUDA BACKEND");
  if (!gpu)
    GTEST_SKIP() << "there is no NVIDIA GPU";
  EXPECT_EQ(differences(reference(test), gpu->run(test)), "");
}

INSTANTIATE_TEST_SUITE_P(, Kernel, testing::Range(size_t{0}, cases().size()),
                         [](const auto &parameter) { return cases()[parameter.param].name; });

TEST(Kernels, CompileWithNvrtc) {
  const translator::Nvrtc nvrtc(13);
  std::set<std::string> compiled;
  for (const Case &test : cases()) {
    if (!compiled.insert(test.modules[0]).second)
      continue;
    std::string log;
    std::vector<uint8_t> cubin;
    EXPECT_NO_THROW(cubin =
                        nvrtc.compile(concat(translator::preamble, translateCase(test)),
                                      translator::builtinHeaders(), translator::compilerOptions(90, {}), log))
        << test.name << '\n'
        << log;
    EXPECT_NE(std::string(cubin.begin(), cubin.end()).find(translator::generalSymbol(test.modules[0])),
              std::string::npos);
  }
}

TEST(Kernels, UseEveryFunctionOfOpenclStd) {
  std::set<uint32_t> used;
  for (const Case &test : cases()) {
    const translator::Unit unit(readModule(test.modules[0]));
    for (const spirv::Function &function : unit.module.functions())
      for (const spirv::Instruction &each : function.body)
        if (each.op == spv::OpExtInst &&
            unit.module.definition(each.operands[0]).operands.string(0) == "OpenCL.std")
          used.insert(each.operands[1]);
  }
  std::string unused;
  for (uint32_t number = 0; number <= UINT16_MAX; ++number)
    if (const spirv::Syntax *syntax = spirv::openclSyntax(number); syntax && !used.contains(number))
      unused += concat(syntax->name, ' ');
  EXPECT_EQ(unused, "");
}

} // namespace
} // namespace urchin::test

int main(int count, char **arguments) {
  testing::InitGoogleTest(&count, arguments);
  if (count > 1)
    urchin::test::savedResults = arguments[1];
  return RUN_ALL_TESTS();
}
