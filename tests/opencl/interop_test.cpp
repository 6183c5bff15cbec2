// Objects that the application makes or uses with the driver.
#include "tests/opencl/fixture.hpp"

#include <unistd.h>

#include <future>

TEST_F(OpenCL, ImportTakesOverAReferenceOnlyIfItOwnsIt) {
  const cl_mem memory = own(clCreateBuffer(clContext(), 0, 64, nullptr, nullptr), clReleaseMemObject);
  for (const bool owned : {false, true}) {
    if (owned) {
      OK(clRetainMemObject(memory));
    }
    const ur_mem_native_properties_t properties{UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES, nullptr, owned};
    ur_mem_handle_t buffer = nullptr;
    OK(urMemBufferCreateWithNativeHandle(handleOf(memory), context, &properties, &buffer));
    EXPECT_EQ(native<cl_mem>(urMemGetNativeHandle, buffer, device), memory);
    EXPECT_EQ(ask<cl_uint>(clGetMemObjectInfo, memory, CL_MEM_REFERENCE_COUNT), 2U);
    OK(urMemRelease(buffer));
    EXPECT_EQ(ask<cl_uint>(clGetMemObjectInfo, memory, CL_MEM_REFERENCE_COUNT), 1U);
  }
}

TEST_F(OpenCL, ASubDeviceOfTheDriversHasOneHandle) {
  if (ask<cl_uint>(clGetDeviceInfo, clDevice(), CL_DEVICE_PARTITION_MAX_SUB_DEVICES) < 2)
    GTEST_SKIP() << "the device cannot be partitioned";
  const cl_device_partition_property oneUnit[] = {CL_DEVICE_PARTITION_BY_COUNTS, 1, 0, 0};
  cl_device_id part = nullptr;
  ASSERT_EQ(clCreateSubDevices(clDevice(), oneUnit, 1, &part, nullptr), CL_SUCCESS);
  own(part, clReleaseDevice);
  ur_device_handle_t handles[2] = {};
  for (ur_device_handle_t &handle : handles) {
    OK(urDeviceCreateWithNativeHandle(handleOf(part), adapter, nullptr, &handle));
    own(handle, urDeviceRelease);
  }
  EXPECT_EQ(handles[0], handles[1]);
  EXPECT_EQ(ask<ur_device_handle_t>(urDeviceGetInfo, handles[0], UR_DEVICE_INFO_PARENT_DEVICE), device);
}

TEST_F(OpenCL, UsmFromTheDriverIsKnownAndCanBeFreed) {
  const auto allocate = reinterpret_cast<clDeviceMemAllocINTEL_fn>(extension("clDeviceMemAllocINTEL"));
  if (!allocate)
    GTEST_SKIP() << "the driver lacks cl_intel_unified_shared_memory";
  auto *memory = static_cast<char *>(allocate(clContext(), clDevice(), nullptr, 256, 0, nullptr));
  const auto typeAt = [&](void *address) {
    return ask<ur_usm_type_t>(urUSMGetMemAllocInfo, context, address, UR_USM_ALLOC_INFO_TYPE);
  };
  EXPECT_EQ(typeAt(memory + 100), UR_USM_TYPE_DEVICE);
  EXPECT_EQ(ask<void *>(urUSMGetMemAllocInfo, context, memory + 100, UR_USM_ALLOC_INFO_BASE_PTR), memory);
  EXPECT_EQ(ask<ur_device_handle_t>(urUSMGetMemAllocInfo, context, memory, UR_USM_ALLOC_INFO_DEVICE), device);
  EXPECT_EQ(urUSMFree(context, memory + 100), UR_RESULT_ERROR_INVALID_MEM_OBJECT);
  OK(urUSMFree(context, memory));
  EXPECT_EQ(typeAt(memory), UR_USM_TYPE_UNKNOWN);

  // The driver still knows the pool's chunk, which a second free must not take away.
  void *pooled = nullptr;
  OK(urUSMDeviceAlloc(context, device, nullptr, nullptr, 256, &pooled));
  OK(urUSMFree(context, pooled));
  EXPECT_EQ(typeAt(pooled), UR_USM_TYPE_UNKNOWN);
  EXPECT_EQ(urUSMFree(context, pooled), UR_RESULT_ERROR_INVALID_MEM_OBJECT);
}

