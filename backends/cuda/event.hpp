// Events. Most stand for a Marker in one of a queue's streams; the others wrap an event of the driver.
#pragma once

#include "backends/cuda/queue.hpp"

namespace urchin::cuda {

class Event : public Object<Event, ur_event_handle_t> {
public:
  enum class Moment { Queued, Start, End };

  Event(Queue &queue, ur_command_t type) : queue_(queue), type_(type) {}
  // Over an event that something else records, perhaps many times: the application, or a graph.
  Event(Context &context, ur_command_t type, CUevent native, bool owned)
      : context_(context), type_(type), foreign_(native), owned_(owned ? native : nullptr) {}

  // The memory of released events is kept for new ones, so that a launch needs no heap.
  static void *operator new(size_t size);
  static void operator delete(void *memory);

  Queue *queue() const { return queue_.get(); }
  Context &context() const { return queue_ ? queue_->context() : *context_; }
  ur_command_t type() const { return type_; }

  // Submission calls these in turn; the first only for a command that is timed.
  void noteQueued();
  void noteStart(Stream &stream) {
    // A timestamp is one instant.
    if (anchor_ && type_ != UR_COMMAND_TIMESTAMP_RECORDING_EXP)
      start_ = stream.device().timedEvents.record(stream.native());
  }
  void noteEnd(Stream &stream) { anchor_ ? end_.placeTimed(stream) : end_.place(stream); }

  // The stream whose last command this is, or null.
  const Stream *streamThatItEnds() const { return queue_ && end_.isLast() ? end_.stream() : nullptr; }

  ur_event_status_t status();
  void wait();
  void holdBack(Stream &stream) {
    queue_ ? end_.holdBack(stream) : driver().cuStreamWaitEvent(stream.native(), foreign_, 0);
  }
  CUevent native() { return queue_ ? end_.native() : foreign_; }

  // Waits for the command. Fails with PROFILING_INFO_NOT_AVAILABLE unless it is timed.
  uint64_t timeOf(Moment moment);

private:
  const Ref<Queue> queue_;
  const Ref<Context> context_;
  const ur_command_t type_;
  Marker end_;

  const CUevent foreign_ = nullptr;
  const Owned<CUevent> owned_;

  std::shared_ptr<const Clock::Anchor> anchor_;
  uint64_t queuedTime_ = 0;
  EventPool::Lease start_;
};

inline Event &listedEvent(ur_event_handle_t handle) {
  if (!handle)
    fail(UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "the wait list holds a null event");
  return as<Event>(handle);
}

} // namespace urchin::cuda
