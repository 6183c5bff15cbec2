// A queue turns the API's wait lists and events into the signals of its stream.
#pragma once

#include "backends/common/fill.hpp"
#include "backends/common/memory/residency.hpp"
#include "backends/level_zero/event.hpp"

namespace urchin::level_zero {

class Queue : public Object<Queue, ur_queue_handle_t> {
public:
  // `borrowed` says that the application destroys the native queue, perhaps right after this one.
  Queue(Context &context, std::shared_ptr<Stream> stream, ur_queue_flags_t flags, bool borrowed = false)
      : context_(context), stream_(std::move(stream)), flags_(flags), borrowed_(borrowed) {}
  ~Queue();

  Context &context() const { return *context_; }
  Device &device() const { return *stream_->options().device; }
  Stream &stream() const { return *stream_; }
  ur_queue_flags_t flags() const { return flags_; }

  // `send(stream, ordering)` submits the command, after adding any waits of its own, and returns its signals.
  template <typename Send>
  void submit(const Submission &submission, const Send &send) {
    Ordering ordering = orderingFor(submission);
    Event::Timing timing;
    if (ordering.timed)
      timing = {&device().clock(), device().clock().now().ticks};
    Signals signals = send(*stream_, ordering);
    if (submission.blocking)
      signals.last->wait();
    if (submission.sync.event)
      *submission.sync.event =
          make<Event>(*context_, handle(), submission.type, std::move(signals), timing).handOut();
  }

  void copy(const Copy &copy, const Submission &submission);
  void fill(const Fill &fill, const Submission &submission);
  void mark(const Submission &submission);

private:
  Ordering orderingFor(const Submission &submission) const;
  Signals copyThroughHost(const Ordering &ordering, const Copy &copy, Device *source, Device *target);

  Ref<Context> context_;
  std::shared_ptr<Stream> stream_;
  ur_queue_flags_t flags_;
  bool borrowed_;
};

} // namespace urchin::level_zero
