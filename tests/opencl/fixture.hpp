// The first OpenCL device, reached both through the API and through the driver.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_ext.h>
#include <gtest/gtest.h>
#include <ur_api.h>

#include <functional>
#include <string>
#include <vector>

#define OK(call) EXPECT_EQ((call), 0) << lastError()

class OpenCL : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_EQ(urLoaderInit(0, nullptr), UR_RESULT_SUCCESS);
    ASSERT_EQ(urAdapterGet(1, &adapter, nullptr), UR_RESULT_SUCCESS);
    ASSERT_EQ(urPlatformGet(adapter, 1, &platform, nullptr), UR_RESULT_SUCCESS);
    ASSERT_EQ(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 1, &device, nullptr), UR_RESULT_SUCCESS);
    OK(urContextCreate(1, &device, nullptr, &context));
    queue = makeQueue(0);
  }

  void TearDown() override {
    for (; !cleanUps.empty(); cleanUps.pop_back())
      OK(cleanUps.back()());
    OK(urContextRelease(context));
    OK(urAdapterRelease(adapter));
    EXPECT_EQ(urLoaderTearDown(), UR_RESULT_SUCCESS);
  }

  std::string lastError() const {
    const char *message = "";
    int32_t code = 0;
    urAdapterGetLastError(adapter, &message, &code);
    return message;
  }

  template <typename Handle, typename Release>
  Handle own(Handle handle, Release release) {
    cleanUps.emplace_back([=] { return static_cast<int>(release(handle)); });
    return handle;
  }

  // For the getters of both APIs.
  template <typename T, typename Getter, typename... Arguments>
  T ask(Getter getter, Arguments... arguments) const {
    T answer{};
    OK(getter(arguments..., sizeof answer, &answer, nullptr));
    return answer;
  }

  template <typename T, typename Getter, typename... Arguments>
  T native(Getter getter, Arguments... arguments) const {
    ur_native_handle_t handle = 0;
    OK(getter(arguments..., &handle));
    return reinterpret_cast<T>(handle);
  }

  static ur_native_handle_t handleOf(const void *object) {
    return reinterpret_cast<ur_native_handle_t>(object);
  }
  cl_context clContext() const { return native<cl_context>(urContextGetNativeHandle, context); }
  cl_device_id clDevice() const { return native<cl_device_id>(urDeviceGetNativeHandle, device); }

  void *extension(const char *name) const {
    return clGetExtensionFunctionAddressForPlatform(
        native<cl_platform_id>(urPlatformGetNativeHandle, platform), name);
  }

  bool isIntelsDriver() const {
    char name[256] = "";
    OK(urPlatformGetInfo(platform, UR_PLATFORM_INFO_NAME, sizeof name, name, nullptr));
    return std::string(name).starts_with("Intel");
  }

  bool hasUsm() const {
    return ask<uint32_t>(urDeviceGetInfo, device, UR_DEVICE_INFO_USM_DEVICE_SUPPORT) != 0;
  }

  ur_event_status_t statusOf(ur_event_handle_t event) const {
    return ask<ur_event_status_t>(urEventGetInfo, event, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS);
  }

  ur_queue_handle_t makeQueue(ur_queue_flags_t flags) {
    const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr, flags};
    ur_queue_handle_t made = nullptr;
    OK(urQueueCreate(context, device, &properties, &made));
    return own(made, urQueueRelease);
  }

  ur_mem_handle_t makeBuffer(std::vector<int> values) {
    const ur_buffer_properties_t properties{UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, nullptr, values.data()};
    ur_mem_handle_t made = nullptr;
    OK(urMemBufferCreate(context, UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, values.size() * sizeof(int),
                         &properties, &made));
    return own(made, urMemRelease);
  }

  std::vector<int> read(ur_mem_handle_t buffer) const {
    std::vector<int> values(ask<size_t>(urMemGetInfo, buffer, UR_MEM_INFO_SIZE) / sizeof(int));
    OK(urEnqueueMemBufferRead(queue, buffer, true, 0, values.size() * sizeof(int), values.data(), 0, nullptr,
                              nullptr));
    return values;
  }

  // Appends the decimal digit of its second argument to the number in its first.
  ur_kernel_handle_t makeAppendKernel() {
    return makeKernel(
        "append", "kernel void append(global int *number, int digit) { *number = *number * 10 + digit; }");
  }

  ur_kernel_handle_t makeKernel(const char *name, const char *source) {
    ur_program_handle_t program = nullptr;
    ur_kernel_handle_t kernel = nullptr;
    OK(urProgramCreateWithSourceExt(context, UR_SOURCE_LANGUAGE_EXT_OPENCL_C, source, nullptr, &program));
    OK(urProgramBuild(context, own(program, urProgramRelease), nullptr));
    OK(urKernelCreate(program, name, &kernel));
    return own(kernel, urKernelRelease);
  }

  // An event that holds commands back until the test opens it.
  struct Gate {
    cl_event native;
    ur_event_handle_t event;
    void open() const { clSetUserEventStatus(native, CL_COMPLETE); }
  };

  Gate makeGate() {
    Gate gate{own(clCreateUserEvent(clContext(), nullptr), clReleaseEvent), nullptr};
    OK(urEventCreateWithNativeHandle(handleOf(gate.native), context, nullptr, &gate.event));
    own(gate.event, urEventRelease);
    return gate;
  }

  static constexpr size_t zero = 0, one = 1;
  ur_adapter_handle_t adapter = nullptr;
  ur_platform_handle_t platform = nullptr;
  ur_device_handle_t device = nullptr;
  ur_context_handle_t context = nullptr;
  ur_queue_handle_t queue = nullptr;
  std::vector<std::function<int()>> cleanUps;
};
