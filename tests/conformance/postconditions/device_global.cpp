#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

// Exchanges the variable `counters` with `words` in a kernel, and gives what it held.
Words swapCounters(const Words &words) {
  uint8_t *memory = makeUsm(bytesOf(words));
  run(with(makeKernel("swap_counters", builtProgram("globals")), memory), {4});
  return loadWords(memory, 4);
}

} // namespace

ENSURES(urProgramGetGlobalVariablePointer, points_at_the_variable) {
  NEED(UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT);
  swapCounters({1, 2, 3, 4});
  size_t size = 0;
  void *address = nullptr;
  OK(urProgramGetGlobalVariablePointer(device, builtProgram("globals"), "counters", &size, &address));
  EQUAL(size, 16);
  EQUAL(loadWords(address, 4), Words{1, 2, 3, 4});
  GIVES(
      urProgramGetGlobalVariablePointer(device, builtProgram("globals"), "no_such_variable", &size, &address),
      UR_RESULT_ERROR_INVALID_VALUE);
}

ENSURES(urEnqueueDeviceGlobalVariableWrite, kernels_see_it) {
  NEED(UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT);
  swapCounters({5, 6, 7, 8});
  const uint32_t patch[] = {60, 70};
  OK(urEnqueueDeviceGlobalVariableWrite(queue, builtProgram("globals"), "counters", true, 8, 4, patch,
                                        NO_EVENTS));
  EQUAL(swapCounters(Words(4)), Words{5, 60, 70, 8});
}

ENSURES(urEnqueueDeviceGlobalVariableRead, sees_kernel_writes) {
  NEED(UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT);
  swapCounters({9, 10, 11, 12});
  Words words(3);
  auto &event = newEvent();
  OK(urEnqueueDeviceGlobalVariableRead(queue, builtProgram("globals"), "counters", false, 8, 8, words.data(),
                                       0, nullptr, &event));
  wait(event);
  EQUAL(words, Words{11, 12, 0});
}
