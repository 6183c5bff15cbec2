// A cl_event, and what OpenCL does not know about its command.
#pragma once

#include "backends/opencl/queue.hpp"

namespace urchin::opencl {

// Also true if the command failed, or if the driver cannot tell.
bool hasEnded(cl_event event) noexcept;

class Event : public Object<Event, ur_event_handle_t> {
public:
  Event(Queue &queue, ur_command_t type) : queue_(queue), type_(type) {}
  Event(Context &context, Native<cl_event> imported);
  ~Event();

  // Once the event has ended, so have the first `covered` commands of the queue.
  void attach(Native<cl_event> native, uint64_t covered) {
    native_ = std::move(native);
    covered_ = covered;
  }

  cl_event native() const { return native_.get(); }
  // Null for an imported event.
  Queue *queue() const { return queue_.get(); }
  Context &context() const { return queue_ ? queue_->context() : *importedInto_; }
  ur_command_t type() const { return type_; }
  // For an imported event too, unless it belongs to no queue.
  Queue *findQueue();
  uint64_t covered() const { return covered_; }

  // For a command of several steps: which ones give its start and, if not the last, its end.
  void timeBy(Native<cl_event> start, Native<cl_event> end = {}) {
    start_ = std::move(start);
    end_ = std::move(end);
  }
  // For a timestamp, since Intel's CPU driver does not tell when a marker was queued.
  void noteCall(uint64_t deviceTime) { calledAt_ = deviceTime; }
  uint64_t time(cl_profiling_info name) const;

  void flush() const;
  void wait() const;
  ur_event_status_t status() const;

private:
  const Ref<Queue> queue_;
  const Ref<Context> importedInto_;
  std::once_flag wrapOnce_;
  Ref<Queue> wrappedQueue_;
  Native<cl_event> native_;
  Native<cl_event> start_, end_;
  const ur_command_t type_;
  uint64_t covered_ = 0;
  uint64_t calledAt_ = 0;
};

} // namespace urchin::opencl
