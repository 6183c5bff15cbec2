// The layer's own logic, over the mock adapter: what it lets pass, what it reports, and what it keeps.
#include "tests/validation/support.hpp"

#include <malloc.h>
#include <sys/mman.h>

namespace urchin::test {
namespace {

using Layer = Validated;

ur_result_t failWithDeviceLost(void *) { return UR_RESULT_ERROR_DEVICE_LOST; }

// The mock then gives this address for device USM, and frees nothing.
void allocateAt(void *address) {
  static void *chosen = nullptr;
  chosen = address;
  must(urMockSetHook("urUSMDeviceAlloc", UR_MOCK_REPLACE, [](void *params) {
    **static_cast<ur_usm_device_alloc_params_t *>(params)->pppMem = chosen;
    return UR_RESULT_SUCCESS;
  }));
}

TEST_F(Layer, RootDevicesNeedNoReferencesButSubDevicesDo) {
  EXPECT_ACCEPTED(urDeviceRelease(world.device));
  EXPECT_ACCEPTED(urDeviceRelease(world.device));
  EXPECT_ACCEPTED(urDeviceRetain(world.device));

  auto *part = world.create<ur_device_handle_t>();
  ur_queue_handle_t partQueue = nullptr;
  EXPECT_ACCEPTED(urQueueCreate(world.context, part, nullptr, &partQueue));
  EXPECT_ACCEPTED(urQueueRelease(partQueue));
  EXPECT_ACCEPTED(urDeviceRelease(part));
  EXPECT_REFUSED(urDeviceRelease(part), INVALID_DEVICE, "urDeviceRelease.hDevice-alive");
}

TEST_F(Layer, AnAdapterOutlivesItsReferences) {
  EXPECT_ACCEPTED(urAdapterRelease(world.adapter));
  EXPECT_REFUSED(urAdapterRelease(world.adapter), INVALID_ARGUMENT, "urAdapterRelease.hAdapter-alive");
  EXPECT_ACCEPTED(urAdapterRetain(world.adapter));
}

TEST_F(Layer, OneWaitMaySpanContexts) {
  const ur_event_handle_t events[] = {world.get<ur_event_handle_t>(),
                                      static_cast<ur_event_handle_t>(world.foreign(HandleType::Event))};
  EXPECT_ACCEPTED(urEventWait(2, events));
}

TEST_F(Layer, AQueryGivesAReleasedParentBackButNoReference) {
  auto *own = world.create<ur_queue_handle_t>();
  ur_event_handle_t event = nullptr;
  EXPECT_ACCEPTED(urEnqueueEventsWait(own, 0, nullptr, &event));
  EXPECT_ACCEPTED(urQueueRelease(own));
  EXPECT_ACCEPTED(urEventWait(1, &event));

  ur_queue_handle_t answer = nullptr;
  EXPECT_ACCEPTED(urEventGetInfo(event, UR_EVENT_INFO_COMMAND_QUEUE, sizeof(void *), &answer, nullptr));
  EXPECT_EQ(answer, own);
  EXPECT_ACCEPTED(urQueueFlush(answer));
  EXPECT_REFUSED(urQueueRelease(answer), INVALID_QUEUE, "urQueueRelease.hQueue-alive");
  EXPECT_ACCEPTED(urQueueRetain(answer));
  EXPECT_ACCEPTED(urQueueRelease(answer));
  EXPECT_ACCEPTED(urEventRelease(event));
}

TEST_F(Layer, ACallbackMayUseTheEventThatItGets) {
  static std::pair<ur_event_callback_t, void *> pending;
  must(urMockSetHook("urEventSetCallback", UR_MOCK_REPLACE, [](void *untyped) {
    const auto &params = *static_cast<ur_event_set_callback_params_t *>(untyped);
    pending = {*params.ppfnNotify, *params.ppUserData};
    return UR_RESULT_SUCCESS;
  }));
  auto *event = world.create<ur_event_handle_t>();
  const auto wait = [](ur_event_handle_t given, ur_execution_info_t, void *result) {
    *static_cast<ur_result_t *>(result) = urEventWait(1, &given);
  };
  ur_result_t inCallback = UR_RESULT_ERROR_UNKNOWN;
  EXPECT_ACCEPTED(urEventSetCallback(event, UR_EXECUTION_INFO_COMPLETE, wait, &inCallback));

  // The adapter keeps the event until its callbacks have run.
  must(urMockSetHook("urEventRelease", UR_MOCK_REPLACE, [](void *) { return UR_RESULT_SUCCESS; }));
  EXPECT_ACCEPTED(urEventRelease(event));
  pending.first(event, UR_EXECUTION_INFO_COMPLETE, pending.second);
  EXPECT_EQ(inCallback, UR_RESULT_SUCCESS);
  EXPECT_REFUSED(urEventWait(1, &event), INVALID_EVENT, "urEventWait.phEventWaitList-alive");
  world.end();
  EXPECT_ACCEPTED(urEventRelease(event));
}

TEST_F(Layer, AFailedReleaseOrFreeChangesNothing) {
  auto *buffer = world.create<ur_mem_handle_t>();
  char *memory = world.newUsm(size_t{64} << 20);
  must(urMockSetHook("urMemRelease", UR_MOCK_BEFORE, failWithDeviceLost));
  must(urMockSetHook("urUSMFree", UR_MOCK_BEFORE, failWithDeviceLost));
  EXPECT_EQ(urMemRelease(buffer), UR_RESULT_ERROR_DEVICE_LOST);
  EXPECT_EQ(urUSMFree(world.context, memory), UR_RESULT_ERROR_DEVICE_LOST);
  urMockReset();
  EXPECT_ACCEPTED(urMemRelease(buffer));
  EXPECT_ACCEPTED(urUSMFree(world.context, memory));
}

TEST_F(Layer, AFailedLinkGivesNullOrAProgramToRelease) {
  auto *input = world.get<ur_program_handle_t>();
  ur_program_handle_t linked = input;
  EXPECT_REFUSED(urProgramLink(world.context, 0, &input, nullptr, &linked), INVALID_SIZE,
                 "urProgramLink.has-inputs");
  EXPECT_EQ(linked, nullptr);
  must(urMockSetHook("urProgramLink", UR_MOCK_AFTER,
                     [](void *) { return UR_RESULT_ERROR_PROGRAM_LINK_FAILURE; }));
  EXPECT_EQ(urProgramLink(world.context, 1, &input, nullptr, &linked), UR_RESULT_ERROR_PROGRAM_LINK_FAILURE);
  EXPECT_ACCEPTED(urProgramRelease(linked));
}

TEST_F(Layer, WhatSyclLeavesOutPasses) {
  const ur_usm_device_desc_t extension{UR_STRUCTURE_TYPE_USM_DEVICE_DESC};
  const ur_usm_desc_t withoutStype{{}, &extension};
  void *memory = nullptr;
  EXPECT_ACCEPTED(urUSMSharedAlloc(world.context, world.device, &withoutStype, nullptr, 8, &memory));
  EXPECT_ACCEPTED(urEnqueueUSMPrefetch(queue, memory, 8, 0, 0, nullptr, nullptr));
  EXPECT_ACCEPTED(urUSMFree(world.context, memory));

  auto *kernel = world.get<ur_kernel_handle_t>();
  EXPECT_ACCEPTED(urKernelSetArgMemObj(kernel, 0, nullptr, nullptr));
  EXPECT_ACCEPTED(urKernelSetArgPointer(kernel, 1, nullptr, nullptr));
  EXPECT_ACCEPTED(launch(kernel, {0, 8}, {0, 4}));

  auto *context = world.create<ur_context_handle_t>();
  auto *program = static_cast<ur_program_handle_t>(world.create(HandleType::Program, context));
  EXPECT_ACCEPTED(urContextRelease(context));
  EXPECT_ACCEPTED(urProgramRelease(program));
}

TEST_F(Layer, ImportedObjectsMayHaveAPastThatTheLayerMissed) {
  ur_context_handle_t alias = nullptr;
  EXPECT_ACCEPTED(urContextCreateWithNativeHandle(1, world.adapter, 0, nullptr, nullptr, &alias));
  ur_kernel_handle_t kernel = nullptr;
  EXPECT_ACCEPTED(urKernelCreateWithNativeHandle(1, alias, nullptr, nullptr, &kernel));
  EXPECT_ACCEPTED(urKernelSetArgPointer(kernel, 2, nullptr, world.usm()));
  EXPECT_ACCEPTED(launch(kernel));
  EXPECT_ACCEPTED(urKernelRelease(kernel));
  EXPECT_ACCEPTED(urContextRelease(alias));

  ur_kernel_handle_t exported = kernelWithUnsetArgument(world);
  ur_native_handle_t native = 0;
  EXPECT_ACCEPTED(urKernelGetNativeHandle(exported, &native));
  EXPECT_ACCEPTED(launch(exported));
}

TEST_F(Layer, HostUsmOfAnotherContextIsHostMemory) {
  auto *other = static_cast<ur_context_handle_t>(world.foreign(HandleType::Context));
  void *memory = nullptr;
  EXPECT_ACCEPTED(urUSMHostAlloc(other, nullptr, nullptr, 8, &memory));
  EXPECT_ACCEPTED(copy(world.usm(), memory, 8));
  EXPECT_ACCEPTED(urUSMFree(other, memory));
}

TEST_F(Layer, TheEndOfALiveRangeIsNoPointerIntoItsFreedNeighbour) {
  static char arena[32];
  for (char *start : {arena, arena + 16}) {
    allocateAt(start);
    world.newUsm(16);
  }
  EXPECT_ACCEPTED(urUSMFree(world.context, arena + 16));
  auto *kernel = world.get<ur_kernel_handle_t>();
  EXPECT_ACCEPTED(urKernelSetArgPointer(kernel, 0, nullptr, arena + 16));
  EXPECT_ACCEPTED(launch(kernel));
  EXPECT_REFUSED(fill(arena + 16, 1), INVALID_MEM_OBJECT, "urEnqueueUSMFill.pMem-not-freed");
  EXPECT_ACCEPTED(urUSMFree(world.context, arena));
}

TEST_F(Layer, MemoryBackWithTheAdapterIsStaleOnlyWhileNothingElseIsThere) {
  constexpr size_t size = size_t{64} << 20;
  void *range = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  allocateAt(range);
  EXPECT_ACCEPTED(urUSMFree(world.context, world.newUsm(size)));
  EXPECT_REFUSED(fill(range, 8), INVALID_MEM_OBJECT, "urEnqueueUSMFill.pMem-not-freed");
  mprotect(range, size, PROT_READ);
  EXPECT_ACCEPTED(fill(range, 8));
  mprotect(range, size, PROT_NONE);
  EXPECT_ACCEPTED(
      urVirtualMemMap(world.context, range, roomSize, world.get<ur_physical_mem_handle_t>(), 0, 0));
  EXPECT_ACCEPTED(fill(range, 8));
  munmap(range, size);
}

TEST_F(Layer, UsmThatWentWithItsContextIsRefused) {
  void *range = mmap(nullptr, roomSize, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  auto *context = world.create<ur_context_handle_t>();
  char *const target = world.usm();
  allocateAt(range);
  world.newUsm(roomSize, context);
  EXPECT_ACCEPTED(urContextRelease(context));
  EXPECT_ACCEPTED(copy(target, range, 8));
  mprotect(range, roomSize, PROT_NONE);
  EXPECT_REFUSED(copy(target, range, 8), INVALID_CONTEXT, "urEnqueueUSMMemcpy.pSrc-same-context");
  // Another allocation at that address ends the leak.
  EXPECT_ACCEPTED(urUSMFree(world.context, world.newUsm()));
  munmap(range, roomSize);
}

TEST_F(Layer, TheQuarantineIsBoundedAndEmptiesWithItsContext) {
  static int frees = 0;
  frees = 0;
  must(urMockSetHook("urUSMFree", UR_MOCK_AFTER, [](void *) { return ++frees, UR_RESULT_SUCCESS; }));
  auto *context = world.create<ur_context_handle_t>();
  for (int index = 0; index < 5; ++index)
    EXPECT_ACCEPTED(urUSMFree(context, world.newUsm(size_t{10} << 20, context)));
  EXPECT_EQ(frees, 2);
  EXPECT_ACCEPTED(urContextRelease(context));
  EXPECT_EQ(frees, 5);
}

TEST_F(Layer, ArgumentsMustReachTheKernelsCount) {
  must(urMockSetHook("urKernelGetInfo", UR_MOCK_AFTER, [](void *untyped) {
    const auto &params = *static_cast<ur_kernel_get_info_params_t *>(untyped);
    if (*params.ppropName == UR_KERNEL_INFO_NUM_ARGS)
      *static_cast<uint32_t *>(*params.ppPropValue) = 2;
    return UR_RESULT_SUCCESS;
  }));
  auto *kernel = world.get<ur_kernel_handle_t>();
  const int value = 0;
  EXPECT_ACCEPTED(urKernelSetArgValue(kernel, 0, sizeof value, nullptr, &value));
  EXPECT_REFUSED(launch(kernel), INVALID_KERNEL_ARGS, "urEnqueueKernelLaunch.arguments-are-set");
  EXPECT_REPORTED("argument 1 is not set");
  EXPECT_ACCEPTED(urKernelSetArgSampler(kernel, 1, nullptr, world.get<ur_sampler_handle_t>()));
  EXPECT_ACCEPTED(launch(kernel));
}

TEST_F(Layer, EachWorkGroupLimitIsNamed) {
  const auto expectLimit = [&](const char *text) {
    auto *kernel = world.create<ur_kernel_handle_t>();
    EXPECT_ACCEPTED(launch(kernel, {8, 8}, {4, 2}));
    EXPECT_REFUSED(launch(kernel, {8, 8}, {4, 4}), INVALID_WORK_GROUP_SIZE,
                   "urEnqueueKernelLaunch.groups-suit-kernel");
    EXPECT_REPORTED(text);
    EXPECT_ACCEPTED(urKernelRelease(kernel));
    urMockReset();
  };
  answerKernelGroup(UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE, {4, 2, 1});
  expectLimit("the kernel requires 2 work-items in dimension 1, not 4");
  answerKernelGroup(UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE, {8, 2, 1});
  expectLimit("the kernel allows 2 work-items in dimension 1, not 4");
  answerKernelGroup(UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE, {8});
  expectLimit("the kernel allows 8 work-items in a group, not 16");
  answerDevice(UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES, {4, 3, 1});
  expectLimit("the device allows 3 work-items in dimension 1, not 4");
  answerDevice(UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE, {15});
  expectLimit("the device allows 15 work-items in a group, not 16");
}

TEST_F(Layer, LayersOfAnImageArrayCountAsItsNextDimension) {
  const ur_image_format_t format{};
  const ur_image_desc_t desc{UR_STRUCTURE_TYPE_IMAGE_DESC, nullptr, UR_MEM_TYPE_IMAGE2D_ARRAY, 8, 4, 0, 3};
  ur_mem_handle_t image = nullptr;
  EXPECT_ACCEPTED(urMemImageCreate(world.context, 0, &format, &desc, nullptr, &image));
  const auto read = [&](ur_rect_offset_t origin) {
    return urEnqueueMemImageRead(queue, image, true, origin, {7, 3, 2}, 0, 0, world.usm(), 0, nullptr,
                                 nullptr);
  };
  EXPECT_ACCEPTED(read({1, 1, 1}));
  for (const ur_rect_offset_t origin : {ur_rect_offset_t{2, 0, 0}, {0, 2, 0}, {0, 0, 2}})
    EXPECT_REFUSED(read(origin), INVALID_SIZE, "urEnqueueMemImageRead.box-in-image");
  EXPECT_REPORTED("the size is 8 x 4 x 3");
  EXPECT_ACCEPTED(urMemRelease(image));
}

TEST_F(Layer, LeaksAreListedByType) {
  const DeliberateLeaks leaks;
  for (int index = 0; index < 12; ++index)
    world.create<ur_event_handle_t>();
  auto *buffer = world.create<ur_mem_handle_t>();
  EXPECT_ACCEPTED(urMemRetain(buffer));
  world.create<ur_device_handle_t>();
  world.newUsm(100);
  world.newUsm(28);
  world.end();
  report = world.takeReports();
  EXPECT_EQ(idsIn(report), "leak leak leak leak");
  EXPECT_REPORTED("12 ur_event_handle_t were never released");
  EXPECT_REPORTED("made by urEnqueueEventsWait\n  and 2 more\n");
  EXPECT_REPORTED("1 ur_mem_handle_t was never released\n  2 references to ur_mem_handle_t " +
                  addressOf(buffer));
  EXPECT_REPORTED("1 ur_device_handle_t was never released");
  EXPECT_REPORTED("128 bytes of USM in 2 allocations were never freed");
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // Their allocators hide from mallinfo2.
TEST_F(Layer, MemoryStaysFlatOverAMillionEvents) {
  // Addresses repeat so seldom that the layer must forget old ones by itself.
  static uintptr_t lastAddress = 0;
  must(urMockSetHook("urEnqueueEventsWait", UR_MOCK_REPLACE, [](void *params) {
    static void *const table = *static_cast<void **>(urMockCreateHandle());
    static void *events[1 << 16];
    void **event = &events[lastAddress++ % std::size(events)];
    *event = table;
    **static_cast<ur_enqueue_events_wait_params_t *>(params)->pphEvent =
        reinterpret_cast<ur_event_handle_t>(event);
    return UR_RESULT_SUCCESS;
  }));
  must(urMockSetHook("urEventRelease", UR_MOCK_REPLACE, [](void *) { return UR_RESULT_SUCCESS; }));
  const auto bytesAfter = [&](int events) {
    for (int index = 0; index < events; ++index) {
      must(urEventRelease(world.create<ur_event_handle_t>()));
      if (index % 32 == 0)
        must(urUSMFree(world.context, world.newUsm(8)));
    }
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
  };
  const size_t warm = bytesAfter(40'000);
  EXPECT_LT(bytesAfter(1'000'000), warm + (size_t{1} << 20));
}
#endif

TEST(Sites, ComeFromTheApplicationsCallback) {
  static std::string file;
  World world({.locate = [](void *) { return ur_code_location_t{"work", file.c_str(), 12, 3}; }});
  file = "made.cpp";
  auto *queue = world.create<ur_queue_handle_t>();
  file = "gone.cpp";
  must(urQueueRelease(queue));
  file = "used.cpp";
  std::string report;
  EXPECT_REFUSED(urQueueFinish(queue), INVALID_QUEUE, "urQueueFinish.hQueue-alive");
  EXPECT_REPORTED("made by urQueueCreate at made.cpp:12:3 (work)\n    released by urQueueRelease at "
                  "gone.cpp:12:3 (work)");
  EXPECT_REPORTED("called at used.cpp:12:3 (work)");
}

[[gnu::noinline]] void dropQueue(ur_queue_handle_t queue) { must(urQueueRelease(queue)); }

TEST(Sites, HaveStacksWithUnexportedNamesOnRequest) {
  setenv("UR_VALIDATION_STACKS", "1", 1);
  World world;
  unsetenv("UR_VALIDATION_STACKS");
  auto *queue = world.create<ur_queue_handle_t>();
  dropQueue(queue);
  std::string report;
  EXPECT_REFUSED(urQueueFinish(queue), INVALID_QUEUE, "urQueueFinish.hQueue-alive");
  EXPECT_REPORTED("released by urQueueRelease\n      #0 urchin::test::(anonymous "
                  "namespace)::dropQueue(ur_queue_handle_t_*) (");
  EXPECT_REPORTED("urchin::test::World::create(");
}

TEST(LayerNames, EachTurnsOnItsOwnChecks) {
  const std::string parameters = "urEnqueueUSMAdvise.size-not-zero";
  const std::string bounds = parameters + " urEnqueueUSMAdvise.pMem-in-allocation";
  const std::string lifetime = "urEnqueueUSMAdvise.pMem-not-freed leak";
  const std::pair<const char *, std::string> layers[] = {
      {"UR_LAYER_PARAMETER_VALIDATION", parameters},
      {"UR_LAYER_BOUNDS_CHECKING", bounds},
      {"UR_LAYER_LEAK_CHECKING", "leak"},
      {"UR_LAYER_LIFETIME_VALIDATION", lifetime},
      {"UR_LAYER_FULL_VALIDATION", bounds + " " + lifetime}};
  const DeliberateLeaks leaks;
  for (const auto &[layer, expected] : layers) {
    World world({.layer = layer});
    auto *queue = world.create<ur_queue_handle_t>();
    urEnqueueUSMAdvise(queue, world.usm(), 0, 0, nullptr);
    urEnqueueUSMAdvise(queue, world.usm(), roomSize + 1, 0, nullptr);
    urEnqueueUSMAdvise(queue, world.freedUsm(), 1, 0, nullptr);
    world.end();
    EXPECT_EQ(idsIn(world.takeReports()), expected) << layer;
  }
}

} // namespace
} // namespace urchin::test
