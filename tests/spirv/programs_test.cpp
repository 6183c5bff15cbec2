// SPIR-V and CUDA C++ programs through the API. CTest runs these on the test double of the driver too, which
// has real NVRTC beside it but loads no cubin.
#include "tests/spirv/assembler.hpp"
#include "tests/spirv/engines.hpp"

#include <gtest/gtest.h>

#include <filesystem>

#include <unistd.h>

namespace urchin::test {
namespace {

namespace fs = std::filesystem;

struct Programs : testing::Test {
  static fs::path cacheFolder() {
    return fs::temp_directory_path() / concat("urchin-programs-test-", getpid());
  }
  static size_t cached() {
    return fs::exists(cacheFolder()) ? std::distance(fs::directory_iterator(cacheFolder()), {}) : 0;
  }

  void SetUp() override {
    static const std::optional<Device> found = [] {
      setenv("UR_CUDA_CACHE_DIR", cacheFolder().c_str(), 1);
      std::atexit([] { fs::remove_all(cacheFolder()); });
      return Device::find("NVIDIA CUDA BACKEND");
    }();
    ASSERT_TRUE(found || !onDouble);
    if (!found)
      GTEST_SKIP() << "there is no NVIDIA GPU";
    gpu = &*found;
  }

  ur_kernel_handle_t kernel(ur_program_handle_t program, const char *name) const {
    ur_kernel_handle_t made = nullptr;
    gpu->check(urKernelCreate(program, name, &made));
    return made;
  }

  ur_program_handle_t fromText(const char *text) const {
    ur_program_handle_t program = nullptr;
    gpu->check(
        urProgramCreateWithSourceExt(gpu->context, UR_SOURCE_LANGUAGE_EXT_CUDA_CPP, text, nullptr, &program));
    return program;
  }

  std::string log(ur_program_handle_t program) const {
    char text[4096];
    gpu->check(
        urProgramGetBuildInfo(program, gpu->device, UR_PROGRAM_BUILD_INFO_LOG, sizeof text, text, nullptr));
    return text;
  }

  // Launches a kernel that takes one pointer, and gives the int that it leaves there.
  int resultOf(ur_kernel_handle_t kernel, const NdRange &range = {}) const {
    const std::shared_ptr<void> memory = gpu->allocate(sizeof(int));
    gpu->check(urKernelSetArgPointer(kernel, 0, nullptr, memory.get()));
    gpu->launch(kernel, range);
    return *static_cast<int *>(memory.get());
  }

