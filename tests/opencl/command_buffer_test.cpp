// When a command buffer is the driver's, and that it behaves alike when it is not.
#include "tests/opencl/fixture.hpp"

class OpenCLCommands : public OpenCL {
protected:
  void SetUp() override {
    OpenCL::SetUp();
    const ur_exp_command_buffer_desc_t inOrder{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, nullptr, false,
                                               true, false};
    OK(urCommandBufferCreateExp(context, device, &inOrder, &commands));
    own(commands, urCommandBufferReleaseExp);
    number = makeBuffer({0});
    kernel = makeAppendKernel();
    OK(urKernelSetArgMemObj(kernel, 0, nullptr, number));
  }

  void appendDigit(int digit) {
    OK(urKernelSetArgValue(kernel, 1, sizeof digit, nullptr, &digit));
    OK(urCommandBufferAppendKernelLaunchExp(commands, kernel, 1, &zero, &one, nullptr, 0, nullptr, 0, nullptr,
                                            0, nullptr, nullptr, nullptr, nullptr));
  }

  void appendRead(int *host) {
    OK(urCommandBufferAppendMemBufferReadExp(commands, number, 0, 4, host, 0, nullptr, 0, nullptr, nullptr,
                                             nullptr, nullptr));
  }

  bool isNative() const {
    ur_native_handle_t handle = 0;
    return urCommandBufferGetNativeHandleExp(commands, &handle) == UR_RESULT_SUCCESS;
  }

  // Of the tested drivers, only Intel's has the version that the adapter speaks.
  bool driverHasThem() const {
    char name[64] = "";
    OK(urPlatformGetInfo(platform, UR_PLATFORM_INFO_NAME, sizeof name, name, nullptr));
    return name == std::string("Intel(R) OpenCL");
  }

  ur_exp_command_buffer_handle_t commands = nullptr;
  ur_mem_handle_t number = nullptr;
  ur_kernel_handle_t kernel = nullptr;
};

TEST_F(OpenCLCommands, LaunchesGoToTheDriverAndReplaysNeverOverlap) {
  appendDigit(1);
  appendDigit(2);
  OK(urCommandBufferFinalizeExp(commands));
  EXPECT_EQ(isNative(), driverHasThem());

  const Gate gate = makeGate();
  const ur_queue_handle_t timed =
      makeQueue(UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE | UR_QUEUE_FLAG_PROFILING_ENABLE);
  ur_event_handle_t second = nullptr;
  OK(urEnqueueCommandBufferExp(queue, commands, 1, &gate.event, nullptr));
  OK(urEnqueueCommandBufferExp(timed, commands, 0, nullptr, &second));
  EXPECT_NE(statusOf(own(second, urEventRelease)), UR_EVENT_STATUS_COMPLETE);
  gate.open();
  OK(urEventWait(1, &second));
  EXPECT_EQ(read(number), std::vector{1212});
  EXPECT_LE(ask<uint64_t>(urEventGetProfilingInfo, second, UR_PROFILING_INFO_COMMAND_START),
            ask<uint64_t>(urEventGetProfilingInfo, second, UR_PROFILING_INFO_COMMAND_END));
}

TEST_F(OpenCLCommands, OneCommandThatTheDriverCannotRecordMakesAllReplayed) {
  int host = 0;
  appendDigit(3);
  appendRead(&host);
  OK(urCommandBufferFinalizeExp(commands));
  EXPECT_FALSE(isNative());
  OK(urEnqueueCommandBufferExp(queue, commands, 0, nullptr, nullptr));
  OK(urQueueFinish(queue));
  EXPECT_EQ(host, 3);
}

TEST_F(OpenCLCommands, ANativeCommandTakesItsPlaceAmongTheOthers) {
  std::function<void()> fill = [&] {
    using Fill = cl_int (*)(void *, void *, void *, cl_mem, const void *, size_t, size_t, size_t, cl_uint,
                            void *, void *, void *);
    const int nine = 9;
    OK(reinterpret_cast<Fill>(extension("clCommandFillBufferKHR"))(
        native<void *>(urCommandBufferGetNativeHandleExp, commands), nullptr, nullptr,
        native<cl_mem>(urMemGetNativeHandle, number, device), &nine, 4, 0, 4, 0, nullptr, nullptr, nullptr));
  };
  const auto call = [](void *work) { (*static_cast<std::function<void()> *>(work))(); };
  ur_exp_command_buffer_sync_point_t point = 0;
  appendDigit(1);
  EXPECT_EQ(urCommandBufferAppendNativeCommandExp(commands, call, &fill, nullptr, 0, nullptr, &point),
            driverHasThem() ? UR_RESULT_SUCCESS : UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
  appendDigit(2);
  OK(urCommandBufferFinalizeExp(commands));
  OK(urEnqueueCommandBufferExp(queue, commands, 0, nullptr, nullptr));
  EXPECT_EQ(read(number), std::vector{driverHasThem() ? 92 : 12});
}

TEST_F(OpenCLCommands, AReplayedLaunchHasTheArgumentsThatTheApplicationGaveTheDriver) {
  char version[256] = "";
  OK(urPlatformGetInfo(platform, UR_PLATFORM_INFO_VERSION, sizeof version, version, nullptr));
  if (std::string(version) < "OpenCL 2.1")
    GTEST_SKIP() << "the driver cannot clone kernels";
  const int earlier = 1, later = 2;
  int host = 0;
  OK(urKernelSetArgValue(kernel, 1, sizeof earlier, nullptr, &earlier));
  OK(clSetKernelArg(native<cl_kernel>(urKernelGetNativeHandle, kernel), 1, sizeof later, &later));
  OK(urCommandBufferAppendKernelLaunchExp(commands, kernel, 1, &zero, &one, nullptr, 0, nullptr, 0, nullptr,
                                          0, nullptr, nullptr, nullptr, nullptr));
  appendRead(&host);
  OK(urCommandBufferFinalizeExp(commands));
  OK(urEnqueueCommandBufferExp(queue, commands, 0, nullptr, nullptr));
  OK(urQueueFinish(queue));
  EXPECT_EQ(host, later);
}

TEST_F(OpenCLCommands, AReplayOutlivesItsCommandBuffer) {
  ur_exp_command_buffer_handle_t brief = nullptr;
  const ur_exp_command_buffer_desc_t plain{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC};
  OK(urCommandBufferCreateExp(context, device, &plain, &brief));
  commands = brief;
  appendDigit(7);
  OK(urCommandBufferFinalizeExp(brief));
  const Gate gate = makeGate();
  OK(urEnqueueCommandBufferExp(queue, brief, 1, &gate.event, nullptr));
  OK(urCommandBufferReleaseExp(brief));
  gate.open();
  EXPECT_EQ(read(number), std::vector{7});
}
