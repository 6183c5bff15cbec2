#include "tests/native_cpu/fixture.hpp"

#include <cstring>

extern "C" const ur_native_cpu_entry_t sumKernels[];

namespace urchin::test {
namespace {

void doNothing(void *const *, const ur_native_cpu_state_t *) {}
void storeOne(void *const *args, const ur_native_cpu_state_t *) { *static_cast<int *>(args[0]) = 1; }

TEST_F(NativeCpu, EachWorkItemRunsOnceWithItsOffset) {
  const ur_kernel_handle_t kernel = newKernel([](void *const *args, const ur_native_cpu_state_t *group) {
    for (size_t axis = 0; axis < 3; ++axis) {
      EXPECT_EQ(group->globalId[axis],
                group->globalOffset[axis] + group->groupId[axis] * group->localSize[axis]);
      EXPECT_EQ(group->globalSize[axis], group->groupCount[axis] * group->localSize[axis]);
    }
    UR_NATIVE_CPU_FOR_EACH (group, 2, z)
      UR_NATIVE_CPU_FOR_EACH (group, 1, y)
        UR_NATIVE_CPU_FOR_EACH (group, 0, x)
          ++static_cast<uint8_t *>(args[0])[x + 16 * y + 256 * z];
  });
  for (const size_t dimensions : {1, 2, 3})
    for (const bool chosen : {false, true}) {
      // Arrays of exactly the launch's dimensions, so that AddressSanitizer sees a read past them.
      const auto cut = [&](Sizes sizes) { return Sizes(sizes.begin(), sizes.begin() + dimensions); };
      const Sizes offset = cut({1, 2, 3}), global = cut({15, 14, 6}), local = cut({3, 2, 2});
      Bytes visits(4096), expected(4096);
      for (size_t at = 0; at < expected.size(); ++at) {
        const size_t id[] = {at % 16, at / 16 % 16, at / 256};
        const auto inside = [&](size_t axis) {
          return axis < dimensions ? id[axis] - offset[axis] < global[axis] : id[axis] == 0;
        };
        expected[at] = inside(0) && inside(1) && inside(2);
      }
      UR(urKernelSetArgPointer(kernel, 0, nullptr, visits.data()));
      UR(urEnqueueKernelLaunch(queue, kernel, dimensions, offset.data(), global.data(),
                               chosen ? nullptr : local.data(), 0, nullptr, 0, nullptr, nullptr));
      UR(urQueueFinish(queue));
      EXPECT_TRUE(visits == expected) << dimensions << " dimensions";
    }
}

TEST_F(NativeCpu, WorkGroupsRunOnAllThreadsEachWithItsOwnLocalMemory) {
  const ur_kernel_handle_t kernel = newKernel([](void *const *args, const ur_native_cpu_state_t *group) {
    const auto id = static_cast<uint8_t>(group->groupId[0]);
    auto &arrived = *static_cast<std::atomic<size_t> *>(args[0]);
    std::memset(args[1], id, 3);
    std::memset(args[2], id + 100, 64);
    ++arrived;
    EXPECT_TRUE(eventually([&] { return arrived == group->groupCount[0]; }));
    EXPECT_EQ(std::memcmp(args[1], Bytes(3, id).data(), 3), 0);
    EXPECT_EQ(std::memcmp(args[2], Bytes(64, id + 100).data(), 64), 0);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(args[2]) % 64, 0U);
  });
  const size_t threads = ask<uint32_t>(urDeviceGetInfo, devices[0], UR_DEVICE_INFO_MAX_COMPUTE_UNITS);
  std::atomic<size_t> arrived{0};
  UR(urKernelSetArgPointer(kernel, 0, nullptr, &arrived));
  UR(urKernelSetArgLocal(kernel, 1, 3, nullptr));
  UR(urKernelSetArgLocal(kernel, 2, 64, nullptr));
  UR(launch(queue, kernel, {threads}, {1}));
  UR(urQueueFinish(queue));
  EXPECT_EQ(arrived, threads);

