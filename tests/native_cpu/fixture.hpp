// A context of all native_cpu devices, reached through the loader as an application reaches it.
#pragma once

#include <ur_api.h>
#include <ur_native_cpu.h>

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <deque>
#include <functional>
#include <numeric>
#include <stdexcept>
#include <thread>
#include <vector>

// Throws, so that it also ends a test from inside a helper.
#define UR(call) urchin::test::require(call, #call)
#define EXPECT_ERROR(code, call) EXPECT_EQ(call, UR_RESULT_ERROR_##code)
#define EXPECT_TEXT_HAS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

namespace urchin::test {

using Bytes = std::vector<uint8_t>;
using Events = std::vector<ur_event_handle_t>;
using Sizes = std::vector<size_t>;

constexpr ur_queue_flags_t inOrder = 0, outOfOrder = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;

inline void require(ur_result_t result, const char *call) {
  if (result != UR_RESULT_SUCCESS)
    throw std::runtime_error(std::string(call) + " gave " + std::to_string(result));
}

template <typename Answer, typename Getter, typename... Arguments>
Answer ask(Getter getter, Arguments... arguments) {
  Answer answer{};
  UR(getter(arguments..., sizeof answer, &answer, nullptr));
  return answer;
}

inline ur_event_status_t statusOf(ur_event_handle_t event) {
  return ask<ur_event_status_t>(urEventGetInfo, event, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS);
}

template <typename T>
const T *dataOrNull(const std::vector<T> &items) {
  return items.empty() ? nullptr : items.data();
}

// Whether the condition comes true before a limit that only a hang reaches.
inline bool eventually(const std::function<bool()> &condition) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > limit)
      return false;
    std::this_thread::sleep_for(std::chrono::microseconds(50));
  }
  return true;
}

inline Bytes countingBytes(size_t size, size_t first = 1) {
  Bytes bytes(size);
  for (size_t at = 0; at < size; ++at)
    bytes[at] = static_cast<uint8_t>((first + at) % 251);
  return bytes;
}

// A running kernel that ends when it is opened.
struct Gate {
  std::atomic<bool> reached{false}, open{false};
  ur_event_handle_t event = nullptr;
};

// Releases what its helpers made when it ends.
class Session {
public:
  Session();
  ~Session();

  // The output parameter for an object that the session releases.
  template <typename Handle>
  Handle *owned(ur_result_t (*release)(Handle)) {
    const auto handle = std::make_shared<Handle>();
    cleanups_.push_back(
        [=] { EXPECT_EQ(*handle ? release(*handle) : UR_RESULT_SUCCESS, UR_RESULT_SUCCESS); });
    return handle.get();
  }

  ur_event_handle_t *newEvent() { return owned(urEventRelease); }
  ur_queue_handle_t newQueue(ur_queue_flags_t flags = inOrder, size_t deviceIndex = 0);
  ur_mem_handle_t newBuffer(Bytes contents);
  ur_program_handle_t newProgram(std::vector<ur_native_cpu_entry_t> table,
                                 const std::vector<ur_program_metadata_t> &metadata = {});
  ur_kernel_handle_t newKernel(ur_native_cpu_kernel_t function,
                               const std::vector<ur_program_metadata_t> &metadata = {});

  static ur_result_t launch(ur_queue_handle_t on, ur_kernel_handle_t kernel, const Sizes &global,
                            const Sizes &local = {}, const Events &after = {},
                            ur_event_handle_t *event = nullptr);
  // Runs a function as a kernel of one work-item.
  ur_event_handle_t run(ur_queue_handle_t on, std::function<void()> work, const Events &after = {});
  Gate &block(ur_queue_handle_t on);
  static Bytes read(ur_queue_handle_t on, ur_mem_handle_t buffer);
  std::string lastError() const;

  ur_adapter_handle_t adapter = nullptr;
  std::vector<ur_device_handle_t> devices;
  ur_context_handle_t context = nullptr;
  ur_queue_handle_t queue = nullptr;

private:
  ur_kernel_handle_t caller_ = nullptr;
  std::deque<Gate> gates_;
  std::deque<std::function<void()>> works_;
  std::vector<std::function<void()>> cleanups_;
};

class NativeCpu : public testing::Test, public Session {};

} // namespace urchin::test
