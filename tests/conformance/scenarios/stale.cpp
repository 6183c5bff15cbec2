// Mistakes with lifetimes, which validation must answer with an error and not with a crash.
#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

SCENARIO(stale, handles_are_refused) {
  needValidation();
  ur_queue_handle_t oldQueue = makeQueue();
  ur_mem_handle_t oldBuffer = makeBuffer(noise(64));
  auto &slot = newEvent();
  OK(urEnqueueEventsWait(queue, 0, nullptr, &slot));
  ur_event_handle_t oldEvent = slot;
  wait(oldEvent);
  release(oldEvent);
  release(oldBuffer);
  release(oldQueue);

  uint8_t host[64];
  GIVES(urQueueFinish(oldQueue), UR_RESULT_ERROR_INVALID_QUEUE);
  GIVES(urQueueRelease(oldQueue), UR_RESULT_ERROR_INVALID_QUEUE);
  GIVES(urEnqueueMemBufferRead(queue, oldBuffer, true, 0, 64, host, NO_EVENTS),
        UR_RESULT_ERROR_INVALID_MEM_OBJECT);
  GIVES(urMemRelease(oldBuffer), UR_RESULT_ERROR_INVALID_MEM_OBJECT);
  GIVES(urEventWait(1, &oldEvent), UR_RESULT_ERROR_INVALID_EVENT);
  GIVES(urEnqueueEventsWait(queue, 1, &oldEvent, nullptr), UR_RESULT_ERROR_INVALID_EVENT,
        UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST);
  GIVES(urQueueFinish(reinterpret_cast<ur_queue_handle_t>(context)), UR_RESULT_ERROR_INVALID_QUEUE);
  checkWorks(queue);
}

SCENARIO(stale, memory_is_refused) {
  needValidation();
  uint8_t *freed = allocate(UR_USM_TYPE_DEVICE, 4096), *live = allocate(UR_USM_TYPE_DEVICE, 4096);
  ur_kernel_handle_t kernel = with(makeKernel("advance"), freed, 1u);
  freeUsm(freed);
  const uint32_t pattern = 0;
  CHECK(urEnqueueUSMMemcpy(queue, true, live, freed, 64, NO_EVENTS) != UR_RESULT_SUCCESS);
  CHECK(urEnqueueUSMFill(queue, freed + 64, 4, &pattern, 64, NO_EVENTS) != UR_RESULT_SUCCESS);
  CHECK(tryLaunch(kernel, {16}) != UR_RESULT_SUCCESS);
  CHECK(urUSMFree(context, freed) != UR_RESULT_SUCCESS);
  CHECK(urUSMFree(context, live + 64) != UR_RESULT_SUCCESS);
  checkWorks(queue);
}

// Under AddressSanitizer, a read past the one element of these arrays ends the process.
SCENARIO(urEnqueueKernelLaunch, reads_only_the_dimensions_in_use) {
  Counters counters;
  run(counters.stepKernel(), {Counters::count}, {8}, {0});
  counters.check();
}