  UR(urKernelSetArgLocal(kernel, 2, ask<uint64_t>(urDeviceGetInfo, devices[0], UR_DEVICE_INFO_LOCAL_MEM_SIZE),
                         nullptr));
  EXPECT_ERROR(OUT_OF_RESOURCES, launch(queue, kernel, {1}));
}

TEST_F(NativeCpu, TheManualsKernelSumsEachWorkGroup) {
  std::vector<float> input{1, 2, 3, 4, 5, 6, 7, 8}, sums(2);
  const float scale = 0.5;
  const ur_kernel_handle_t kernel = newKernel(sumKernels[0].kernel);
  UR(urKernelSetArgPointer(kernel, 0, nullptr, input.data()));
  UR(urKernelSetArgPointer(kernel, 1, nullptr, sums.data()));
  UR(urKernelSetArgValue(kernel, 2, sizeof scale, nullptr, &scale));
  UR(urKernelSetArgLocal(kernel, 3, 4 * sizeof(float), nullptr));
  UR(launch(queue, kernel, {8}, {4}));
  UR(urQueueFinish(queue));
  EXPECT_EQ(sums, (std::vector<float>{5, 13}));
}

TEST_F(NativeCpu, WaitingLaunchesKeepTheirArgumentsWhateverTheSize) {
  const ur_kernel_handle_t kernel = newKernel([](void *const *args, auto) {
    const size_t size = UR_NATIVE_CPU_VALUE(size_t, args, 2);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(args[0]) % size, 0U);
    std::memcpy(args[1], args[0], size);
  });
  Gate &gate = block(queue);
  std::deque<Bytes> results;
  for (const size_t size : {4, 64, 1, 128}) {
    UR(urKernelSetArgValue(kernel, 0, size, nullptr, countingBytes(size, size).data()));
    UR(urKernelSetArgPointer(kernel, 1, nullptr, results.emplace_back(size).data()));
    UR(urKernelSetArgValue(kernel, 2, sizeof size, nullptr, &size));
    UR(launch(queue, kernel, {1}));
  }
  gate.open = true;
  UR(urQueueFinish(queue));
  for (const Bytes &result : results)
    EXPECT_EQ(result, countingBytes(result.size(), result.size()));
}

TEST_F(NativeCpu, MissingAndOversizedArgumentsAreRefused) {
  const ur_kernel_handle_t kernel = newKernel(doNothing);
  const Bytes large(ask<size_t>(urDeviceGetInfo, devices[0], UR_DEVICE_INFO_MAX_PARAMETER_SIZE) + 1);
  EXPECT_ERROR(INVALID_KERNEL_ARGUMENT_SIZE,
               urKernelSetArgValue(kernel, 0, large.size(), nullptr, large.data()));
  UR(urKernelSetArgMemObj(kernel, 1, nullptr, nullptr));
  EXPECT_ERROR(INVALID_KERNEL_ARGS, launch(queue, kernel, {1}));
  EXPECT_TEXT_HAS(lastError(), "argument 0");
}

TEST_F(NativeCpu, MetadataRefusesLaunches) {
  uint32_t sizes[] = {64, 0, 4, 2};
  const ur_kernel_handle_t fixed = newKernel(
      doNothing,
      {{"k@reqd_work_group_size", UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY, sizeof sizes, {.pData = sizes}}});
  UR(launch(queue, fixed, {8, 8}, {4, 2}));
  EXPECT_ERROR(INVALID_WORK_GROUP_SIZE, launch(queue, fixed, {8, 8}, {2, 4}));
  const ur_kernel_handle_t wide =
      newKernel(doNothing, {{"k@reqd_sub_group_size", UR_PROGRAM_METADATA_TYPE_UINT32, 4, {.data32 = 8}}});
  EXPECT_ERROR(INVALID_WORK_GROUP_SIZE, launch(queue, wide, {8}));
}

