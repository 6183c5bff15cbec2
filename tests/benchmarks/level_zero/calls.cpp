// Counts the Level Zero calls behind common work. Times on the software driver would say nothing of a GPU.
#include "tests/level_zero/session.hpp"

#include <cstdio>
#include <cstdlib>
#include <utility>

using namespace urchin::ze_test;

namespace {

// The queue is finished between batches, and that is counted too.
constexpr uint32_t batchSize = 1000, batches = 4;

void count(const char *title, ur_queue_handle_t queue, const std::function<void(uint32_t)> &work) {
  for (uint32_t batch = 0; batch <= batches; ++batch) {
    for (uint32_t round = 0; round < batchSize; ++round)
      work(round);
    must(urQueueFinish(queue));
    if (batch == 0)
      driver().takeCalls();
  }
  std::printf("%s\n", title);
  for (const auto &[function, calls] : driver().takeCalls())
    std::printf("  %7.3f  %s\n", static_cast<double>(calls) / (batchSize * batches), function.c_str());
}

} // namespace

int main() try {
  setenv("ZE_ENABLE_ALT_DRIVERS", URCHIN_DRIVER, 1);
  setenv("UR_ADAPTERS_FORCE_LOAD", URCHIN_ADAPTER, 1);
  Session session;
  const auto queue = session.queue(), unordered = session.queue(outOfOrder);
  uint32_t *value = session.words();
  const auto launch = [&](ur_queue_handle_t on, const Events &after) {
    ur_event_handle_t event = nullptr;
    must(urEnqueueKernelLaunch(on, session.kernel(value, 1), 1, nullptr, &one, nullptr, 0, nullptr,
                               after.size(), listOf(after), &event));
    return event;
  };

  std::printf(
      "\nLevel Zero calls for each operation, on the software driver, with a urQueueFinish every %u\n",
      batchSize);
  count("In-order launch, same arguments", queue,
        [&](uint32_t) { session.advanceWithoutEvent(queue, value, 1); });
  count("In-order launch, one argument changed", queue,
        [&](uint32_t round) { session.advanceWithoutEvent(queue, value, round); });
  count("In-order launch, event returned and released", queue,
        [&](uint32_t) { must(urEventRelease(launch(queue, {}))); });
  ur_event_handle_t last = launch(unordered, {});
  count("Dependent launch on an out-of-order queue", unordered,
        [&](uint32_t) { must(urEventRelease(std::exchange(last, launch(unordered, {last})))); });
  must(urEventRelease(last));
  const auto commands = session.record(value, {1, 2, 3, 4});
  count("Replay of four launches, then urQueueFinish", queue, [&](uint32_t) {
    must(urEnqueueCommandBufferExp(queue, commands, 0, nullptr, nullptr));
    must(urQueueFinish(queue));
  });
  count("Device USM of 4 KiB, allocated and freed", queue, [&](uint32_t) {
    void *memory = nullptr;
    must(urUSMDeviceAlloc(session.context, session.devices[0], nullptr, nullptr, 4096, &memory));
    must(urUSMFree(session.context, memory));
  });
} catch (const std::exception &error) {
  std::fprintf(stderr, "level_zero_calls: %s\n", error.what());
  return 1;
}