TEST_F(OpenCL, AnArgumentMayChangeBetweenPooledUsmTheDriversAndABuffer) {
  const auto allocate = reinterpret_cast<clDeviceMemAllocINTEL_fn>(extension("clDeviceMemAllocINTEL"));
  if (!allocate)
    GTEST_SKIP() << "the driver lacks cl_intel_unified_shared_memory";
  const ur_kernel_handle_t kernel = makeKernel("count", "kernel void count(global char *n) { if (n) ++*n; }");
  const ur_mem_handle_t buffer = makeBuffer({0});
  void *pooled = nullptr, *foreign = allocate(clContext(), clDevice(), nullptr, 4, 0, nullptr);
  OK(urUSMDeviceAlloc(context, device, nullptr, nullptr, 4, &pooled));
  for (void *memory : {pooled, foreign})
    OK(urEnqueueUSMFill(queue, memory, 1, "", 4, 0, nullptr, nullptr));

  void *const addresses[] = {static_cast<char *>(pooled) + 1, foreign, nullptr};
  for (size_t pair = 0; pair < 16; ++pair)
    for (const size_t kind : {pair / 4, pair % 4}) {
      OK(kind < 3 ? urKernelSetArgPointer(kernel, 0, nullptr, addresses[kind])
                  : urKernelSetArgMemObj(kernel, 0, nullptr, buffer));
      OK(urEnqueueKernelLaunch(queue, kernel, 1, nullptr, &one, &one, 0, nullptr, 0, nullptr, nullptr));
    }
  for (void *memory : {pooled, foreign}) {
    int counts = 0;
    OK(urEnqueueUSMMemcpy(queue, true, &counts, memory, sizeof counts, 0, nullptr, nullptr));
    EXPECT_EQ(counts, memory == pooled ? 8 << 8 : 8);
    OK(urUSMFree(context, memory));
  }
  EXPECT_EQ(read(buffer), std::vector{8});
}

TEST_F(OpenCL, TheEventOfALaunchIsLetGoBehindABacklogAndWithItsQueue) {
  const ur_kernel_handle_t kernel = makeKernel("idle", "kernel void idle() {}");
  ur_queue_handle_t brief = nullptr;
  OK(urQueueCreate(context, device, nullptr, &brief));
  const auto launch = [&](const Gate *gate, ur_event_handle_t *event) {
    OK(urEnqueueKernelLaunch(brief, kernel, 1, nullptr, &one, &one, 0, nullptr, gate ? 1 : 0,
                             gate ? &gate->event : nullptr, event));
  };
  const auto watchedLaunch = [&](const Gate *gate) {
    ur_event_handle_t event = nullptr;
    launch(gate, &event);
    const auto watched = own(native<cl_event>(urEventGetNativeHandle, event), clReleaseEvent);
    OK(clRetainEvent(watched));
    OK(urEventRelease(event));
    return watched;
  };
  // A driver drops its own references a moment after a command has ended.
  const auto isLetGo = [&](cl_event event) {
    for (int attempt = 0;
         attempt < 5000 && ask<cl_uint>(clGetEventInfo, event, CL_EVENT_REFERENCE_COUNT) != 1; ++attempt)
      usleep(1000);
    return ask<cl_uint>(clGetEventInfo, event, CL_EVENT_REFERENCE_COUNT) == 1;
  };

  const Gate gate = makeGate();
  const cl_event first = watchedLaunch(&gate);
  for (int count = 0; count < 2000; ++count)
    launch(nullptr, nullptr);
  const cl_event last = watchedLaunch(nullptr);
  gate.open();
  OK(urQueueFinish(brief));
  EXPECT_TRUE(isLetGo(first));
  OK(urQueueRelease(brief));
  EXPECT_TRUE(isLetGo(last));
}

TEST_F(OpenCL, AnArgumentIsSetAgainAfterTheApplicationChangedIt) {
  const ur_mem_handle_t number = makeBuffer({0});
  const ur_kernel_handle_t kernel = makeAppendKernel();
  const int three = 3, nine = 9;
  OK(urKernelSetArgMemObj(kernel, 0, nullptr, number));
  OK(urKernelSetArgValue(kernel, 1, sizeof three, nullptr, &three));
  OK(clSetKernelArg(native<cl_kernel>(urKernelGetNativeHandle, kernel), 1, sizeof nine, &nine));
  OK(urKernelSetArgValue(kernel, 1, sizeof three, nullptr, &three));
  OK(urEnqueueKernelLaunch(queue, kernel, 1, nullptr, &one, nullptr, 0, nullptr, 0, nullptr, nullptr));
  EXPECT_EQ(read(number), std::vector{3});
}

