// The steps that every command takes on its way into a stream.
#pragma once

#include "backends/cuda/event.hpp"

namespace urchin::cuda {

// Construct it, give the work to `native()`, and call `finish`. Meanwhile the stream is locked and behind
// the wait list, and the device's context is current.
class Enqueuing {
public:
  Enqueuing(Queue &queue, const Submission &submission, bool timed = false);
  Enqueuing(const Enqueuing &) = delete;
  ~Enqueuing();

  Stream &stream() const { return stream_; }
  CUstream native() const { return stream_.native(); }

  // Runs the application's code, which may itself submit to the queue.
  template <typename Callback>
  void unlocked(Callback &&callback) {
    stream_.count();
    lock_.unlock();
    callback();
    lock_.lock();
    stream_.seal();
  }

  // Hands out the event, and waits if the command is blocking.
  void finish();

private:
  void begin(Queue &queue, bool timed);

  const Submission submission_;
  const Current current_;
  Stream &stream_;
  Ref<Event> event_;
  std::unique_lock<Stream> lock_;
};

inline Enqueuing::Enqueuing(Queue &queue, const Submission &submission, bool timed)
    : submission_(submission), current_(queue.device()),
      stream_(queue.streamFor(submission.sync.eventWaitList)), lock_(stream_) {
  stream_.seal();
  try {
    begin(queue, timed);
  } catch (...) {
    stream_.count();
    throw;
  }
}

inline void Enqueuing::begin(Queue &queue, bool timed) {
  if (submission_.sync.event) {
    event_ = make<Event>(queue, submission_.type);
    if (timed || (queue.flags() & UR_QUEUE_FLAG_PROFILING_ENABLE))
      event_->noteQueued();
  }
  queue.applyBarrier(stream_);
  for (const ur_event_handle_t event : submission_.sync.eventWaitList)
    listedEvent(event).holdBack(stream_);
  if (event_)
    event_->noteStart(stream_);
}

// A command that failed half-way may have left work in the stream, which must count as in flight.
inline Enqueuing::~Enqueuing() {
  if (lock_)
    stream_.count();
}

inline void Enqueuing::finish() {
  if (event_) {
    event_->noteEnd(stream_);
    lock_.unlock();
    if (submission_.blocking)
      event_->wait();
    *submission_.sync.event = std::move(event_).handOut();
  } else if (submission_.blocking) {
    Marker end;
    end.place(stream_);
    lock_.unlock();
    end.wait();
  } else {
    stream_.count();
    lock_.unlock();
  }
}

} // namespace urchin::cuda
