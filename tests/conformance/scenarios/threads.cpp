// Calls from many threads at once.
#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

SCENARIO(threads, first_commands_of_a_queue) {
  constexpr size_t count = 128, share = 64;
  const Bytes bytes = noise(count * share);
  uint8_t *memory = makeUsm(Bytes(bytes.size()));
  ur_queue_handle_t fresh = makeQueue(outOfOrder);
  inThreads(count, [&](unsigned index) {
    return urEnqueueUSMMemcpy(fresh, false, memory + index * share, &bytes[index * share], share, NO_EVENTS);
  });
  OK(urQueueFinish(fresh));
  EQUAL(load(memory, bytes.size()), bytes);
}

SCENARIO(threads, share_a_queue) {
  constexpr uint32_t count = 8, rounds = 1000;
  uint8_t *memory = makeUsm(Bytes(count * rounds * 4));
  Words expected(count * rounds);
  for (uint32_t index = 0; index < expected.size(); ++index)
    expected[index] = ~index;
  inThreads(count, [&](unsigned thread) {
    for (uint32_t index = thread * rounds; index < (thread + 1) * rounds; ++index) {
      ur_event_handle_t event = nullptr;
      ur_result_t result =
          urEnqueueUSMMemcpy(queue, false, memory + index * 4, &expected[index], 4, 0, nullptr, &event);
      if (result || (result = urEventWait(1, &event)) || (result = urEventRelease(event)))
        return result;
    }
    return UR_RESULT_SUCCESS;
  });
  EQUAL(loadWords(memory, expected.size()), expected);
}

SCENARIO(threads, launch_on_queues_of_their_own) {
  constexpr unsigned count = 4, rounds = 50;
  std::vector<Counters> counters(count);
  std::vector<ur_kernel_handle_t> kernels;
  std::vector<ur_queue_handle_t> queues;
  for (Counters &each : counters) {
    kernels.push_back(with(makeKernel("advance"), each.data));
    queues.push_back(makeQueue());
    for (uint32_t amount = 0; amount < rounds; ++amount)
      advanceOnHost(each.expected, amount);
  }
  inThreads(count, [&](unsigned thread) {
    const size_t items = Counters::count;
    ur_result_t result = UR_RESULT_SUCCESS;
    for (uint32_t amount = 0; amount < rounds && !result; ++amount)
      if (!(result = urKernelSetArgValue(kernels[thread], 1, sizeof amount, nullptr, &amount)))
        result = urEnqueueKernelLaunch(queues[thread], kernels[thread], 1, nullptr, &items, nullptr, 0,
                                       nullptr, NO_EVENTS);
    return result ? result : urQueueFinish(queues[thread]);
  });
  for (const Counters &each : counters)
    each.check();
}

SCENARIO(threads, allocate_and_free) {
  NEED(UR_DEVICE_INFO_USM_DEVICE_SUPPORT);
  inThreads(4, [](unsigned thread) {
    for (uint32_t round = 0; round < 50; ++round) {
      const uint32_t mark = thread << 16 | round;
      uint32_t copy = 0;
      void *memory = nullptr;
      ur_result_t result = urUSMDeviceAlloc(context, device, nullptr, nullptr, 4 << round % 12, &memory);
      if (result || (result = urEnqueueUSMMemcpy(queue, false, memory, &mark, 4, NO_EVENTS)) ||
          (result = urEnqueueUSMMemcpy(queue, true, &copy, memory, 4, NO_EVENTS)) ||
          (result = urUSMFree(context, memory)))
        return result;
      if (copy != mark)
        return UR_RESULT_ERROR_OVERLAPPING_REGIONS;
    }
    return UR_RESULT_SUCCESS;
  });
}