// The driver is likely to give the same address again, for what is another object to it.
TEST_F(OpenCL, ARepeatedPointerFollowsItsMemoryToANewAllocation) {
  if (!hasUsm())
    GTEST_SKIP() << "the device has no USM";
  const ur_kernel_handle_t kernel = makeAppendKernel();
  ur_usm_pool_desc_t plain{UR_STRUCTURE_TYPE_USM_POOL_DESC};
  for (int digit = 1; digit <= 3; ++digit) {
    ur_usm_pool_handle_t pool = nullptr;
    void *memory = nullptr;
    int number = 0;
    OK(urUSMPoolCreate(context, &plain, &pool));
    OK(urUSMDeviceAlloc(context, device, nullptr, pool, sizeof number, &memory));
    OK(urEnqueueUSMMemcpy(queue, true, memory, &number, sizeof number, 0, nullptr, nullptr));
    for (int launch = 0; launch < 3; ++launch) {
      OK(urKernelSetArgPointer(kernel, 0, nullptr, memory));
      OK(urKernelSetArgValue(kernel, 1, sizeof digit, nullptr, &digit));
      OK(urEnqueueKernelLaunch(queue, kernel, 1, nullptr, &one, nullptr, 0, nullptr, 0, nullptr, nullptr));
    }
    OK(urEnqueueUSMMemcpy(queue, true, &number, memory, sizeof number, 0, nullptr, nullptr));
    EXPECT_EQ(number, 111 * digit);
    OK(urUSMFree(context, memory));
    OK(urUSMPoolRelease(pool));
  }
}

TEST_F(OpenCL, AnImportedEventCompletesByPolling) {
  const Gate gate = makeGate();
  const cl_command_queue theirs =
      own(clCreateCommandQueue(clContext(), clDevice(), 0, nullptr), clReleaseCommandQueue);
  const ur_mem_handle_t buffer = makeBuffer({1});
  const int seven = 7;
  cl_event filled = nullptr;
  OK(clEnqueueFillBuffer(theirs, native<cl_mem>(urMemGetNativeHandle, buffer, device), &seven, 4, 0, 4, 1,
                         &gate.native, &filled));
  ur_event_handle_t event = nullptr;
  OK(urEventCreateWithNativeHandle(handleOf(own(filled, clReleaseEvent)), context, nullptr, &event));
  own(event, urEventRelease);
  EXPECT_EQ(ask<ur_command_t>(urEventGetInfo, event, UR_EVENT_INFO_COMMAND_TYPE), UR_COMMAND_MEM_BUFFER_FILL);

  const auto found = ask<ur_queue_handle_t>(urEventGetInfo, event, UR_EVENT_INFO_COMMAND_QUEUE);
  EXPECT_EQ(native<cl_command_queue>(urQueueGetNativeHandle, found, nullptr), theirs);

  ur_event_status_t status = statusOf(event);
  EXPECT_NE(status, UR_EVENT_STATUS_COMPLETE);
  gate.open();
  while (status != UR_EVENT_STATUS_COMPLETE) {
    const ur_event_status_t before = std::exchange(status, statusOf(event));
    ASSERT_LE(status, before);
  }
  EXPECT_EQ(read(buffer), std::vector{7});
}

