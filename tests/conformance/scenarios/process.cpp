// Starting and ending the runtime in the orders that real programs do.
#include "tests/conformance/harness/suite.hpp"

#include <cstdlib>

using namespace conformance;

namespace {

struct {
  ur_mem_handle_t buffer;
  ur_queue_handle_t queue;
  ur_context_handle_t context;
} leftForExit;

void releaseAtExit() {
  if (leftForExit.context && (urMemRelease(leftForExit.buffer) || urQueueRelease(leftForExit.queue) ||
                              urContextRelease(leftForExit.context) || urLoaderTearDown()))
    std::_Exit(3);
}

// The handler is older than the driver's own, so it runs after them.
void leaveObjectsForExit() {
  EQUAL(std::atexit(releaseAtExit), 0);
  start();
  useNewContext({device});
  ur_mem_handle_t buffer = makeBuffer(noise(4096));
  leftForExit = {buffer, queue, context};
  for (const void *handle : std::initializer_list<const void *>{buffer, queue, context})
    untrack(handle);
}

// What an independent library in the same process does.
ur_result_t visitAsSecondUser() {
  if (const ur_result_t result = urLoaderInit(0, nullptr))
    return result;
  ur_adapter_handle_t listed[16] = {};
  uint32_t count = 0;
  if (const ur_result_t result = urAdapterGet(0, nullptr, &count))
    return result;
  if (const ur_result_t result = urAdapterGet(count, listed, nullptr))
    return result;
  for (uint32_t index = 0; index < count; ++index)
    if (const ur_result_t result = urAdapterRelease(listed[index]))
      return result;
  return urLoaderTearDown();
}

} // namespace

SCENARIO_ALONE(process, releases_in_an_early_exit_handler) { leaveObjectsForExit(); }

SCENARIO_ALONE(process, releases_in_an_early_exit_handler_while_logging) {
  for (const std::string name :
       {"LOADER", "TRACING", "VALIDATION", "OPENCL", "CUDA", "LEVEL_ZERO", "NATIVE_CPU"})
    setenv(("UR_LOG_" + name).c_str(), "level:debug;output:file,/dev/null", true);
  setenv("UR_ENABLE_LAYERS", "UR_LAYER_TRACING", true);
  leaveObjectsForExit();
}

SCENARIO_ALONE(process, exits_without_releasing) {
  start();
  beginTest();
  checkWorks(queue);
  untrack(queue);
}

SCENARIO_ALONE(process, survives_twenty_cycles) {
  for (int cycle = 0; cycle < 20; ++cycle) {
    note("cycle %d", cycle);
    start();
    beginTest();
    checkWorks(queue);
    stop();
  }
}

SCENARIO(process, other_users_come_and_go) {
  Counters counters;
  counters.slowStep(queue);
  OK(visitAsSecondUser());
  inThreads(8, [](unsigned) {
    ur_result_t result = UR_RESULT_SUCCESS;
    for (int round = 0; round < 20 && !result; ++round)
      result = visitAsSecondUser();
    return result;
  });
  counters.step(queue);
  counters.check();
  checkWorks(makeQueue());
}
