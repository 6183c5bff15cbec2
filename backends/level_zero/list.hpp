// Command lists as the code that appends to them sees them, and regular lists with their execution.
#pragma once

#include "backends/level_zero/device.hpp"

namespace urchin::level_zero {

// Where one command goes, with the events that it sets and waits for.
struct Slot {
  ze_command_list_handle_t list;
  ze_event_handle_t signal = nullptr;
  uint32_t waitCount = 0;
  ze_event_handle_t *waits = nullptr;
};

// ZE_APPEND(MemoryCopy, slot, to, from, size)
#define ZE_APPEND(command, slot, ...)                                                                        \
  ZE_CALL(zeCommandListAppend##command, (slot).list, __VA_ARGS__, (slot).signal, (slot).waitCount,           \
          (slot).waits)

// Holds back later commands. Without events to wait for, it waits for all earlier commands instead.
inline void appendBarrier(const Slot &slot) {
  ZE_CALL(zeCommandListAppendBarrier, slot.list, slot.signal, slot.waitCount, slot.waits);
}

// A list that is recorded first, and then executed on one command queue.
class RegularList {
public:
  RegularList(ze_context_handle_t context, const Device &device, Owned<ze_command_queue_handle_t> queue);
  RegularList(const RegularList &) = delete;
  // Waits for the execution.
  ~RegularList();

  ze_command_list_handle_t native() const { return list_.get(); }
  void close();

  // The queue may change a list while it runs it, so this first waits for the previous execution.
  void execute();

private:
  Owned<ze_command_queue_handle_t> queue_;
  Owned<ze_command_list_handle_t> list_;
  Owned<ze_fence_handle_t> fence_;
  bool executing_ = false;
};

} // namespace urchin::level_zero
