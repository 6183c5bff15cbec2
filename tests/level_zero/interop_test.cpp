// Objects that the application makes with Level Zero itself.
#include "tests/level_zero/fixture.hpp"

namespace urchin::ze_test {
namespace {

constexpr ze_command_queue_desc_t computeQueue{ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC, nullptr, 1};

class Interop : public LevelZero {
protected:
  static ze_context_handle_t contextOf(const Session &session) {
    return native<ze_context_handle_t>(urContextGetNativeHandle, session.context);
  }
  static ze_device_handle_t firstDevice() {
    return native<ze_device_handle_t>(urDeviceGetNativeHandle, machine().devices[0]);
  }

  static ur_queue_handle_t importQueue(const Session &session, const void *queue, int32_t isImmediate,
                                       bool owned) {
    ur_queue_native_desc_t kind{UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC, nullptr, &isImmediate};
    const ur_queue_native_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES, &kind, owned};
    ur_queue_handle_t imported = nullptr;
    must(urQueueCreateWithNativeHandle(asNative(queue), session.context, session.devices[0], &properties,
                                       &imported));
    return imported;
  }
};

TEST_F(Interop, CommandQueueRunsCommandsInOrder) {
  Session session;
  ze_command_queue_handle_t own = nullptr;
  must(zeCommandQueueCreate(contextOf(session), firstDevice(), &computeQueue, &own));
  const auto queue = importQueue(session, own, 0, true);
  uint32_t *value = session.words();
  session.advanceWithoutEvent(queue, value, 1);
  must(urEnqueueCommandBufferExp(queue, session.record(value, {2, 4}), 0, nullptr, nullptr));
  session.advanceWithoutEvent(queue, value, 8);
  must(urQueueFinish(queue));
  EXPECT_EQ(*value, advanced({1, 2, 4, 8}));

  int32_t isImmediate = -1;
  ur_queue_native_desc_t kind{UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC, nullptr, &isImmediate};
  EXPECT_EQ(native<ze_command_queue_handle_t>(urQueueGetNativeHandle, queue, &kind), own);
  EXPECT_EQ(isImmediate, 0);
  must(urQueueRelease(queue));
}

TEST_F(Interop, BorrowedListIsOrderedWithItsOwnersWorkAndIdleAfterRelease) {
  driver().holdWork(true);
  Session session;
  ze_command_list_handle_t list = nullptr;
  must(zeCommandListCreateImmediate(contextOf(session), firstDevice(), &computeQueue, &list));
  const auto queue = importQueue(session, list, 1, false);
  uint32_t *value = session.words();
  const uint32_t five = 5;
  must(zeCommandListAppendMemoryFill(list, value, &five, 4, 4, nullptr, 0, nullptr));
  session.advanceWithoutEvent(queue, value, 1);
  must(urQueueRelease(queue));
  must(zeCommandListDestroy(list));
  EXPECT_EQ(*value, advanced({5, 1}));
}

TEST_F(Interop, FinishCoversWorkAppendedToAnExportedList) {
  Session session;
  const auto queue = session.queue();
  const auto list = native<ze_command_list_handle_t>(urQueueGetNativeHandle, queue, nullptr);
  uint32_t *value = session.words();
  for (const uint32_t pattern : {5, 6}) {
    must(zeCommandListAppendMemoryFill(list, value, &pattern, 4, 4, nullptr, 0, nullptr));
    must(urQueueFinish(queue));
    EXPECT_EQ(*value, pattern);
  }
}

TEST_F(Interop, ExportedListOutlivesTheWorkAppendedToIt) {
  driver().holdWork(true);
  const uint32_t five = 5;
  uint32_t value = 0;
  {
    Session session;
    const auto list = native<ze_command_list_handle_t>(urQueueGetNativeHandle, session.queue(), nullptr);
    must(zeCommandListAppendMemoryCopy(list, &value, &five, sizeof five, nullptr, 0, nullptr));
  }
  EXPECT_EQ(value, five);
}

TEST_F(Interop, NativeCommandGetsItsBufferFromAnotherDevice) {
  driver().holdWork(true);
  Session session(Session::bothDevices());
  const auto buffer = session.buffer();
  void *toAndFrom[] = {session.words(), native<void *>(urMemGetNativeHandle, buffer, session.devices[0])};
  const auto copy = [](ur_queue_handle_t queue, void *data) {
    auto **sides = static_cast<void **>(data);
    must(zeCommandListAppendMemoryCopy(
        native<ze_command_list_handle_t>(urQueueGetNativeHandle, queue, nullptr), sides[0], sides[1], 4,
        nullptr, 0, nullptr));
  };
  session.advance(session.queue(0, 1), buffer, 5);
  session.wait(session.enqueue({}, urEnqueueNativeCommandExp, session.queue(outOfOrder), +copy, toAndFrom, 1,
                               &buffer, nullptr));
  EXPECT_EQ(*static_cast<uint32_t *>(toAndFrom[0]), 5);
}

TEST_F(Interop, ExportedImageHasItsContents) {
  driver().holdWork(true);
  Session session(Session::bothDevices());
  const auto image = session.image(1, 1);
  uint32_t *pixels = session.words(2);
  pixels[0] = 0x55667788;
  session.enqueue({}, urEnqueueMemImageWrite, session.queue(0, 1), image, false, ur_rect_offset_t{},
                  ur_rect_region_t{1, 1, 1}, 0, 0, pixels);
  const auto exported = native<ze_image_handle_t>(urMemGetNativeHandle, image, session.devices[0]);
  const auto queue = session.queue();
  must(zeCommandListAppendImageCopyToMemory(
      native<ze_command_list_handle_t>(urQueueGetNativeHandle, queue, nullptr), pixels + 1, exported, nullptr,
      nullptr, 0, nullptr));
  must(urQueueFinish(queue));
  EXPECT_EQ(pixels[1], pixels[0]);
}

TEST_F(Interop, EventThatTheHostSetsHoldsCommandsBack) {
  Session session;
  const ze_event_pool_desc_t poolDescription{ZE_STRUCTURE_TYPE_EVENT_POOL_DESC, nullptr,
                                             ZE_EVENT_POOL_FLAG_HOST_VISIBLE, 1};
  const ze_event_desc_t description{ZE_STRUCTURE_TYPE_EVENT_DESC};
  ze_event_pool_handle_t pool = nullptr;
  ze_event_handle_t gate = nullptr;
  must(zeEventPoolCreate(contextOf(session), &poolDescription, 0, nullptr, &pool));
  must(zeEventCreate(pool, &description, &gate));
  const ur_event_native_properties_t owned{UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES, nullptr, true};
  ur_event_handle_t imported = nullptr;
  must(urEventCreateWithNativeHandle(asNative(gate), session.context, &owned, &imported));

  const auto queue = session.queue();
  uint32_t *value = session.words();
  const auto launch = session.advance(queue, value, 1, {imported});
  must(urEventRelease(imported));
  EXPECT_EQ(ask<ur_event_status_t>(urEventGetInfo, launch, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS),
            UR_EVENT_STATUS_SUBMITTED);
  *value = 5;
  must(zeEventHostSignal(gate));
  must(urQueueFinish(queue));
  EXPECT_EQ(*value, advanced({5, 1}));
  must(zeEventPoolDestroy(pool));
}

TEST_F(Interop, AllocationBecomesABufferAndIsFreedWithIt) {
  Session session(Session::bothDevices());
  const ze_device_mem_alloc_desc_t description{ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC};
  void *memory = nullptr;
  must(zeMemAllocDevice(contextOf(session), &description, 100, 0, firstDevice(), &memory));
  uint32_t value = 5;
  must(urUSMContextMemcpyExp(session.context, memory, &value, sizeof value));
  const ur_mem_native_properties_t owned{UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES, nullptr, true};
  const auto buffer = session.make(urMemRelease, urMemBufferCreateWithNativeHandle, asNative(memory),
                                   session.context, &owned);
  EXPECT_EQ(ask<size_t>(urMemGetInfo, buffer, UR_MEM_INFO_SIZE), 100);

  session.advance(session.queue(0, 1), buffer, 1);
  EXPECT_EQ(native<void *>(urMemGetNativeHandle, buffer, session.devices[0]), memory);
  must(urUSMContextMemcpyExp(session.context, &value, memory, sizeof value));
  EXPECT_EQ(value, advanced({5, 1}));
}

TEST_F(Interop, BorrowedModuleBelongsToAllDevicesAndCanBeDestroyedAfterRelease) {
  driver().holdWork(true);
  Session session(Session::bothDevices());
  const std::vector<uint8_t> il = spirvOf("small");
  const ze_module_desc_t description{ZE_STRUCTURE_TYPE_MODULE_DESC, nullptr, ZE_MODULE_FORMAT_IL_SPIRV,
                                     il.size(), il.data()};
  ze_module_handle_t module = nullptr;
  must(zeModuleCreate(contextOf(session), firstDevice(), &description, &module, nullptr));
  ur_program_handle_t program = nullptr;
  must(urProgramCreateWithNativeHandle(asNative(module), session.context, nullptr, &program));
  const auto devices =
      ask<std::array<ur_device_handle_t, 2>>(urProgramGetInfo, program, UR_PROGRAM_INFO_DEVICES);
  EXPECT_EQ(std::vector(devices.begin(), devices.end()), session.devices);

  ur_kernel_handle_t kernel = nullptr;
  uint32_t *value = session.words();
  const uint32_t amount = 7;
  must(urKernelCreate(program, "advance", &kernel));
  must(urKernelSetArgPointer(kernel, 0, nullptr, value));
  must(urKernelSetArgValue(kernel, 1, sizeof amount, nullptr, &amount));
  must(urEnqueueKernelLaunch(session.queue(), kernel, 1, nullptr, &one, nullptr, 0, nullptr, 0, nullptr,
                             nullptr));
  must(urKernelRelease(kernel));
  must(urProgramRelease(program));
  must(zeModuleDestroy(module));
  EXPECT_EQ(*value, amount);
}

TEST_F(Interop, BuildFailsOnAnImportThatTheDriverTolerates) {
  Session session;
  const Failure failure = failureOf([&] { session.program("caller"); });
  EXPECT_EQ(failure.result, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
  EXPECT_NE(std::string(failure.what()).find("next_value"), std::string::npos) << failure.what();
}

// The software driver's own strictness, on which all other tests rely.
TEST_F(Interop, DriverDefersReordersAndReportsMisuse) {
  Session session;
  uint32_t *value = session.words();
  ze_command_list_handle_t list = nullptr;
  must(zeCommandListCreateImmediate(contextOf(session), firstDevice(), &computeQueue, &list));
  for (const uint32_t pattern : {1, 2})
    must(zeCommandListAppendMemoryFill(list, value, &pattern, 4, 4, nullptr, 0, nullptr));
  EXPECT_EQ(*value, 0);
  EXPECT_NE(zeCommandListDestroy(list), ZE_RESULT_SUCCESS);
  EXPECT_EQ(driver().takeViolations(),
            std::vector<std::string>{"zeCommandListDestroy: the object is in use by 2 unfinished commands"});
  const auto queue = importQueue(session, list, 1, true);
  must(urQueueFinish(queue));
  must(urQueueRelease(queue));
  EXPECT_EQ(*value, 1);
}

// Only the loader's parameter validation gives this code; the driver would report a violation.
TEST_F(Interop, LoaderValidatesParameters) {
  Session session;
  EXPECT_EQ(zeMemFree(contextOf(session), nullptr), ZE_RESULT_ERROR_INVALID_NULL_POINTER);
}

} // namespace
} // namespace urchin::ze_test
