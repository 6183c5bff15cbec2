// Launches whose results show whether they ran, how often, and in what order.
#pragma once

#include "tests/conformance/harness/programs.hpp"

namespace conformance {

using Sizes = std::vector<size_t>;

void setArgument(ur_kernel_handle_t kernel, uint32_t index, const void *usm);
void setArgument(ur_kernel_handle_t kernel, uint32_t index, ur_mem_handle_t buffer);
void setArgument(ur_kernel_handle_t kernel, uint32_t index, uint32_t value);

template <typename... Arguments>
ur_kernel_handle_t with(ur_kernel_handle_t kernel, Arguments... arguments) {
  uint32_t index = 0;
  (setArgument(kernel, index++, arguments), ...);
  return kernel;
}

ur_result_t tryLaunch(ur_kernel_handle_t kernel, const Sizes &global, const Sizes &local = {},
                      const Sizes &offset = {});
// Launches on `queue` and waits.
void run(ur_kernel_handle_t kernel, const Sizes &global, const Sizes &local = {}, const Sizes &offset = {});
ur_event_handle_t launch(ur_queue_handle_t on, ur_kernel_handle_t kernel, size_t items,
                         const Events &after = {});

// The host's model of the kernel `advance`. Two steps in the wrong order give another result.
void advanceOnHost(Words &words, uint32_t amount);
// What `use_local` writes, with that many words for each work-item.
Words localSums(size_t items, uint32_t words);
// What `record_ids` writes into zeros.
Words recordedIds(Sizes global, Sizes local, Sizes offset);

struct RequiredSize {
  const char *kernel;
  size_t dimensions;
  uint32_t size[3];
};
constexpr RequiredSize requiredSizes[] = {
    {"required_1d", 1, {4, 1, 1}}, {"required_2d", 2, {4, 2, 1}}, {"required_3d", 3, {8, 4, 2}}};

// Enough for `advance_slowly` to take some milliseconds, in which a command that does not wait overtakes it.
constexpr uint32_t slowRounds = 3'000'000;

// Words in device USM, and what they must hold once all steps so far have run in order.
struct Counters {
  static constexpr size_t count = 64, size = count * sizeof(uint32_t);
  Words expected;
  uint8_t *data;

  explicit Counters(Kind kind = UR_USM_TYPE_DEVICE);
  // Each counts a step, and gives a kernel that takes it: with `count` work-items, or with one if it is slow.
  ur_kernel_handle_t stepKernel(ur_program_handle_t program = builtProgram());
  ur_kernel_handle_t slowKernel();
  ur_event_handle_t step(ur_queue_handle_t on, const Events &after = {});
  ur_event_handle_t slowStep(ur_queue_handle_t on, const Events &after = {});
  void check() const;

private:
  uint32_t steps = 0;
};

// Runs a program's `advance` on `queue`, and checks the result.
void checkRuns(ur_program_handle_t program);
// Checks that a fill and a copy work on a queue.
void checkWorks(ur_queue_handle_t on);

// A kernel that keeps a queue busy until the host lets it go. It gives up after some seconds.
struct Gate {
  ur_event_handle_t event;

  explicit Gate(ur_queue_handle_t on);
  // Also checks that the kernel was still waiting.
  void open() const;

private:
  uint32_t *flags;
};

} // namespace conformance
