// Mistakes that would corrupt this backend's memory, with the validation layer in front of it.
#include "tests/native_cpu/fixture.hpp"

#include <cstdlib>

namespace urchin::test {
namespace {

struct ValidationOn {
  ValidationOn() { setenv("UR_ENABLE_LAYERS", "UR_LAYER_FULL_VALIDATION", 1); }
  ~ValidationOn() { unsetenv("UR_ENABLE_LAYERS"); }
};

class Validated : ValidationOn, public NativeCpu {};

TEST_F(Validated, StaleHandlesAreRefusedAndTheRestKeepsWorking) {
  ur_queue_handle_t staleQueue = nullptr;
  ur_mem_handle_t staleBuffer = nullptr;
  ur_event_handle_t staleEvent = nullptr;
  UR(urQueueCreate(context, devices[0], nullptr, &staleQueue));
  UR(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, 8, nullptr, &staleBuffer));
  UR(urEnqueueEventsWait(queue, 0, nullptr, &staleEvent));
  UR(urQueueRelease(staleQueue));
  UR(urMemRelease(staleBuffer));
  UR(urEventRelease(staleEvent));

  uint64_t bytes = 0;
  EXPECT_ERROR(INVALID_QUEUE, urQueueFinish(staleQueue));
  EXPECT_ERROR(INVALID_QUEUE, urQueueRelease(staleQueue));
  EXPECT_ERROR(INVALID_QUEUE, urQueueFinish(reinterpret_cast<ur_queue_handle_t>(context)));
  EXPECT_ERROR(INVALID_MEM_OBJECT,
               urEnqueueMemBufferRead(queue, staleBuffer, true, 0, 8, &bytes, 0, nullptr, nullptr));
  EXPECT_ERROR(INVALID_EVENT, urEventWait(1, &staleEvent));
  EXPECT_EQ(read(queue, newBuffer({1, 2})), (Bytes{1, 2}));
}

TEST_F(Validated, FreedUsmIsRefused) {
  const ur_kernel_handle_t kernel =
      newKernel([](void *const *args, auto) { ++*static_cast<char *>(args[0]); });
  void *memory = nullptr;
  UR(urUSMDeviceAlloc(context, devices[0], nullptr, nullptr, 64, &memory));
  UR(urKernelSetArgPointer(kernel, 0, nullptr, memory));
  // The sizes are heap arrays of one element, so AddressSanitizer sees if the layer reads more.
  UR(launch(queue, kernel, {1}, {1}));
  UR(urQueueFinish(queue));
  EXPECT_ERROR(INVALID_MEM_OBJECT, urUSMFree(context, static_cast<char *>(memory) + 1));
  UR(urUSMFree(context, memory));

  char byte = 0;
  EXPECT_ERROR(INVALID_MEM_OBJECT, urEnqueueUSMMemcpy(queue, true, &byte, memory, 1, 0, nullptr, nullptr));
  EXPECT_ERROR(INVALID_MEM_OBJECT, urEnqueueUSMFill(queue, memory, 1, &byte, 1, 0, nullptr, nullptr));
  EXPECT_ERROR(INVALID_MEM_OBJECT, launch(queue, kernel, {1}));
  testing::internal::CaptureStderr();
  EXPECT_ERROR(INVALID_MEM_OBJECT, urUSMFree(context, memory));
  const std::string report = testing::internal::GetCapturedStderr();
  EXPECT_TEXT_HAS(report, "64 bytes at " + testing::PrintToString(memory));
  EXPECT_TEXT_HAS(report, "freed by urUSMFree");
}

} // namespace
} // namespace urchin::test
