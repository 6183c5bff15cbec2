#pragma once

#include "backends/level_zero/context.hpp"

namespace urchin::level_zero {

class Event : public Object<Event, ur_event_handle_t> {
public:
  // When a timed command was submitted. Without a clock, the command is not timed.
  struct Timing {
    DeviceClock *clock = nullptr;
    uint64_t submitted = 0;
  };

  Event(Context &context, ur_queue_handle_t queue, ur_command_t type, Signals signals, Timing timing)
      : context(context), queue(queue), type(type), signals(std::move(signals)), timing(timing) {}

  const Ref<Context> context;
  const ur_queue_handle_t queue;
  const ur_command_t type;
  const Signals signals;
  const Timing timing;
};

// An event for all the work from the command of `first` to that of `last`, which are on one queue.
Ref<Event> spanning(const Event &first, const Event &last, ur_command_t type);

// Fails with INVALID_EVENT_WAIT_LIST for a null entry.
Event &listedEvent(ur_event_handle_t handle);

} // namespace urchin::level_zero
