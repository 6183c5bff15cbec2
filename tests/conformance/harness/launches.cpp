#include "tests/conformance/harness/launches.hpp"

namespace conformance {
namespace {

// The kernel reads this word without any synchronisation that ThreadSanitizer could see.
__attribute__((no_sanitize("thread"))) void raiseFlag(volatile uint32_t *flag) { *flag = 1; }

} // namespace

void setArgument(ur_kernel_handle_t kernel, uint32_t index, const void *usm) {
  OK(urKernelSetArgPointer(kernel, index, nullptr, usm));
}

void setArgument(ur_kernel_handle_t kernel, uint32_t index, ur_mem_handle_t buffer) {
  OK(urKernelSetArgMemObj(kernel, index, nullptr, buffer));
}

void setArgument(ur_kernel_handle_t kernel, uint32_t index, uint32_t value) {
  OK(urKernelSetArgValue(kernel, index, sizeof value, nullptr, &value));
}

ur_result_t tryLaunch(ur_kernel_handle_t kernel, const Sizes &global, const Sizes &local,
                      const Sizes &offset) {
  return urEnqueueKernelLaunch(queue, kernel, global.size(), offset.empty() ? nullptr : offset.data(),
                               global.data(), local.empty() ? nullptr : local.data(), 0, nullptr, NO_EVENTS);
}

void run(ur_kernel_handle_t kernel, const Sizes &global, const Sizes &local, const Sizes &offset) {
  checkSuccess(CONFORMANCE_SITE("urEnqueueKernelLaunch"), tryLaunch(kernel, global, local, offset));
  OK(urQueueFinish(queue));
}

ur_event_handle_t launch(ur_queue_handle_t on, ur_kernel_handle_t kernel, size_t items, const Events &after) {
  auto &event = newEvent();
  OK(urEnqueueKernelLaunch(on, kernel, 1, nullptr, &items, nullptr, 0, nullptr, after.size(),
                           after.empty() ? nullptr : after.data(), &event));
  CHECK(event);
  return event;
}

void advanceOnHost(Words &words, uint32_t amount) {
  for (uint32_t &word : words)
    word = word * 3 + amount;
}

Words localSums(size_t items, uint32_t words) {
  Words sums;
  for (uint32_t item = 0; item < items; ++item)
    sums.push_back((item ^ 1) * 0x10001 * words);
  return sums;
}

Words recordedIds(Sizes global, Sizes local, Sizes offset) {
  global.resize(3, 1);
  local.resize(3, 1);
  offset.resize(3, 0);
  Words words;
  for (size_t item = 0; item < global[0] * global[1] * global[2]; ++item) {
    const size_t id[3] = {item % global[0], item / global[0] % global[1], item / global[0] / global[1]};
    uint32_t record[10] = {1};
    for (size_t axis = 0; axis < 3; ++axis) {
      record[1 + axis] = id[axis] + offset[axis];
      record[4 + axis] = id[axis] / local[axis];
      record[7 + axis] = local[axis];
    }
    words.insert(words.end(), record, record + 10);
  }
  return words;
}

// The slow kernel leaves the result of its busy work in one more word.
Counters::Counters(Kind kind) : expected(wordsOf(noise(size + 4))), data(makeUsm(bytesOf(expected), kind)) {
  expected.pop_back();
}

ur_kernel_handle_t Counters::stepKernel(ur_program_handle_t program) {
  advanceOnHost(expected, ++steps);
  return with(makeKernel("advance", program), data, steps);
}

ur_kernel_handle_t Counters::slowKernel() {
  advanceOnHost(expected, ++steps);
  return with(makeKernel("advance_slowly"), data, steps, slowRounds);
}

ur_event_handle_t Counters::step(ur_queue_handle_t on, const Events &after) {
  return launch(on, stepKernel(), count, after);
}

ur_event_handle_t Counters::slowStep(ur_queue_handle_t on, const Events &after) {
  return launch(on, slowKernel(), 1, after);
}

void Counters::check() const { EQUAL(loadWords(data, count), expected); }

void checkRuns(ur_program_handle_t program) {
  Counters counters;
  run(counters.stepKernel(program), {Counters::count});
  counters.check();
}

void checkWorks(ur_queue_handle_t on) {
  const Bytes pattern = noise(4);
  uint8_t *memory = allocate(UR_USM_TYPE_DEVICE, 256);
  auto &filled = newEvent();
  OK(urEnqueueUSMFill(on, memory, pattern.size(), pattern.data(), 256, 0, nullptr, &filled));
  Bytes copy(256);
  OK(urEnqueueUSMMemcpy(on, true, copy.data(), memory, copy.size(), 1, &filled, nullptr));
  EQUAL(copy, repeated(pattern, 256));
  release(filled);
  freeUsm(memory);
}

Gate::Gate(ur_queue_handle_t on) : flags(reinterpret_cast<uint32_t *>(makeUsm(Bytes(12), UR_USM_TYPE_HOST))) {
  beforeDraining([flag = flags] { raiseFlag(flag); });
  event = launch(on, with(makeKernel("wait_for_host"), flags), 1);
}

void Gate::open() const {
  raiseFlag(flags);
  wait(event);
  const bool theKernelWasStillWaiting = flags[1];
  CHECK(theKernelWasStillWaiting);
}

} // namespace conformance
