// Programs, kernels and launches.
#include "tests/cuda/fixture.hpp"

#include <filesystem>
#include <fstream>

namespace cuda_test {
namespace {

const std::string ptxHeading = ".version 7.0\n.target sm_52\n.address_size 64\n";

std::string builtImage(const char *name) {
  std::ifstream file(std::filesystem::read_symlink("/proc/self/exe").replace_filename(name),
                     std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// A @reqd_work_group_size entry of 8, 4, 2 for the kernel `boxed`.
std::vector<ur_program_metadata_t> boxedMetadata() {
  static uint32_t payload[] = {96, 0, 8, 4, 2};
  ur_program_metadata_t entry{"boxed@reqd_work_group_size", UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY,
                              sizeof payload};
  entry.value.pData = payload;
  return {entry};
}

struct Launching : Cuda {
  uint32_t *seen = hostWords(9);
  ur_kernel_handle_t shape = withArguments(kernel("shape"));

  ur_kernel_handle_t withArguments(ur_kernel_handle_t kernel) {
    ok(urKernelSetArgPointer(kernel, 0, nullptr, seen));
    ok(urKernelSetArgLocal(kernel, 1, 4, nullptr));
    ok(urKernelSetArgLocal(kernel, 2, 4, nullptr));
    return kernel;
  }

  ur_result_t run(ur_kernel_handle_t kernel, std::vector<size_t> global, std::vector<size_t> local = {},
                  std::vector<ur_kernel_launch_property_t> properties = {}) {
    const ur_result_t result = urEnqueueKernelLaunch(
        inOrder, kernel, static_cast<uint32_t>(global.size()), nullptr, global.data(), local.data(),
        static_cast<uint32_t>(properties.size()), properties.data(), 0, nullptr, nullptr);
    ok(urQueueFinish(inOrder));
    return result;
  }
};

TEST_F(Launching, ChoosesALocalSizeThatFitsTheGrid) {
  ok(run(shape, {1024, 6}));
  EXPECT_EQ(Words(seen, seen + 6), (Words{4, 6, 1, 256, 1, 1}));
  ok(run(shape, {256, 100'000}));
  EXPECT_EQ(Words(seen, seen + 6), (Words{1, 50'000, 1, 256, 2, 1}));
  EXPECT_EQ(run(shape, {1, 100'000}, {1, 1}), UR_RESULT_ERROR_INVALID_VALUE);
  EXPECT_MENTIONS(lastMessage(), "limit of 65535");
}

TEST_F(Launching, ARangeThatDiffersOnlyInItsLocalSizeIsResolvedAnew) {
  for (const size_t local : {8, 16, 0, 16}) {
    ok(run(shape, {64}, std::vector<size_t>(local != 0, local)));
    EXPECT_EQ(seen[3], local != 0 ? local : 64);
  }
}

TEST_F(Launching, LaysOutLocalMemoryAndRaisesItsLimit) {
  ur_kernel_launch_property_t reserve{UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY};
  reserve.value.workgroup_mem_size = 10;
  ok(urKernelSetArgLocal(shape, 2, 60'000, nullptr));
  ok(run(shape, {1}, {}, {reserve}));
  EXPECT_EQ(Words(seen + 6, seen + 9), (Words{12, 128, 60'128}));

  const auto limit = ask<uint64_t>(urDeviceGetInfo, devices[0], UR_DEVICE_INFO_LOCAL_MEM_SIZE);
  ok(urKernelSetArgLocal(shape, 2, limit - 128, nullptr));
  ok(run(shape, {1}));
  ok(urKernelSetArgLocal(shape, 2, limit - 127, nullptr));
  EXPECT_EQ(run(shape, {1}), UR_RESULT_ERROR_ADAPTER_SPECIFIC);
  EXPECT_MENTIONS(lastMessage(), "limit is " + std::to_string(limit));
}

TEST_F(Launching, RunsAnOffsetThroughTheTwin) {
  const size_t size = 3;
  for (const size_t offset : {2, 0})
    ok(urEnqueueKernelLaunch(inOrder, mixer(seen, 1, 5), 1, &offset, &size, nullptr, 0, nullptr, 0, nullptr,
                             nullptr));
  ok(urQueueFinish(inOrder));
  EXPECT_EQ(Words(seen, seen + 6), (Words{5, 5, 10, 5, 5, 0}));
}

TEST_F(Launching, RefusesArgumentsThatTheKernelDoesNotDeclare) {
  if (!driverReflects())
    return ok(urKernelSetArgPointer(shape, 3, nullptr, seen));
  EXPECT_EQ(urKernelSetArgPointer(shape, 3, nullptr, seen), UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX);
  ok(urKernelSetArgValue(shape, 0, 4, nullptr, seen));
  EXPECT_EQ(run(shape, {1}), UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
  EXPECT_EQ(run(kernel("shape"), {1}), UR_RESULT_ERROR_INVALID_KERNEL_ARGS);
}

TEST_F(Launching, BoundsACooperativeLaunch) {
  const size_t groupSize = 128;
  uint32_t groups = 0;
  ok(urKernelSuggestMaxCooperativeGroupCount(shape, devices[0], 1, &groupSize, 8, &groups));
  ur_kernel_launch_property_t cooperative{UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE};
  cooperative.value.cooperative = 1;
  ok(run(shape, {groups * groupSize}, {groupSize}, {cooperative}));
  EXPECT_EQ(seen[0], groups);
  EXPECT_EQ(run(shape, {(groups + 1) * groupSize}, {groupSize}, {cooperative}),
            UR_RESULT_ERROR_ADAPTER_SPECIFIC);
  EXPECT_MENTIONS(lastMessage(), "limit is " + std::to_string(groups));
}

TEST_F(Launching, TakesClusterSizesWithXLast) {
  const ur_kernel_launch_property_t cluster{UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION, {{3, 2, 1}}};
  const bool hasClusters = ask<ur_kernel_launch_properties_flags_t>(
                               urDeviceGetInfo, devices[0], UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES) &
                           UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION;
  EXPECT_EQ(run(shape, {4, 9}, {1, 1}, {cluster}),
            hasClusters ? UR_RESULT_SUCCESS : UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
  if (hasClusters) {
    ok(run(shape, {32, 6}, {}, {cluster}));
    EXPECT_EQ(Words(seen, seen + 6), (Words{2, 3, 1, 16, 2, 1}));
  }
  EXPECT_EQ(run(shape, {9, 4}, {1, 1}, {cluster}),
            hasClusters ? UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE : UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
}

TEST_F(Launching, TakesAllItsPropertiesAtOnce) {
  if (~ask<ur_kernel_launch_properties_flags_t>(urDeviceGetInfo, devices[0],
                                                UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES) &
      UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION)
    GTEST_SKIP() << "the device has no clusters";
  for (const uint32_t cluster : {1, 2, 16}) {
    ok(run(
        shape, {32}, {},
        {{UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE, {.cooperative = 1}},
         {UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION, {{cluster, 1, 1}}},
         {UR_KERNEL_LAUNCH_PROPERTY_ID_OPPORTUNISTIC_QUEUE_SERIALIZE, {.opportunistic_queue_serialize = 1}},
         {UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY, {.workgroup_mem_size = 1024}}}));
    EXPECT_EQ(Words(seen, seen + 6), (Words{cluster, 1, 1, 32 / cluster, 1, 1}));
  }
}

TEST_F(Launching, CorrectsARequiredSizeThatContradictsTheMetadata) {
  const ur_kernel_handle_t boxed = withArguments(kernel("boxed", build(kernelsPtx, boxedMetadata())));
  ok(run(boxed, {16, 4, 2}));
  EXPECT_EQ(Words(seen + 3, seen + 6), (Words{8, 4, 2}));
  EXPECT_EQ(run(boxed, {2, 4, 1}, {2, 4, 1}), UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
}

TEST_F(Launching, CorrectsARequiredSizeInsideAPackedFatbin) {
  const std::string fatbin = builtImage("kernels.fatbin");
  ASSERT_EQ(fatbin.find("mad.wide.u32 %address, %r4, 4, %address;\n  ld"), std::string::npos);
  ok(run(withArguments(kernel("boxed", build(fatbin, boxedMetadata()))), {8, 4, 2}));
  EXPECT_EQ(Words(seen + 3, seen + 6), (Words{8, 4, 2}));
}

TEST_F(Cuda, ABinaryThatIsCutShortNeverReachesTheDriver) {
  for (const std::string &image : {builtImage("kernels.fatbin"), builtImage("kernels.cubin")}) {
    ok(urProgramRelease(load(image)));
    for (size_t size = 4; size < image.size(); size += 1 + size / 50) {
      const Bytes part(image.begin(), image.begin() + static_cast<long>(size));
      const uint8_t *bytes = part.data();
      ur_program_handle_t program = nullptr;
      ASSERT_EQ(urProgramCreateWithBinary(context, 1, devices.data(), &size, &bytes, nullptr, &program),
                UR_RESULT_ERROR_INVALID_BINARY)
          << size;
    }
  }
}

TEST_F(OnDouble, DamageInsideAFatbinGivesAnErrorOrAProgram) {
  const std::string intact = builtImage("kernels.fatbin");
  const Bytes values = noise(intact.size(), 8);
  size_t refused = 0;
  for (size_t at = 4; at < intact.size(); at += at < 96 ? 1 : 7) {
    std::string image = intact;
    image[at] = static_cast<char>(values[at]);
    try {
      Rig().build(image);
    } catch (const std::runtime_error &error) {
      refused += std::string(error.what()).find("result " + std::to_string(UR_RESULT_ERROR_INVALID_BINARY)) !=
                 std::string::npos;
    }
  }
  EXPECT_GT(refused, 10u);
}

TEST_F(Cuda, ACorrectModuleIsLoadedAsItIs) {
  std::string correct = kernelsPtx;
  correct.replace(correct.find(".reqntid 2, 4"), 13, ".reqntid 8,4,2");
  const ur_program_handle_t built = build(correct, boxedMetadata());
  std::string binary(ask<size_t>(urProgramGetInfo, built, UR_PROGRAM_INFO_BINARY_SIZES), '\0');
  char *destination = binary.data();
  ok(urProgramGetInfo(built, UR_PROGRAM_INFO_BINARIES, sizeof destination, &destination, nullptr));
  EXPECT_EQ(binary, correct);
}

TEST_F(Cuda, ProgramsListTheirKernelsWithoutTwins) {
  size_t size = 0;
  if (driverReflects())
    EXPECT_EQ(askText(urProgramGetInfo, program(), UR_PROGRAM_INFO_KERNEL_NAMES), "boxed;gate;mix;shape");
  else
    EXPECT_EQ(urProgramGetInfo(program(), UR_PROGRAM_INFO_KERNEL_NAMES, 0, nullptr, &size),
              UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION);
}

TEST_F(Cuda, BuildAndLinkFailuresLeaveALog) {
  const ur_program_handle_t garbage = keep(load("no PTX"), urProgramRelease);
  ur_native_handle_t module = 1;
  ok(urProgramGetNativeHandle(garbage, &module));
  EXPECT_EQ(module, 0u);
  EXPECT_EQ(urProgramBuild(context, garbage, nullptr), UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
  EXPECT_NE(askText(urProgramGetBuildInfo, garbage, devices[0], UR_PROGRAM_BUILD_INFO_LOG), "");

  const ur_program_handle_t parts[] = {
      keep(load(ptxHeading + ".extern .func helper ();\n.visible .entry caller() { call helper; ret; }"),
           urProgramRelease),
      keep(load(ptxHeading + ".visible .func helper () { ret; }"), urProgramRelease)};
  for (const ur_program_handle_t part : parts)
    ok(urProgramCompile(context, part, "maxrregcount=32"));
  ur_program_handle_t linked = nullptr;
  ASSERT_EQ(urProgramLink(context, 1, parts, nullptr, &linked), UR_RESULT_ERROR_PROGRAM_LINK_FAILURE);
  EXPECT_MENTIONS(
      askText(urProgramGetBuildInfo, keep(linked, urProgramRelease), devices[0], UR_PROGRAM_BUILD_INFO_LOG),
      "helper");
  ok(urProgramLink(context, 2, parts, nullptr, &linked));
  wait(launch(inOrder, kernel("caller", keep(linked, urProgramRelease))));
}

TEST_F(Cuda, DeviceGlobalsGoByTheirMappedNames) {
  struct {
    uint64_t bits = 40;
    char name[5] = {'t', 'a', 'b', 'l', 'e'};
  } payload;
  ur_program_metadata_t mapping{"unique@global_id_mapping", UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY, 13};
  mapping.value.pData = &payload;
  const ur_program_handle_t mapped = build(kernelsPtx, {mapping});
  Words words{1, 2, 3, 4};
  ok(urEnqueueDeviceGlobalVariableWrite(inOrder, mapped, "unique", false, 8, 4, words.data(), 0, nullptr,
                                        nullptr));
  ok(urEnqueueDeviceGlobalVariableRead(inOrder, mapped, "unique", true, 16, 0, words.data(), 0, nullptr,
                                       nullptr));
  EXPECT_EQ(words, (Words{0, 1, 2, 0}));
  EXPECT_EQ(urEnqueueDeviceGlobalVariableRead(inOrder, mapped, "unique", true, 16, 1, words.data(), 0,
                                              nullptr, nullptr),
            UR_RESULT_ERROR_INVALID_VALUE);
  EXPECT_EQ(urEnqueueDeviceGlobalVariableRead(inOrder, mapped, "other", true, 4, 0, words.data(), 0, nullptr,
                                              nullptr),
            UR_RESULT_ERROR_INVALID_VALUE);
}

// A fault ends the use of the GPU for its whole process, so the test has one of its own.
TEST(CudaDeathTest, AKernelFaultGivesErrors) {
  const auto faultAndReport = [] {
    bool reported = false;
    {
      Rig rig;
      const ur_queue_handle_t queue = rig.queue();
      const ur_event_handle_t event = rig.append(queue, nullptr, 1);
      reported = urEventWait(1, &event) == UR_RESULT_ERROR_ADAPTER_SPECIFIC &&
                 statusOf(event) == UR_EVENT_STATUS_ERROR &&
                 urQueueFinish(queue) == UR_RESULT_ERROR_ADAPTER_SPECIFIC;
      std::fputs(lastMessage().c_str(), stderr);
    }
    std::exit(reported ? 0 : 1);
  };
  EXPECT_EXIT(faultAndReport(), testing::ExitedWithCode(0),
              "cuStreamSynchronize returned CUDA_ERROR_ILLEGAL_ADDRESS .700.");
}

} // namespace
} // namespace cuda_test