  const bool onDouble = std::getenv("URCHIN_TEST_CUDA_DOUBLE");
  const Device *gpu = nullptr;
};

struct ProgramsOnGpu : Programs {
  void SetUp() override {
    if (onDouble)
      GTEST_SKIP() << "the test double runs no kernels";
    Programs::SetUp();
  }
};

TEST_F(Programs, AnUnsupportedKernelSaysWhyInTheLog) {
  const ur_program_handle_t program = gpu->build({"mixed"});
  EXPECT_ERROR(kernel(program, "paint"), UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpTypeImage");
  EXPECT_NE(log(program).find("the kernel paint cannot be translated"), std::string::npos);
  EXPECT_ERROR(kernel(program, "absent"), UR_RESULT_ERROR_INVALID_KERNEL_NAME, "absent");
}

TEST_F(Programs, EachKernelIsCompiledWhenFirstUsedAndOnlyOnce) {
  const size_t before = cached();
  const auto use = [&](const char *name, const char *options) {
    const std::vector<uint8_t> il = readModule("mixed");
    ur_program_handle_t program = nullptr;
    gpu->check(urProgramCreateWithIL(gpu->context, il.data(), il.size(), nullptr, &program));
    gpu->check(urProgramBuild(gpu->context, program, options));
    ur_kernel_handle_t made = nullptr;
    if (name) {
      EXPECT_EQ(urKernelCreate(program, name, &made) == UR_RESULT_SUCCESS, !onDouble);
    }
    return cached() - before;
  };
  EXPECT_EQ(use(nullptr, "-maxrregcount=40"), 0u);
  EXPECT_EQ(use("add", "-maxrregcount=40"), 1u);
  EXPECT_EQ(use("add", "-maxrregcount=40"), 1u);
  EXPECT_EQ(use("fetch", "-maxrregcount=40"), 2u);
  EXPECT_EQ(use("add", "-maxrregcount=48"), 3u);
}

TEST_F(Programs, ADemandForCorrectRoundingSurvivesLinking) {
  const size_t before = cached();
  const auto use = [&](const char *compileOptions) {
    const std::vector<uint8_t> il = readModule("mixed");
    ur_program_handle_t part = nullptr, linked = nullptr;
    gpu->check(urProgramCreateWithIL(gpu->context, il.data(), il.size(), nullptr, &part));
    gpu->check(urProgramCompile(gpu->context, part, compileOptions));
    gpu->check(urProgramLink(gpu->context, 1, &part, "-maxrregcount=56", &linked));
    ur_kernel_handle_t made = nullptr;
    EXPECT_EQ(urKernelCreate(linked, "add", &made) == UR_RESULT_SUCCESS, !onDouble);
    return cached() - before;
  };
  EXPECT_EQ(use(nullptr), 1u);
  EXPECT_EQ(use("-cl-fp32-correctly-rounded-divide-sqrt"), 2u);
}

TEST_F(Programs, AGlobalHasItsInitialValueAndSurvivesTheBinary) {
  const ur_program_handle_t original = gpu->build({"importer", "exporter"});
  size_t size = 0;
  gpu->check(urProgramGetInfo(original, UR_PROGRAM_INFO_BINARY_SIZES, sizeof size, &size, nullptr));
  std::vector<uint8_t> binary(size);
  const uint8_t *bytes = binary.data();
  gpu->check(urProgramGetInfo(original, UR_PROGRAM_INFO_BINARIES, sizeof bytes, &bytes, nullptr));
  ur_program_handle_t copy = nullptr;
  ur_device_handle_t device = gpu->device;
  gpu->check(urProgramCreateWithBinary(gpu->context, 1, &device, &size, &bytes, nullptr, &copy));
  gpu->check(urProgramBuild(gpu->context, copy, nullptr));
  std::array<int, 3> table{};
  gpu->check(urEnqueueDeviceGlobalVariableRead(gpu->queue, copy, "table", true, sizeof table, 0, table.data(),
                                               0, nullptr, nullptr));
  EXPECT_EQ(table, (std::array{7, 8, 9}));
}

TEST_F(Programs, MistakesAreRefused) {
  EXPECT_ERROR(gpu->build({"importer"}), UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE, "weigh");
  EXPECT_ERROR(gpu->build({"importer", "mixed"}), UR_RESULT_ERROR_PROGRAM_LINK_FAILURE, "weigh");
  const std::vector<uint8_t> il = readModule("raw");
  ur_program_handle_t program = nullptr;
  EXPECT_EQ(urProgramCreateWithIL(gpu->context, il.data(), il.size() - 4, nullptr, &program),
            UR_RESULT_ERROR_INVALID_BINARY);
  gpu->check(urProgramCreateWithIL(gpu->context, il.data(), il.size(), nullptr, &program));
  const uint64_t value = 0;
  const ur_specialization_constant_info_t unknown{99, 4, &value}, tooWide{1, 8, &value};
  EXPECT_EQ(urProgramSetSpecializationConstants(program, 1, &unknown), UR_RESULT_ERROR_INVALID_SPEC_ID);
  EXPECT_EQ(urProgramSetSpecializationConstants(program, 1, &tooWide), UR_RESULT_ERROR_INVALID_VALUE);

  program = fromText("__global__ void k() { nonsense; }");
  EXPECT_EQ(urProgramBuild(gpu->context, program, nullptr), UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
  EXPECT_NE(log(program).find("nonsense"), std::string::npos);
}

TEST_F(ProgramsOnGpu, KernelsThatAreCompiledApartShareTheirGlobals) {
  const ur_program_handle_t program = gpu->build({"mixed"});
  const ur_kernel_handle_t add = kernel(program, "add");
  const int amount = 2;
  gpu->check(urKernelSetArgValue(add, 0, sizeof amount, nullptr, &amount));
  gpu->launch(add, {});
  EXPECT_EQ(resultOf(kernel(program, "fetch")), 42);
  gpu->check(urEnqueueDeviceGlobalVariableWrite(gpu->queue, program, "total", true, sizeof amount, 0, &amount,
                                                0, nullptr, nullptr));
  EXPECT_EQ(resultOf(kernel(program, "fetch")), 2);
  EXPECT_EQ(resultOf(kernel(gpu->build({"mixed"}), "fetch")), 40);
}

TEST_F(ProgramsOnGpu, ARangeMayBeLongerThanAGrid) {
  const ur_kernel_handle_t tally = kernel(gpu->build({"mixed"}), "tally");
  // Of 3 x 70,001 x 2 work-items, each adds its z and its y modulo 10.
  EXPECT_EQ(resultOf(tally, {3, {0, 0, 0}, {3, 70001, 2}, {3, 1, 1}}), 3 * (70001 + 2 * 7000 * 45));
}

TEST_F(ProgramsOnGpu, AFenceThatDoesNotWaitIsWarnedOfFromTheCacheToo) {
  static std::string warnings;
  const auto note = [](ur_logger_level_t, const char *message, void *) { warnings += message; };
  gpu->check(urAdapterSetLoggerCallback(gpu->adapter, note, nullptr, UR_LOGGER_LEVEL_WARN));
  for (const std::string module : {"lock", "lock", "barriers"}) {
    warnings.clear();
    kernel(gpu->build({module}), "test");
    EXPECT_EQ(warnings.find("kernel test has an OpMemoryBarrier") != std::string::npos, module == "lock")
        << warnings;
  }
}

TEST_F(ProgramsOnGpu, TextIsBuiltWithItsOptionsAndCached) {
  const size_t before = cached();
  for (const int value : {5, 6, 5}) {
    const ur_program_handle_t program =
        fromText("extern \"C\" __global__ void k(int *out) { *out = VALUE; }");
    gpu->check(urProgramBuild(gpu->context, program, concat("-DVALUE=", value).c_str()));
    EXPECT_EQ(resultOf(kernel(program, "k")), value);
  }
  EXPECT_EQ(cached() - before, 2u);
}

TEST_F(ProgramsOnGpu, TextsAreLinked) {
  const ur_program_handle_t parts[] = {
      fromText("__device__ int f(); extern \"C\" __global__ void k(int *out) { *out = f(); }"),
      fromText("__device__ int f() { return 11; }")};
  for (const ur_program_handle_t part : parts)
    gpu->check(urProgramCompile(gpu->context, part, nullptr));
  ur_program_handle_t linked = nullptr;
  gpu->check(urProgramLink(gpu->context, 2, parts, nullptr, &linked));
  EXPECT_EQ(resultOf(kernel(linked, "k")), 11);
}

// A failed assertion ends CUDA's context, so it gets a process of its own.
TEST_F(ProgramsOnGpu, AFailedAssertionIsPrintedAndFailsTheQueue) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto failAssertion = [&] {
    const std::shared_ptr<void> text = gpu->allocate(12);
    std::memcpy(text.get(), "x>0\0a.c\0run", 12);
    const ur_kernel_handle_t check = kernel(gpu->build({"mixed"}), "check");
    gpu->check(urKernelSetArgPointer(check, 0, nullptr, text.get()));
    std::exit(errorOf([&] { gpu->launch(check, {}); }).find("CUDA_ERROR_ASSERT") == std::string::npos);
  };
  EXPECT_EXIT(failAssertion(), testing::ExitedWithCode(0), "a.c:12: run.*x>0");
}

} // namespace
} // namespace urchin::test
