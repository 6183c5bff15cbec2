#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urEnqueueTimestampRecordingExp, times_ordered) {
  NEED(UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP);
  Counters counters;
  auto &first = newEvent(), &second = newEvent();
  OK(urEnqueueTimestampRecordingExp(queue, false, 0, nullptr, &first));
  counters.slowStep(queue);
  OK(urEnqueueTimestampRecordingExp(queue, true, 0, nullptr, &second));
  CHECK(isComplete(second));
  wait(first);
  for (ur_event_handle_t event : {first, second}) {
    CHECK(info<UR_PROFILING_INFO_COMMAND_SUBMIT>(event) > 0);
    EQUAL(info<UR_PROFILING_INFO_COMMAND_QUEUED>(event), info<UR_PROFILING_INFO_COMMAND_SUBMIT>(event));
    CHECK(info<UR_PROFILING_INFO_COMMAND_SUBMIT>(event) <= info<UR_PROFILING_INFO_COMMAND_START>(event));
    EQUAL(info<UR_PROFILING_INFO_COMMAND_START>(event), info<UR_PROFILING_INFO_COMMAND_END>(event));
  }
  CHECK(info<UR_PROFILING_INFO_COMMAND_END>(second) > info<UR_PROFILING_INFO_COMMAND_END>(first));
}

ENSURES(urEnqueueEventsWaitWithBarrierExt, orders_commands) {
  const ur_exp_enqueue_ext_properties_t lowPower{UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES, nullptr,
                                                 UR_EXP_ENQUEUE_EXT_FLAG_LOW_POWER_EVENTS_SUPPORT};
  Counters counters;
  ur_queue_handle_t worker = makeQueue(outOfOrder);
  for (const auto *properties : {&lowPower, decltype(&lowPower){}}) {
    counters.slowStep(worker);
    OK(urEnqueueEventsWaitWithBarrierExt(worker, properties, 0, nullptr, &newEvent()));
    wait(counters.step(worker));
    counters.check();
  }
}

ENSURES(urEnqueueNativeCommandExp, function_runs_once) {
  NEED(UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP);
  Counters counters;
  ur_queue_handle_t worker = makeQueue();
  ur_mem_handle_t buffer = makeBuffer(noise(64));
  ur_event_handle_t slow = counters.slowStep(makeQueue());
  std::vector<ur_queue_handle_t> calls;
  const auto record = [](ur_queue_handle_t given, void *data) {
    static_cast<decltype(calls) *>(data)->push_back(given);
  };
  auto &event = newEvent();
  OK(urEnqueueNativeCommandExp(worker, record, &calls, 1, &buffer, nullptr, 1, &slow, &event));
  wait(event);
  EQUAL(calls.size(), 1);
  EQUAL(calls[0], worker);
  counters.check();
}