TEST_F(NativeCpu, ABinaryThatIsNoKernelTableIsRefused) {
  const std::string ptx = ".version 6.0\n.target sm_50\n.address_size 64\n";
  const uint32_t spirv[] = {0x07230203, 0x00010000, 0, 9, 0, 0x00020011};
  const uint32_t zeros[8] = {};
  const ur_native_cpu_entry_t twice[] = {{"a", doNothing}, {"a", storeOne}, UR_NATIVE_CPU_END};
  const ur_native_cpu_entry_t withoutFunction[] = {{"a", nullptr}, UR_NATIVE_CPU_END};
  for (const void *binary : std::vector<const void *>{ptx.data(), spirv, zeros, twice, withoutFunction}) {
    auto *bytes = static_cast<const uint8_t *>(binary);
    size_t length = sizeof spirv;
    EXPECT_ERROR(INVALID_BINARY, urProgramCreateWithBinary(context, 1, devices.data(), &length, &bytes,
                                                           nullptr, owned(urProgramRelease)));
  }
}

TEST_F(NativeCpu, AnUnknownKernelNameListsTheKnownOnes) {
  const ur_program_handle_t program = newProgram({{"first", doNothing}, {"second", storeOne}});
  EXPECT_ERROR(INVALID_PROGRAM_EXECUTABLE, urKernelCreate(program, "first", owned(urKernelRelease)));
  UR(urProgramBuild(context, program, nullptr));
  EXPECT_ERROR(INVALID_KERNEL_NAME, urKernelCreate(program, "third", owned(urKernelRelease)));
  EXPECT_TEXT_HAS(lastError(), "first, second");
}

TEST_F(NativeCpu, AFailedLinkLeavesAProgramWhoseLogNamesTheKernel) {
  const ur_program_handle_t inputs[] = {newProgram({{"clash", doNothing}}),
                                        newProgram({{"clash", storeOne}})};
  ur_program_handle_t *linked = owned(urProgramRelease);
  EXPECT_ERROR(PROGRAM_LINK_FAILURE, urProgramLink(context, 2, inputs, nullptr, linked));
  char log[200] = {};
  UR(urProgramGetBuildInfo(*linked, devices[0], UR_PROGRAM_BUILD_INFO_LOG, sizeof log, log, nullptr));
  EXPECT_TEXT_HAS(log, "clash");
}

TEST_F(NativeCpu, ALinkForOneDeviceHasABinaryForThatOneAlone) {
  const ur_program_handle_t inputs[] = {newProgram({{"a", doNothing}}), newProgram({{"b", storeOne}})};
  ur_program_handle_t *linked = owned(urProgramRelease);
  UR(urProgramLinkExp(context, 1, &devices.back(), 2, inputs, nullptr, linked));
  Sizes sizes(devices.size(), 1), expected(devices.size());
  expected.back() = 3 * sizeof(ur_native_cpu_entry_t);
  UR(urProgramGetInfo(*linked, UR_PROGRAM_INFO_BINARY_SIZES, sizes.size() * sizeof(size_t), sizes.data(),
                      nullptr));
  EXPECT_EQ(sizes, expected);

  int stored = 0;
  ur_kernel_handle_t *kernel = owned(urKernelRelease);
  UR(urKernelCreate(*linked, "b", kernel));
  UR(urKernelSetArgPointer(*kernel, 0, nullptr, &stored));
  const ur_queue_handle_t last = newQueue(inOrder, devices.size() - 1);
  UR(launch(last, *kernel, {1}));
  UR(urQueueFinish(last));
  EXPECT_EQ(stored, 1);
  if (devices.size() > 1) {
    EXPECT_ERROR(INVALID_PROGRAM_EXECUTABLE, launch(queue, *kernel, {1}));
  }
}

} // namespace
} // namespace urchin::test