TEST_F(OpenCL, ANativeCommandRunsAfterItsWaitListOnAnOutOfOrderQueue) {
  const Gate gate = makeGate();
  const ur_queue_handle_t loose = makeQueue(UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  const ur_mem_handle_t source = makeBuffer({1}), target = makeBuffer({2});
  const int five = 5;
  ur_event_handle_t written = nullptr, copied = nullptr;
  OK(urEnqueueMemBufferWrite(queue, source, false, 0, 4, &five, 1, &gate.event, &written));
  std::function<void()> copy = [&] {
    OK(clEnqueueCopyBuffer(native<cl_command_queue>(urQueueGetNativeHandle, loose, nullptr),
                           native<cl_mem>(urMemGetNativeHandle, source, device),
                           native<cl_mem>(urMemGetNativeHandle, target, device), 0, 0, 4, 0, nullptr,
                           nullptr));
  };
  const auto call = [](ur_queue_handle_t, void *work) { (*static_cast<std::function<void()> *>(work))(); };
  OK(urEnqueueNativeCommandExp(loose, call, &copy, 0, nullptr, nullptr, 1, &written, &copied));
  own(written, urEventRelease);
  EXPECT_NE(statusOf(own(copied, urEventRelease)), UR_EVENT_STATUS_COMPLETE);
  gate.open();
  OK(urEventWait(1, &copied));
  EXPECT_EQ(read(target), std::vector{5});
}

TEST_F(OpenCL, TwoHandlesOfOneContextShareItsUsm) {
  if (!hasUsm())
    GTEST_SKIP() << "the device has no USM";
  ur_context_handle_t second = nullptr;
  ur_queue_handle_t secondQueue = nullptr;
  OK(urContextCreateWithNativeHandle(handleOf(clContext()), adapter, 0, nullptr, nullptr, &second));
  OK(urQueueCreate(second, device, nullptr, &secondQueue));
  const auto allocate = [&](ur_context_handle_t owner) {
    void *memory = nullptr;
    OK(urUSMDeviceAlloc(owner, device, nullptr, nullptr, 64, &memory));
    return memory;
  };
  void *const busy = allocate(context), *const kept = allocate(second);
  EXPECT_EQ(ask<size_t>(urUSMGetMemAllocInfo, second, busy, UR_USM_ALLOC_INFO_SIZE), 64U);

  const Gate gate = makeGate();
  OK(urEnqueueUSMFill(secondQueue, busy, 1, "a", 64, 1, &gate.event, nullptr));
  OK(urUSMFree(context, busy));
  void *const next = allocate(context);
  EXPECT_NE(next, busy);
  gate.open();
  OK(urUSMFree(second, next));
  OK(urQueueFinish(secondQueue));
  OK(urQueueRelease(secondQueue));
  OK(urContextRelease(second));

  char last = 0;
  OK(urEnqueueUSMFill(queue, kept, 1, "b", 64, 0, nullptr, nullptr));
  OK(urEnqueueUSMMemcpy(queue, true, &last, kept, 1, 0, nullptr, nullptr));
  EXPECT_EQ(last, 'b');
  OK(urUSMFree(context, kept));
}

TEST_F(OpenCL, TheMemoryUnderAPoolIsFreedOnlyAfterItsKernels) {
  const auto allocate = reinterpret_cast<clSharedMemAllocINTEL_fn>(extension("clSharedMemAllocINTEL"));
  if (!allocate || !isIntelsDriver())
    GTEST_SKIP() << "only Intel's driver waits in a blocking free";
  constexpr size_t size = 1 << 20;
  void *const backing = allocate(clContext(), clDevice(), nullptr, size, 0, nullptr);
  ur_usm_pool_buffer_desc_t buffer{
      UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC, nullptr, backing, size, UR_USM_TYPE_SHARED, device};
  ur_usm_pool_desc_t descriptor{UR_STRUCTURE_TYPE_USM_POOL_DESC, &buffer};
  ur_usm_pool_handle_t pool = nullptr;
  void *memory = nullptr;
  OK(urUSMPoolCreate(context, &descriptor, &pool));
  OK(urUSMSharedAlloc(context, device, nullptr, pool, 64, &memory));
  const ur_kernel_handle_t kernel = makeKernel("set", "kernel void set(global int *n) { *n = 1; }");
  OK(urKernelSetArgPointer(kernel, 0, nullptr, memory));
  const Gate gate = makeGate();
  OK(urEnqueueKernelLaunch(queue, kernel, 1, nullptr, &one, &one, 0, nullptr, 1, &gate.event, nullptr));
  OK(urUSMFree(context, memory));
  OK(urUSMPoolRelease(pool));
  auto freed = std::async(std::launch::async, urUSMFree, context, backing);
  EXPECT_EQ(freed.wait_for(std::chrono::milliseconds(50)), std::future_status::timeout);
  gate.open();
  OK(freed.get());
}

TEST_F(OpenCL, AnArgumentNeedsAParameterThatTakesIt) {
  const ur_kernel_handle_t kernel = makeKernel("take", "kernel void take(long value) {}");
  constexpr ur_result_t noSuch = UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX;
  EXPECT_EQ(urKernelSetArgValue(kernel, UINT32_MAX, sizeof one, nullptr, &one), noSuch);
  EXPECT_EQ(urKernelSetArgLocal(kernel, UINT32_MAX, 8, nullptr), noSuch);
  EXPECT_EQ(urKernelSetArgPointer(kernel, UINT32_MAX, nullptr, nullptr), noSuch);
  EXPECT_EQ(urKernelSetArgMemObj(kernel, UINT32_MAX, nullptr, nullptr), noSuch);
  if (!isIntelsDriver())
    return;
  void *memory = nullptr;
  OK(urUSMDeviceAlloc(context, device, nullptr, nullptr, 8, &memory));
  EXPECT_EQ(urKernelSetArgPointer(kernel, 0, nullptr, memory), UR_RESULT_ERROR_INVALID_ARGUMENT);
  OK(urUSMFree(context, memory));
}

TEST_F(OpenCL, AHintForPlacementIsNeverRefused) {
  if (ask<uint32_t>(urDeviceGetInfo, device, UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT) == 0)
    GTEST_SKIP() << "the device has no shared USM";
  const ur_usm_device_desc_t hint{UR_STRUCTURE_TYPE_USM_DEVICE_DESC, nullptr,
                                  UR_USM_DEVICE_MEM_FLAG_INITIAL_PLACEMENT};
  const ur_usm_desc_t descriptor{UR_STRUCTURE_TYPE_USM_DESC, &hint};
  void *memory = nullptr;
  OK(urUSMSharedAlloc(context, device, &descriptor, nullptr, 8, &memory));
  OK(urUSMFree(context, memory));
}
